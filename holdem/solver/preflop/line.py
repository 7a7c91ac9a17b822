"""Follows a hand's real actions before the flop, and solves each turn from the ranges so far.

Whoever folds needs no solve. Any other action narrows its maker's range by how often each hand
takes it, in a game where that very action is on offer.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from random import Random
from types import MappingProxyType
from typing import Literal, TypeAlias

import numpy as np
from msgspec import Struct

from holdem.equity.holdings import PERCENTILES, STARTING_HAND_OF, Range
from holdem.hand.actions import IllegalAction, Move
from holdem.hand.positions import clockwise
from holdem.hand.replay import resume, views
from holdem.hand.view import HandView, view_hand
from holdem.solver.preflop.equities import COMBINATIONS, equities
from holdem.solver.preflop.game import Chart, solve_turn
from holdem.solver.preflop.menu import Menu
from holdem.solver.preflop.payoffs import Prizes
from holdem.solver.preflop.tree import Policy
from holdem.solver.reading import likelihoods
from holdem.solver.tree import FOLD

__all__ = ["ITERATIONS", "Policy", "Prizes", "Solution", "ranges", "solve"]

Method: TypeAlias = Literal["solved", "push_fold"]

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

    method: Method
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
    view: HandView,
    *,
    prizes: Prizes | None = None,
    fixed: Mapping[int, Policy] = _NOBODY,
    played: Move | None = None,
    iterations: int = ITERATIONS,
) -> Solution:
    """For the player to act before the flop. Only what the whole table can see is read.

    The seats in `fixed` play by those policies, and the rest make the best reply. `played` is a
    move to weigh too: see `Menu.moves_with`.
    """
    charts = _charts(view, prizes, fixed, iterations)
    situation = _situation(view, charts, prizes, fixed, iterations)
    menu = Menu(resume(view, Random(0)))
    unusual = played if played not in (*menu.moves(), FOLD) else None
    moves = tuple(menu.moves_with(unusual) if unusual else menu.moves())
    all_in = menu.is_push_or_fold or (menu.raises and menu.bet >= menu.depth)
    method: Method = "push_fold" if all_in else "solved"
    return Solution(method, moves, *_solved(situation, moves, unusual), _by_holding(charts))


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
        move = Move(action.type, action.to if action.type == "raise" else None)
        raises = sum(each.type == "raise" for each in before.actions)
        likelihood = plausible = _plausible(move, raises)
        if policy := fixed.get(action.seat):
            likelihood = _by_policy(policy, before, move)
        elif len(charts) ** 2 <= budget / 2:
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
def _solved(
    situation: _Situation, moves: tuple[Move, ...], unusual: Move | None
) -> tuple[Chart, Chart]:
    """The strategy and the EVs. The table knows that people make the `unusual` move."""
    hand = resume(situation.view, Random(0))
    slips = {unusual: SLIP * _plausible(unusual, Menu(hand).raises)} if unusual else {}
    terms = situation.prizes, situation.fixed, situation.iterations
    strategy, evs = solve_turn(hand, moves, situation.ranges, *terms, slips)
    prizes = situation.prizes
    return strategy, np.interp(evs, *prizes.scale(situation.view)) if prizes else evs


def _by_equilibrium(situation: _Situation, move: Move, plausible: Chart) -> Chart:
    hand = resume(situation.view, Random(0))
    menu = Menu(hand)
    try:
        hand.fork().act(move)
    except IllegalAction:  # in a hand that was played by another site's rules
        return plausible
    held, moves = situation.ranges[menu.own.seat] * COMBINATIONS, tuple(menu.moves_with(move))
    row, slip = moves.index(move), SLIP * plausible
    is_usual = move in menu.moves() and _solved(situation, moves, None)[0][row] @ held > slip @ held
    strategy, evs = _solved(situation, moves, None if is_usual else move)
    often: Chart = (strategy if move.to else likelihoods(strategy, evs, held, hand.record.pot))[row]
    if not is_usual:
        often = often + (1 - often) * slip
    if move.to and (menu.raises or not is_usual):
        # A re-raise or an odd size is a handful of hands, which a small change would upset. So as
        # many again are taken to be what people have.
        often = np.minimum(often + plausible * (often @ held) / (plausible @ held), 1)
    return often


def _by_policy(policy: Policy, view: HandView, move: Move) -> Chart:
    assert view.to_act is not None
    chances = policy(view_hand(resume(view, Random(0)), view.seat(view.to_act).player_id), move)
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
