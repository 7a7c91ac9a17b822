"""Follows a hand's real actions before the flop, and solves each turn from the ranges so far.

Whoever folds needs no solve. Any other action narrows its maker's range by how often each hand
takes it, in a game where that very action is on offer.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import log
from random import Random
from types import MappingProxyType
from typing import Literal

import numpy as np
from msgspec import Struct

from holdem.equity.holdings import PERCENTILES, STARTING_HAND_OF, Range
from holdem.hand.actions import Action, Move
from holdem.hand.hand import Hand
from holdem.hand.positions import clockwise
from holdem.hand.replay import resume, views
from holdem.hand.view import HandView, view_hand
from holdem.solver.preflop.equities import COMBINATIONS
from holdem.solver.preflop.game import Chart, solve_turn
from holdem.solver.preflop.menu import Menu
from holdem.solver.preflop.payoffs import Prizes
from holdem.solver.preflop.tree import Policy
from holdem.solver.tree import FOLD

__all__ = ["ITERATIONS", "Policy", "Prizes", "Solution", "ranges", "solve"]

ITERATIONS = 150
# A solve costs about the square of the players who are left, and may take half of what remains of
# this. That covers any usual hand. In a wild one, the later actions are read by `_plausible` alone.
BUDGET = 300

# People make moves that equilibrium never does. They are taken to raise and to call with about
# these shares of the best hands, by the number of raises that they face.
PLAUSIBLE = ((0.1, 0.4), (0.05, 0.18), (0.03, 0.07), (0.02, 0.03))
SLIP = 0.15  # how often each of those hands makes such a move
SURPRISE = 0.002  # no action rules out a hand: this share of the usual ones and a little of all

_NOBODY: Mapping[int, Policy] = MappingProxyType({})
_PERCENTILES = np.bincount(STARTING_HAND_OF, PERCENTILES) / COMBINATIONS


class Solution(Struct, frozen=True):
    """`strategy` and `evs` have a row for each move, and a column for each starting hand."""

    method: Literal["solved", "push_fold"]
    moves: tuple[Move, ...]
    strategy: Chart
    evs: Chart  # in chips from here on, so a fold is 0
    ranges: dict[int, Range]  # by live seat, before the decision


@dataclass(frozen=True)
class _Situation:
    """A turn. Two with the same key are the same game, whatever the seats' numbers and cards."""

    key: Hashable
    prizes: Prizes | None
    iterations: int
    view: HandView = field(compare=False)
    fixed: Mapping[int, Policy] = field(compare=False)
    ranges: Mapping[int, Chart] = field(compare=False)

    def hand(self) -> Hand:
        return resume(self.view, Random(0))

    def solve(
        self, hand: Hand, moves: list[Move], slips: Mapping[Move, Chart]
    ) -> tuple[Chart, Chart]:
        rules = self.prizes, self.fixed, self.iterations
        return solve_turn(hand, moves, self.ranges, *rules, slips)


def solve(
    view: HandView,
    *,
    prizes: Prizes | None = None,
    fixed: Mapping[int, Policy] = _NOBODY,
    played: Move | None = None,
    iterations: int = ITERATIONS,
) -> Solution:
    """For the player to act before the flop. Only what the whole table can see is read.

    The seats in `fixed` play by those policies, and the rest make the best reply. `played` is a
    move to value beside the usual ones.
    """
    charts = _charts(view, prizes, fixed, iterations)
    situation = _situation(view, charts, prizes, fixed, iterations)
    solution = _solved(situation, None)
    if played and played not in solution.moves and played != FOLD:
        solution = _solved(situation, played)
    moves, strategy, evs = solution.moves, solution.strategy.copy(), solution.evs.copy()
    return Solution(solution.method, moves, strategy, evs, _by_holding(charts))


def ranges(
    view: HandView,
    *,
    prizes: Prizes | None = None,
    fixed: Mapping[int, Policy] = _NOBODY,
    iterations: int = ITERATIONS,
) -> dict[int, Range]:
    """By seat, for whoever has not folded before the flop. The view may be of any street."""
    return _by_holding(_charts(view, prizes, fixed, iterations))


