"""What the opponents are likely to hold, going by this hand and their habits.

One idea serves throughout: whoever does a thing a fifth of the time does it with about the best
fifth of their hands. So a raise from someone who always raises says nothing.
"""

from math import log, sqrt

from holdem.bots.spot import Spot
from holdem.hand.actions import WAGERS
from holdem.hand.replay import Turn
from holdem.statistics.habits import ORDINARY, Habits, chance_at

# The share of hands that a sound player opens with, by the number of players still to act.
_OPENING = (0.3, 0.42, 0.42, 0.27, 0.18, 0.155, 0.135, 0.12, 0.11, 0.1)
_OPENING_HEADS_UP = (0.45, 0.7)
_CALLING = 0.5  # a call before the flop is the loosest of hints
_ORDINARY_BET = 0.7  # pots


def players_behind(spot: Spot, seat: int) -> int:
    """How many players act after this seat, the first time round before the flop."""
    numbers = [each.seat for each in spot.view.seats]
    return (numbers.index(spot.blind.seat) - numbers.index(seat)) % len(numbers)


def opening_range(spot: Spot, seat: int) -> float:
    usual = _OPENING_HEADS_UP if len(spot.view.seats) == 2 else _OPENING
    return usual[players_behind(spot, seat)]


def preflop_ranges(spot: Spot) -> dict[int, float]:
    """For each opponent who chose to put chips in, the share of the best hands that they hold."""
    ranges: dict[int, float] = {}
    live = {seat.seat for seat in spot.opponents}
    for turn in spot.turns:
        action = turn.action
        if action.street != "preflop":
            break
        if action.seat not in live:
            continue
        if action.type == "raise":
            ranges[action.seat] = _raising_range(spot, turn)
        elif action.type == "call":
            ranges.setdefault(action.seat, _CALLING ** max(len(turn.wagers), 1))
    return ranges


def postflop_ranges(spot: Spot) -> dict[int, float]:
    """For each opponent a number n: their hand is like the best of n random ones."""
    best_of = {seat.seat: 1.0 for seat in spot.opponents}
    for seat, width in preflop_ranges(spot).items():
        best_of[seat] += 0.6 * (1 - width) ** 2
    for turn in spot.turns:
        action = turn.action
        if action.street == "preflop" or action.type == "check" or action.seat not in best_of:
            continue
        habits = spot.habits(action.seat)
        if action.type in WAGERS:
            chance = chance_at(turn)
            share = _expected(getattr(ORDINARY, chance), getattr(habits, chance))
            best_of[action.seat] += (1 / share - 1) * _weight(turn, habits)
        elif action.type == "call":
            best_of[action.seat] += 2 * habits.folds * _weight(turn, habits)
    return best_of


def _raising_range(spot: Spot, turn: Turn) -> float:
    seat = turn.action.seat
    habits = spot.habits(seat)
    if turn.wagers:
        usual = ORDINARY.reraises * (2 if len(spot.view.seats) == 2 else 1)
        share = _expected(usual, habits.reraises)
    else:
        share = _expected(opening_range(spot, seat), habits.opens)
    if spot.view.seat(seat).starting_stack <= 15 * spot.blind.amount:
        return sqrt(share)  # a short stack can't wait for a good hand
    escalation = 0.3 * max(len(turn.wagers) - 1, 0)
    oversize = 0.2 * log(max(turn.size, 1)) * (1 - habits.overbets)
    return float(share ** (1 + escalation + oversize))


def _expected(usual: float, habit: float) -> float:
    """A high rate is believed in full. A low one may only be a run of bad cards."""
    return usual + (habit - usual) * (0.7 + 0.3 * habit)


def _weight(turn: Turn, habits: Habits) -> float:
    """How much the size of a bet tells. An overbet tells less from someone who makes many."""
    size = min(turn.size, 1 + 3 * (1 - habits.overbets))
    return sqrt(size / _ORDINARY_BET)
