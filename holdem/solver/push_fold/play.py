"""Solves a game of push or fold, and answers for the player to act."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from holdem.equity.holdings import STARTING_HAND_OF, STARTING_HANDS, index_of
from holdem.hand.actions import Move, Wager
from holdem.hand.view import HandView
from holdem.solver.plans import Option, Plan
from holdem.solver.push_fold.game import Chart, Game, Turn
from holdem.solver.push_fold.payoffs import Showdown, Valuer, in_chips
from holdem.solver.push_fold.spot import Spot, order_of_play, spot_of

Worth: TypeAlias = Callable[[Mapping[int, int]], Mapping[int, float]]  # of final stacks, by seat

ITERATIONS = 100
RARE = 0.05  # a frequency this near to never or always is a remnant of early iterations


class Equilibrium(NamedTuple):
    rows: dict[Turn, int]
    chart: Chart  # how often each starting hand enters
    gains: Chart  # and what it gains by that


def plan(view: HandView, worth: Worth | None = None) -> Plan | None:
    """For the viewer, on a live turn. None unless first in, or facing only all-ins and calls.

    Whether the stacks are short enough to play this way is for the caller to say.
    """
    you = view.you
    if view.structure != "no_limit" or view.street != "preflop":
        return None
    if you is None or not view.legal_actions:
        return None
    order = order_of_play(view)
    if (spot := spot_of(view, order)) is None:
        return None
    player = order.index(you.seat)
    turn = Turn(tuple(each for each in spot.entrants if each != player), player)
    value = in_chips if worth is None else _by_player(worth, order)
    solved = _solved_in_chips(spot) if worth is None else solve(spot, value)
    cell = solved.rows[turn], STARTING_HAND_OF[index_of(you.cards)]
    often, per_chip = float(solved.chart[cell]), _worth_of_a_chip(spot, turn, value)
    often = often if RARE < often < 1 - RARE else float(round(often))
    ev = float(solved.gains[cell]) / per_chip if per_chip > 0 else None
    return Plan("push_fold", _options(view, spot.blind, often, ev))


def solve(spot: Spot, value: Valuer) -> Equilibrium:
    """By fictitious play: the chart moves toward the best response to it, by less and less."""
    game = Game(spot, value)
    chart = np.full((len(game.rows), len(STARTING_HANDS)), 0.5, np.float32)
    for iteration in range(ITERATIONS):
        chart += ((game.gains(chart) > 0) - chart) * (2 / (iteration + 3))
    return Equilibrium(game.rows, chart, game.gains(chart))


@lru_cache(maxsize=128)  # everyone who faces a push is in the game that the pusher solved
def _solved_in_chips(spot: Spot) -> Equilibrium:
    return solve(spot, in_chips)


def _by_player(worth: Worth, order: Sequence[int]) -> Valuer:
    @cache
    def value(stacks: tuple[int, ...]) -> Sequence[float]:
        by_seat = worth(dict(zip(order, stacks, strict=True)))
        return [by_seat[seat] for seat in order]

    return value


def _worth_of_a_chip(spot: Spot, turn: Turn, value: Valuer) -> float:
    """Turns prize money into chips, at the rate of the chips that stand to be won."""
    gained, chips = (
        Showdown(spot, (*turn.entrants, turn.player), each).for_player(turn.player)[1][-1]
        - Showdown(spot, turn.entrants, each).for_onlooker(turn.player)
        for each in (value, in_chips)
    )
    return gained / chips


def _options(view: HandView, blind: int, often: float, ev: float | None) -> tuple[Option, ...]:
    _, stay, *wager = view.legal_actions
    raised = any(seat.bet > blind for seat in view.seats)
    if wager and isinstance(push := wager[0], Wager) and not raised:
        enter = Move(push.type, push.max)
    else:
        enter = Move(stay.type)
    if stay.type == "call":
        return Option(Move("fold"), 1 - often, 0), Option(enter, often, ev)
    # Whoever has posted a full blind stays out by checking, and what that is worth is not known.
    if enter.type == "check":
        return (Option(enter, 1, None),)
    return Option(Move("check"), 1 - often, None), Option(enter, often, ev)
