"""What a flop is worth: the multiple of its all-in equity that a hand wins by playing on.

It is 1, plus a weighted sum of terms. Some are about the hand and its position. Three are about
the ranges: the hand's `edge`, which is its equity less that of its own range; the square of that,
since the best hands of a range get paid and the worst can bluff; and the range's equity over half.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from holdem.cards import RANKS
from holdem.equity.holdings import STARTING_HANDS
from holdem.hand.record import HandRecord

TABLE = Path(__file__).with_name("flops.csv")  # the weights, written by flops_generator

RANGE_TERMS = ("edge", "edge squared", "range's equity")
RATIOS = (0, 2, 8, 30)  # of stack to pot; the table has a column for each but the first
LIMIT_STACK = 6  # big blinds: about what a fixed-limit player can lose after the flop

# For the last raiser. The table comes from flops with few sizes, which a strong range needs most.
# This is set so that hands are re-raised about as often as in published solutions.
INITIATIVE = 0.07

# Fitted to equities that were dealt out against two to five ranges.
_MONSTERS = {
    "constant": 0.11,
    "suited": 0.04,
    "connected": 0.04,
    "high card": -0.07,
    "pair": 0.03,
    "rank of pair": -0.14,
}


def stack_to_pot(end: HandRecord) -> float:
    """The effective stack in pots, once for each rival who could pay it. It is 0 for an all-in."""
    stacks = sorted([seat.stack for seat in end.seats.values() if seat.status == "active"])
    if end.complete or len(stacks) < 2:
        return 0
    if end.stakes.structure == "fixed_limit":
        return min(stacks[-2], LIMIT_STACK * end.stakes.big_blind) * (len(stacks) - 1) / end.pot
    return stacks[-2] * (len(stacks) - 1) / end.pot


def initiative(end: HandRecord, seats: Sequence[int]) -> list[float]:
    raisers = [action.seat for action in end.actions if action.type == "raise"]
    return [INITIATIVE * (seat in raisers[-1:]) for seat in seats]


def realisation(ratios: NDArray[np.float64]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """For each ratio: the multiple by position and hand, and the weights of `RANGE_TERMS`."""
    for_ranges, for_hands = np.hsplit(blend(ratios) @ _weights().T, [len(RANGE_TERMS)])
    by_hand = 1 + np.tensordot(for_hands, [*hand_terms().values()], 1)
    return by_hand.astype(np.float32), np.ascontiguousarray(for_ranges, np.float32)


def blend(ratios: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each ratio, how much each of the table's columns counts."""
    known, wanted = np.log1p(RATIOS), np.log1p(ratios)
    return np.array([np.interp(wanted, known, row) for row in np.eye(len(RATIOS))[1:]]).T


@cache
def hand_terms() -> dict[str, NDArray[np.float64]]:
    """Each has a row for out of position and one for in it, and a column for each hand."""
    high, low = (np.array([RANKS.index(name[n]) for name in STARTING_HANDS]) for n in (0, 1))
    pair, one = high == low, np.ones((2, len(STARTING_HANDS)))
    straights = [np.arange(start, start + 5) % 13 for start in range(-1, 9)]
    connected = sum(np.isin(high, each) & np.isin(low, each) for each in straights) / 4
    return {
        "constant": one,
        "in position": one * [[-1], [1]],
        "suited": one * [name.endswith("s") for name in STARTING_HANDS],
        "connected": one * ~pair * connected,
        "high card": one * ~pair * high / 12,
        "pair": one * pair,
        "rank of pair": one * pair * high / 12,
    }


@cache
def monsters() -> NDArray[np.float32]:
    """How often each starting hand makes a hand so strong that it beats any number of rivals.

    With the kernel's rule for the other boards, it gives multiway equities to about 0.012.
    """
    often = np.tensordot([*_MONSTERS.values()], [hand_terms()[name][0] for name in _MONSTERS], 1)
    return often.astype(np.float32)


@cache
def _weights() -> NDArray[np.float64]:
    return np.loadtxt(TABLE, delimiter=",", skiprows=1, usecols=range(1, len(RATIOS)))
