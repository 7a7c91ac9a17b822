"""What a flop is worth: how much of its all-in equity a starting hand realises by playing on."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from holdem.cards import RANKS
from holdem.equity.holdings import STARTING_HANDS
from holdem.hand.record import HandRecord

TABLE = Path(__file__).with_name("flops.csv")  # written by flops_generator

RATIOS = (0, 3, 20)  # of stack to pot; the table has a column for each but the first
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
    """The multiple of its equity that a hand wins, as a quadratic in that equity.

    The axes are the ratio, the position (out of it, and in it), the power, and the starting hand.
    """
    curves = np.tensordot(blend(ratios).astype(np.float32), _curves(), 1)
    curves[:, :, 0] += 1
    return curves


def blend(ratios: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each ratio, the weight of each of the table's columns."""
    known, wanted = np.log1p(RATIOS), np.log1p(ratios)
    return np.array([np.interp(wanted, known, row) for row in np.eye(len(RATIOS))[1:]]).T


@cache
def terms() -> dict[str, NDArray[np.float64]]:
    """What the table's rows multiply. The axes are the position, the power and the hand."""
    high, low = (np.array([RANKS.index(name[n]) for name in STARTING_HANDS]) for n in (0, 1))
    pair, suited = high == low, np.array([name.endswith("s") for name in STARTING_HANDS])
    straights = [np.arange(start, start + 5) % 13 for start in range(-1, 9)]
    connected = sum(np.isin(high, each) & np.isin(low, each) for each in straights) / 4

    def term(by_hand: ArrayLike = 1, power: int = 0, sides: ArrayLike = 1) -> NDArray[np.float64]:
        table = np.zeros((2, 3, len(STARTING_HANDS)))
        table[:, power] = np.outer(sides, by_hand)
        return table

    return {
        "constant": term(),
        "equity": term(power=1),
        "equity squared": term(power=2),
        "in position": term(sides=(-1, 1)),
        "suited": term(suited),
        "connected": term(connected * ~pair),
        "high card": term(high / 12 * ~pair),
        "low card": term(low / 12 * ~pair),
        "ace": term((high == 12) * ~pair),
        "pair": term(pair),
        "rank of pair": term(high / 12 * pair),
    }


@cache
def _curves() -> NDArray[np.float32]:
    weights = np.loadtxt(TABLE, delimiter=",", skiprows=1, usecols=range(1, len(RATIOS)))
    return np.tensordot(weights.T, [*terms().values()], 1).astype(np.float32)
