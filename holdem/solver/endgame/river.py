"""Plays a river between two players, by solving it with the real stacks and bets.

One solution serves for as long as the betting stays in its tree. When a bet of another size leaves
it, the river is solved again with that size added, from just after the player's own last move. What
they have done is thus never revised: their range is the one that they really played.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import inf

import numpy as np
from numpy.typing import NDArray

from holdem.equity.holdings import HOLDINGS, Range, possible, shares
from holdem.hand.actions import WAGERS, Action, Move
from holdem.hand.hand import Hand
from holdem.hand.positions import clockwise
from holdem.hand.structures import Stakes
from holdem.hand.view import HandView
from holdem.solver.endgame.betting import TreeBuilder, after, opening
from holdem.solver.endgame.quick import Place
from holdem.solver.plans import Option, Plan

SIZES = ((0.33, 0.75, 1.5, inf), (0.8, inf), (inf,))  # bets, raises, and any raise after that
ALL_IN_FROM = 0.7
RECALLED = 20  # actions; in a longer war of raises, the earlier ones say nothing of the ranges
RARE = 0.005  # a frequency under this is a remnant of early iterations
SLACK = 0.02  # of the pot: moves this near to the best are as good, for all that we can tell


class RiverSolution:
    """The present decision, for every holding. Rows of those that the board blocks mean nothing."""

    def __init__(
        self, view: HandView, seats: Sequence[int], place: Place, strays: NDArray[np.bool_]
    ) -> None:
        self.moves = place.decision.moves
        self.ranges = dict(zip(seats, place.ranges, strict=True))  # by seat; each adds up to 1
        self._place, self._strays, self._pot = place, strays, view.pot
        self._bet = view.seat(seats[place.decision.player]).bet
        self._pot_as_dealt = view.pot - sum(seat.bet for seat in view.seats)

    def plan(self, holding: int) -> Plan:
        frequencies, evs = self.frequencies[holding].tolist(), self.evs[holding].tolist()
        return Plan("solved", tuple(map(Option, self.moves, frequencies, evs)))

    @cached_property
    def frequencies(self) -> NDArray[np.float64]:
        """A row for each holding, and a column for each move."""
        frequencies = self._place.solution.frequencies(self._place.path)
        frequencies[frequencies < RARE] = 0
        # A holding that should not be here has no balance to keep, and just makes a best move.
        evs = self.evs[self._strays]
        kept = frequencies[self._strays]
        kept *= evs >= evs.max(axis=1, keepdims=True) - SLACK * self._pot
        best = np.eye(len(self.moves))[evs.argmax(axis=1)]
        frequencies[self._strays] = np.where(kept.any(axis=1, keepdims=True), kept, best)
        frequencies /= frequencies.sum(axis=1, keepdims=True)
        return frequencies

    @cached_property
    def evs(self) -> NDArray[np.float64]:
        """Laid out the same. In chips from here on, with the best play at any later decision."""
        place = self._place
        against = place.ranges[1 - place.decision.player]
        evs = place.solution.values(place.decision, place.path, against) + self._bet
        evs[:, [move.type == "fold" for move in self.moves]] = 0
        return evs

    @property
    def exploitability(self) -> float:
        """Of the solution in use, as a share of the river's first pot. It takes about a solve."""
        return self._place.solution.exploitability / self._pot_as_dealt


def solve_river(
    view: HandView, ranges: Mapping[int, Range], trying: Move | None = None
) -> RiverSolution:
    """For the player to act, when only two are left. `ranges` are as the river was dealt.

    `trying` is a bet or raise that is to be among the moves, whatever its size.
    """
    live = clockwise([seat.seat for seat in view.seats if seat.status != "folded"], view.button)
    if view.street != "river" or len(live) != 2 or view.to_act is None:
        raise ValueError("Only a decision on the river between two players can be solved.")
    own = live.index(view.to_act)
    actions = [action for action in view.actions if action.street == "river"]
    order = clockwise({*live, *(action.seat for action in actions)}, view.button)
    hand, seats = _as_dealt(view, order, actions), (order.index(live[0]), order.index(live[1]))
    standing = tuple(shares(ranges[seat] * possible(view.board)) for seat in live)
    likelihood = np.ones(len(HOLDINGS))  # that each holding makes the moves that the player made
    hand, place, wagers = after(hand, map(_move, actions[:-RECALLED])), None, 0
    stretches = _stretches(actions[-RECALLED:], live, view.to_act)
    for stretch in stretches:
        line = [_move(action) for action in stretch]
        needed = [*line, trying] if trying and stretch is stretches[-1] else line
        if place is None or not place.offers(needed):
            tree = TreeBuilder({"river": SIZES}, seats, ALL_IN_FROM).grow(hand, needed, wagers)
            place = Place.at_root(tree, view.board, standing)
        for action, move in zip(stretch, line, strict=True):
            if action.seat == view.to_act:
                likelihood *= place.how_often(move)
            if action.seat in live:
                place = place.after(move)
                wagers += move.type in WAGERS
        hand, standing = after(hand, line), place.ranges
    assert place is not None
    return RiverSolution(view, live, place, (standing[own] == 0) | (likelihood < RARE))


def _as_dealt(view: HandView, order: Sequence[int], actions: Sequence[Action]) -> Hand:
    """The hand before these actions, with just the seats that saw the river."""
    stakes = Stakes(view.structure, view.small_blind, view.big_blind)
    pot = view.pot - sum(action.amount for action in actions)
    stacks = [view.seat(seat).stack + view.seat(seat).bet for seat in order]
    return opening(stakes, "river", pot, stacks, view.actions[: view.turn - len(actions)])


def _stretches(actions: Sequence[Action], live: Sequence[int], own: int) -> list[list[Action]]:
    """The actions, cut after each move that the player made with only two left."""
    stretches: list[list[Action]] = [[]]
    last_fold = max((action.turn for action in actions if action.seat not in live), default=-1)
    for action in actions:
        stretches[-1].append(action)
        if action.seat == own and action.turn > last_fold:
            stretches.append([])
    return stretches


def _move(action: Action) -> Move:
    return Move(action.type, action.to if action.type in WAGERS else None)
