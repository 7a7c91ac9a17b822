"""The result of a command, from which its reply is made."""

from typing import Generic, NamedTuple, TypeVar

from api.store.clubs import Club
from api.store.standings import Season
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament

G = TypeVar("G", Dealer, Tournament, Club, Season)


class Outcome(NamedTuple, Generic[G]):
    """A game, a club or a season as a command left it, be that now or when it was first sent."""

    game: G
    unfinished: bool = False  # it gave a thinker the turn, and has yet to wait for them
    hand: int | None = None  # the one that it waited in: the next may have been dealt since
