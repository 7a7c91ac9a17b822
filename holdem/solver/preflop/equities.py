"""Each of the 169 starting hands against each other, all-in before the flop."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from holdem.equity.holdings import CARD_BITS, CARD_IDS, STARTING_HAND_OF, STARTING_HANDS

TABLE = Path(__file__).with_name("equities.npy")  # written by equities_generator
WHOLE = 60_000  # the table's figure for the whole pot

COMBINATIONS = np.bincount(STARTING_HAND_OF)  # of each starting hand


@cache
def equities() -> NDArray[np.float64]:
    """The row's share of the pot against the column."""
    shares: NDArray[np.float64] = np.load(TABLE) / WHOLE
    return shares


@cache
def pairings() -> NDArray[np.float64]:
    """The ways to deal the row to one player and the column to another."""
    return by_starting_hand(np.ones((len(CARD_IDS),) * 2, np.bool_))


@cache
def meetings() -> NDArray[np.float32]:
    """The chance that the row's cards leave the column's possible; then that times its equity."""
    possible = pairings() / np.outer(COMBINATIONS, COMBINATIONS)
    return np.hstack([possible, possible * equities().T]).astype(np.float32)


def by_starting_hand(table: NDArray[np.bool_ | np.int64]) -> NDArray[np.float64]:
    """Add up a table of holdings against holdings, leaving out those that share a card."""
    totals = np.zeros((len(STARTING_HANDS),) * 2)
    for holding, hand in enumerate(STARTING_HAND_OF):
        row = table[holding] * (CARD_BITS & CARD_BITS[holding] == 0)
        totals[hand] += np.bincount(STARTING_HAND_OF, row)
    return totals