def _charts(
    view: HandView, prizes: Prizes | None, fixed: Mapping[int, Policy], iterations: int
) -> dict[int, Chart]:
    charts = {seat.seat: np.ones(len(COMBINATIONS)) for seat in view.seats}
    budget = BUDGET
    for before, action in views(view):
        if action.street != "preflop":
            break
        if action.type == "fold":
            del charts[action.seat]
            continue
        cost = 0 if action.seat in fixed else len(charts) ** 2
        affordable = cost <= budget / 2
        budget -= cost * affordable
        situation = _situation(before, charts, prizes, fixed, iterations * affordable)
        narrowed = charts[action.seat] * _likelihood(situation, _move_of(action))
        charts[action.seat] = np.maximum(narrowed / narrowed.max(), 1e-6)
    return charts


def _situation(
    view: HandView,
    charts: Mapping[int, Chart],
    prizes: Prizes | None,
    fixed: Mapping[int, Policy],
    iterations: int,
) -> _Situation:
    order = clockwise([seat.seat for seat in view.seats], view.button)
    key = (
        (view.structure, view.small_blind, view.big_blind),
        tuple((view.seat(seat).starting_stack, fixed.get(seat)) for seat in order),
        tuple((order.index(p.seat), p.kind, p.amount, p.dead) for p in view.posts),
        tuple((order.index(a.seat), a.type, a.to) for a in view.actions),
    )
    return _Situation(key, prizes, iterations, view, fixed, dict(charts))


@lru_cache(maxsize=1024)
def _solved(situation: _Situation, extra: Move | None) -> Solution:
    hand = situation.hand()
    menu = Menu(hand)
    moves = menu.moves() + ([extra] if extra else [])
    strategy, evs = situation.solve(hand, moves, {})
    all_in = menu.is_push_or_fold or (menu.raises and menu.bet >= menu.depth)
    return Solution("push_fold" if all_in else "solved", tuple(moves), strategy, evs, {})


@lru_cache(maxsize=1024)
def _likelihood(situation: _Situation, move: Move) -> Chart:
    """How often each starting hand makes the move."""
    hand = situation.hand()
    menu = Menu(hand)
    plausible = _plausible(move, menu.raises)
    if policy := situation.fixed.get(menu.own.seat):
        chances = policy(view_hand(hand, menu.own.player_id))
        often = sum(chance for each, chance in chances.items() if each.type == move.type)
    elif not situation.iterations:
        often = plausible
    else:
        often = _by_equilibrium(situation, hand, menu, move, SLIP * plausible)
    likelihood: Chart = often + SURPRISE * (plausible + 0.05)
    return likelihood


def _by_equilibrium(
    situation: _Situation, hand: Hand, menu: Menu, move: Move, slip: Chart
) -> Chart:
    moves = menu.moves()
    if move in moves:
        usual: Chart = _solved(situation, None).strategy[moves.index(move)]
        if (usual - slip) @ (situation.ranges[menu.own.seat] * COMBINATIONS) >= 0:
            return usual
    elif move.to and (sizes := [each for each in moves if each.to]):
        # A player is taken to use this size in place of the nearest usual one.
        to = min(move.to, menu.depth)
        nearest = min(sizes, key=lambda each: abs(log(min(each.to or 1, menu.depth) / to)))
        moves[moves.index(nearest)] = move
    elif move.to:
        moves.append(move)
    else:  # a limp, which a solver would fill with traps, as people don't
        return slip / SLIP
    often: Chart = situation.solve(hand, moves, {move: slip})[0][moves.index(move)]
    return often + (1 - often) * slip


def _plausible(move: Move, raises: int) -> Chart:
    """How readily people make the move with each hand. Most raise their very best ones."""
    widths = np.array(PLAUSIBLE[min(raises, len(PLAUSIBLE) - 1)])
    raising, calling = 1 / (1 + (_PERCENTILES / widths[:, None]) ** 4)
    passive = 1 - 0.8 * raising
    chart: Chart = {"raise": raising, "call": calling * passive}.get(move.type, passive)
    return chart


def _move_of(action: Action) -> Move:
    return Move(action.type, action.to if action.type == "raise" else None)


def _by_holding(charts: Mapping[int, Chart]) -> dict[int, Range]:
    return {seat: chart[STARTING_HAND_OF] for seat, chart in charts.items()}
