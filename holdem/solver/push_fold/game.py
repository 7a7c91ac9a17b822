"""Every turn that can come after the first entrant's, and what entering at it is worth."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.solver.preflop.equities import equities, pairings
from holdem.solver.push_fold.payoffs import Showdown, Valuer
from holdem.solver.push_fold.spot import Entrants, Spot

Chart: TypeAlias = NDArray[np.float32]  # a row for each turn, and a column for each starting hand

CALLERS = 2  # a call and an overcall; after those, everyone is taken to fold


class Turn(NamedTuple):
    entrants: Entrants  # before it
    player: int


class _Term(NamedTuple):
    """A part of the value of entering at a turn, which comes if all of this happens."""

    turn: int
    value: float
    entering: list[int]  # later turns
    folding: list[int]
    beaten: list[int]  # the turns at which these rivals entered


class _Sums:
    """A matrix that adds up some rows of a chart for each term. Terms share its `rows`."""

    def __init__(self, wanted: list[tuple[int, ...]], count: int) -> None:
        places = {each: place for place, each in enumerate(dict.fromkeys(wanted))}
        self.rows = np.array([places[each] for each in wanted], np.intp)
        self.matrix = np.zeros((len(places), count), np.float32)
        for each, place in places.items():
            for row in each:
                self.matrix[place, row] += 1


class Game:
    """A player's cards change the chances of each rival's, but rivals' are taken as unrelated."""

    def __init__(self, spot: Spot, value: Valuer) -> None:
        self._spot = spot
        first = Turn((), spot.entrants[0])
        self.rows = {turn: row for row, turn in enumerate(self._turns_from(first))}
        showdowns = {(): Showdown(spot, (), value)} | {
            (*turn.entrants, turn.player): Showdown(spot, (*turn.entrants, turn.player), value)
            for turn in self.rows
        }
        self._folded = [showdowns[turn.entrants].for_onlooker(turn.player) for turn in self.rows]
        terms = [term for each in showdowns.items() for term in self._terms(*each)]
        # The terms as matrices. One more row than the turns stands for any two cards.
        count = len(self.rows) + 1
        self._values = np.zeros((count - 1, len(terms)), np.float32)
        for column, term in enumerate(terms):
            self._values[term.turn, column] = term.value
        choices = [(*term.entering, *(count + row for row in term.folding)) for term in terms]
        self._choices = _Sums(choices, 2 * count)
        self._beaten = _Sums([tuple(term.beaten) for term in terms], count)

    def gains(self, chart: Chart) -> Chart:
        """How much better entering is than folding, if everyone else enters as the chart says."""
        ranges = np.vstack([chart, np.ones_like(chart[0])])
        meets, beats = _against_a_range()
        enters, equity = ranges.dot(meets), ranges.dot(beats)
        logs = np.log(np.maximum(np.vstack([enters, 1 - enters]), 1e-9))
        # Against several, the odds of losing to each are added up. That is exact against one, and
        # an estimate against more.
        odds = enters / equity - 1
        happens = np.exp(self._choices.matrix.dot(logs)).take(self._choices.rows, axis=0)
        happens /= (1 + self._beaten.matrix.dot(odds)).take(self._beaten.rows, axis=0)
        gains: Chart = self._values.dot(happens)
        return gains

    def _turns_from(self, turn: Turn) -> Iterator[Turn]:
        yield turn
        entrants = (*turn.entrants, turn.player)
        for player in self._callers(entrants):
            yield from self._turns_from(Turn(entrants, player))

    def _callers(self, entrants: Entrants) -> list[int]:
        """Those who may enter next. However many really did, there is room for them too."""
        real = self._spot.entrants
        as_it_went = entrants[: len(real)] == real[: len(entrants)]
        room = CALLERS + (len(real) if as_it_went else 1)
        return self._spot.behind(entrants[-1]) if len(entrants) < room else []

    def _terms(self, entrants: Entrants, showdown: Showdown) -> Iterator[_Term]:
        """For each entrant, if nobody else enters."""
        rows = {player: self.rows[Turn(entrants[:n], player)] for n, player in enumerate(entrants)}
        entering, folding = list[int](), list[int]()
        following = len(self._spot.stacks)
        for count in range(len(entrants), 0, -1):
            player, so_far = entrants[count - 1], entrants[:count]
            passed = [Turn(so_far, each) for each in self._callers(so_far) if each < following]
            folding = folding + [self.rows[turn] for turn in passed]
            rivals, worths = showdown.for_player(player)
            beaten = [rows.get(rival, len(self.rows)) for rival in rivals]
            for n, (less, more) in enumerate(pairwise([self._folded[rows[player]], *worths])):
                if more != less:
                    yield _Term(rows[player], more - less, entering, folding, beaten[:n])
            entering, following = [*entering, rows[player]], player


@cache
def _against_a_range() -> tuple[Chart, Chart]:
    """The chance that a rival of the column's hand has the row's; and that times our equity."""
    meets = pairings() / pairings().sum(axis=0)
    return meets.astype(np.float32), (meets * equities().T).astype(np.float32)
