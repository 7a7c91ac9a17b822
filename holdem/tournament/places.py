"""Who stands where, and what that pays. While entry is open, a place can still change."""

from bisect import bisect_left
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from holdem.players import display_names
from holdem.tournament.state import Entrant, Exit, Tournament


class Finish(NamedTuple):
    place: int
    prize: int


def standings(tournament: Tournament) -> list[Entrant]:
    """The leaders first, and then those who are out, from the last to go."""
    playing = [entrant for entrant in tournament.entrants if entrant.exit is None]
    out = [entrant for entrant in tournament.entrants if entrant.exit]
    playing.sort(key=attrgetter("stack"), reverse=True)
    out.sort(key=attrgetter("exit"), reverse=True)
    return playing + out


class Places:
    """Works out the finish of any entrant, as the tournament stands when this is made."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament, self._prizes = tournament, tournament.prizes
        self.order = standings(tournament)

    @cached_property
    def display_names(self) -> dict[str, str]:
        return display_names(self._tournament.entrants)

    def of(self, entrant: Entrant) -> Finish | None:
        """None while they play, or while another table could still change their place."""
        tournament, out = self._tournament, entrant.exit
        if out is None:
            return Finish(1, self._prizes[0]) if tournament.status == "finished" else None
        if tournament.hand_for_hand and out.round == tournament.round:
            return None
        first = bisect_left(self.order, True, key=lambda other: _is_no_higher(other, out))
        end = bisect_left(self.order, True, key=lambda other: _is_lower(other, out))
        # Those who tie share the better place, and split the prizes of all their places.
        each, odd = divmod(sum(self._prizes[first:end]), end - first)
        prize = each + (self.order.index(entrant, first) - first < odd)
        return Finish(first + 1, 0 if tournament.status == "cancelled" else prize)


def _is_no_higher(other: Entrant, than: Exit) -> bool:
    return other.exit is not None and other.exit <= than


def _is_lower(other: Entrant, than: Exit) -> bool:
    return other.exit is not None and other.exit < than
