"""What a flop is worth: how much of its all-in equity a starting hand realises by playing on."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from holdem.cards import RANKS
from holdem.equity.holdings import STARTING_HANDS
from holdem.hand.record import HandRecord

TABLE = Path(__file__).with_name("flops.csv")

RATIOS = (0, 1, 3, 8, 20)  # of stack to pot, at which the table has rows
LIMIT_STACK = 6  # big blinds: about what a fixed-limit player can lose after the flop


def stack_to_pot(end: HandRecord) -> float:
    """The effective stack, in pots. It is 0 if no betting is to come."""
    stacks = sorted([seat.stack for seat in end.seats.values() if seat.status == "active"])
    if end.complete or len(stacks) < 2:
        return 0
    if end.stakes.structure == "fixed_limit":
        return min(stacks[-2], LIMIT_STACK * end.stakes.big_blind) / end.pot
    return stacks[-2] / end.pot


def realisation(ratios: NDArray[np.float64]) -> NDArray[np.float32]:
    """For each ratio, out of position and in it, and each hand: a quadratic in the hand's equity.

    The axes are the ratio, the position, the power of the equity, and the hand.
    """
    known, wanted = np.log1p(RATIOS), np.log1p(ratios)
    blend = np.array([np.interp(wanted, known, row) for row in np.eye(len(RATIOS))], np.float32)
    return np.tensordot(blend.T, _curves(), 1)


@cache
def features() -> NDArray[np.float64]:
    """The terms of the model, by the power of the equity that each is multiplied by, and hand."""
    high, low = (np.array([RANKS.index(name[n]) for name in STARTING_HANDS]) for n in (0, 1))
    pair, suited = high == low, np.array([name.endswith("s") for name in STARTING_HANDS])
    straights = [{(start + step) % 13 for step in range(5)} for start in range(-1, 9)]
    connected = ~pair * np.mean([np.isin(high, [*s]) & np.isin(low, [*s]) for s in straights], 0)
    one = np.ones(len(STARTING_HANDS))
    terms = [(0, one), (1, one), (2, one), (0, pair), (0, suited), (0, connected)]
    table = np.zeros((len(terms), 3, len(STARTING_HANDS)))
    for place, (power, term) in enumerate(terms):
        table[place, power] = term
    return table


@cache
def _curves() -> NDArray[np.float32]:
    weights = np.loadtxt(TABLE, delimiter=",").reshape(len(RATIOS), 2, -1)
    return np.tensordot(weights, features(), 1).astype(np.float32)
