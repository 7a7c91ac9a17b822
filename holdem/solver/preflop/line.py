"""Follows a hand's real actions before the flop, and solves each turn from the ranges so far.

Whoever folds needs no solve. Any other action narrows its maker's range by how often each hand
takes it, in a game where that very action is on offer.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from random import Random
from types import MappingProxyType
from typing import Literal

import numpy as np
from msgspec import Struct

from holdem.equity.holdings import PERCENTILES, STARTING_HAND_OF, Range
from holdem.hand.actions import IllegalAction, Move
from holdem.hand.hand import Hand
from holdem.hand.positions import clockwise
from holdem.hand.replay import resume, views
from holdem.hand.view import HandView, view_hand
from holdem.solver.preflop.equities import COMBINATIONS, equities
from holdem.solver.preflop.game import Chart, solve_turn
from holdem.solver.preflop.menu import Menu
from holdem.solver.preflop.payoffs import Prizes
from holdem.solver.preflop.tree import Policy
from holdem.solver.tree import FOLD

__all__ = ["ITERATIONS", "Policy", "Prizes", "Solution", "ranges", "solve"]

ITERATIONS = 150
# A solve costs about the square of the players who are left, and may take half of what remains of
# this. That covers any usual hand. In a wild one, the later actions are read by `_plausible` alone.
BUDGET = 260

# People make moves that equilibrium never does. They are taken to raise and to call with about
# these shares of the best hands, by the number of raises that they face.
PLAUSIBLE = ((0.1, 0.4), (0.05, 0.18), (0.035, 0.07), (0.03, 0.04))
SLIP = 0.15  # how often each of those hands makes such a move
SURPRISE = 0.002  # no action rules out a hand: this share of the usual ones and a little of all

_NOBODY: Mapping[int, Policy] = MappingProxyType({})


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
    usual = _solved(situation)
    moves, strategy, evs = usual.moves, usual.strategy.copy(), usual.evs.copy()
    if played and played not in (*moves, FOLD):
        moves += (played,)
        strategy = np.vstack([strategy, np.zeros(len(COMBINATIONS))])
        evs = np.vstack([evs, _solved_with(situation, played)[1]])
    return Solution(usual.method, moves, strategy, evs, _by_holding(charts))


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
    budget, limpers = BUDGET, set()
    for before, action in views(view):
        if action.street != "preflop":
            break
        if action.type == "fold":
            del charts[action.seat]
            continue
        move = Move(action.type, action.to if action.type == "raise" else None)
        raises = sum(each.type == "raise" for each in before.actions)
        if action.type == "call" and not raises and action.amount == action.to:
            limpers.add(action.seat)  # a solver would fill their range with traps, as people don't
        likelihood = plausible = _plausible(move, raises)
        plays_by_feel = action.seat in limpers and (move.to or not raises)
        if policy := fixed.get(action.seat):
            likelihood = _by_policy(policy, before, move)
        elif not plays_by_feel and len(charts) ** 2 <= budget / 2:
            budget -= len(charts) ** 2
            situation = _situation(before, charts, prizes, fixed, iterations)
            likelihood = _by_equilibrium(situation, move, plausible)
        narrowed = charts[action.seat] * (likelihood + SURPRISE * (plausible + 0.05))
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
def _solved(situation: _Situation) -> Solution:
    """With the usual moves."""
    hand = resume(situation.view, Random(0))
    menu = Menu(hand)
    moves = menu.moves()
    all_in = menu.is_push_or_fold or (menu.raises and menu.bet >= menu.depth)
    strategy, evs = situation.solve(hand, moves, {})
    return Solution("push_fold" if all_in else "solved", tuple(moves), strategy, evs, {})


@lru_cache(maxsize=1024)
def _solved_with(situation: _Situation, move: Move) -> tuple[Chart, Chart]:
    """How often each hand makes an unusual move, and its EV, when the table knows that it is made.

    A raise is taken to be this player's size, in place of the nearest usual one.
    """
    hand = resume(situation.view, Random(0))
    menu = Menu(hand)
    moves, slip = menu.moves_with(move), SLIP * _plausible(move, menu.raises)
    often, evs = (each[moves.index(move)] for each in situation.solve(hand, moves, {move: slip}))
    return often + (1 - often) * slip, evs


def _by_equilibrium(situation: _Situation, move: Move, plausible: Chart) -> Chart:
    hand = resume(situation.view, Random(0))
    menu = Menu(hand)
    try:
        hand.fork().act(move)
    except IllegalAction:  # in a hand that was played by another site's rules
        return plausible
    held = situation.ranges[menu.own.seat] * COMBINATIONS
    often = np.zeros(len(COMBINATIONS))
    if move in (moves := menu.moves()):
        often = _solved(situation).strategy[moves.index(move)]
    if often @ held < SLIP * plausible @ held:
        often = _solved_with(situation, move)[0]
    if move.to and menu.raises > 1:
        # From the 4-bet on, equilibrium is a handful of hands that a small change would upset. So
        # half of the range is taken to be what people have.
        often = np.minimum(often + plausible * (often @ held) / (plausible @ held), 1)
    return often


def _by_policy(policy: Policy, view: HandView, move: Move) -> Chart:
    """A fixed player's sizes say nothing."""
    assert view.to_act is not None
    chances = policy(view_hand(resume(view, Random(0)), view.seat(view.to_act).player_id))
    alike = [chance for each, chance in chances.items() if each.type == move.type]
    return sum(alike, np.zeros(len(COMBINATIONS)))


def _plausible(move: Move, raises: int) -> Chart:
    """How readily people make the move with each hand. Most raise their very best ones."""
    widths = np.array(PLAUSIBLE[min(raises, len(PLAUSIBLE) - 1)])
    raising, calling = 1 / (1 + (_percentiles() / widths[:, None]) ** 4)
    passive = 1 - 0.8 * raising
    chart: Chart = {"raise": raising, "call": calling * passive}.get(move.type, passive)
    return chart


@cache
def _percentiles() -> Chart:
    """Two rankings: by equity against the best tenth of hands, and the usual one."""
    usual = np.bincount(STARTING_HAND_OF, PERCENTILES) / COMBINATIONS
    against_the_best = equities() @ (COMBINATIONS * (usual <= 0.1))
    no_worse = against_the_best >= against_the_best[:, None]
    return np.array([no_worse @ COMBINATIONS / COMBINATIONS.sum(), usual])


def _by_holding(charts: Mapping[int, Chart]) -> dict[int, Range]:
    return {seat: chart[STARTING_HAND_OF] for seat, chart in charts.items()}
