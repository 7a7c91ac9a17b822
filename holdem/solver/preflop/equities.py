"""Each of the 169 starting hands against each other, all-in before the flop."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from holdem.equity.holdings import CARD_BITS, CARD_IDS, HOLDINGS, STARTING_HAND_OF, STARTING_HANDS
from holdem.equity.starting_hands import starting_hand
from holdem.hand.positions import MAX_SEATS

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


@cache
def crowd_factors() -> NDArray[np.float32]:
    """By how much each hand does better than the sum of its odds says, for 1 to 9 rivals.

    Suited connectors do, and small pairs do worse. It is measured against two random hands.
    """
    heads_up = (equities() * pairings()).sum(axis=1) / pairings().sum(axis=1)
    three_way = np.bincount(STARTING_HAND_OF, [starting_hand(h).three_way for h in HOLDINGS])
    factor = three_way / COMBINATIONS * (2 / heads_up - 1)
    return np.array([factor ** np.log2(rivals) for rivals in range(1, MAX_SEATS)], np.float32)


def by_starting_hand(table: NDArray[np.bool_ | np.int64]) -> NDArray[np.float64]:
    """Add up a table of holdings against holdings, leaving out those that share a card."""
    totals = np.zeros((len(STARTING_HANDS),) * 2)
    for holding, hand in enumerate(STARTING_HAND_OF):
        row = table[holding] * (CARD_BITS & CARD_BITS[holding] == 0)
        totals[hand] += np.bincount(STARTING_HAND_OF, row)
    return totals
