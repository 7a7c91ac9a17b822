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
    unfinished: bool = False  # an expert or a shark is to act, and the reply waits for that
    hand: int | None = None  # the hand that the reply waited in; a later one may have been dealt
