"""The 1,326 holdings, or pairs of hole cards, in the order that every array here uses."""

from collections.abc import Iterable
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.cards import CARD_ID, DECK, RANKS, Card
from holdem.equity.starting_hands import name_of, starting_hand

Range: TypeAlias = NDArray[np.float64]  # a weight for each holding; they need not add up to 1

HOLDINGS: tuple[tuple[Card, Card], ...] = tuple(combinations(DECK, 2))
CARD_IDS = np.array([(CARD_ID[low], CARD_ID[high]) for low, high in HOLDINGS])
CARD_BITS = (1 << CARD_IDS).sum(axis=1)  # a bit for each card, to find clashes by

# The 169 starting hands, row by row of the usual chart: AA, AKs, AQs, ... 32o, 22.
STARTING_HANDS = tuple(
    name_of([row + "s", column + ("s" if RANKS.index(row) > RANKS.index(column) else "h")])
    for row in reversed(RANKS)
    for column in reversed(RANKS)
)
_PLACES = {name: place for place, name in enumerate(STARTING_HANDS)}
STARTING_HAND_OF = np.array([_PLACES[name_of(holding)] for holding in HOLDINGS])
PERCENTILES = np.array([starting_hand(holding).percentile for holding in HOLDINGS])

_INDEXES = {frozenset(holding): index for index, holding in enumerate(HOLDINGS)}


def index_of(cards: Iterable[Card]) -> int:
    return _INDEXES[frozenset(cards)]


def possible(seen: Iterable[Card]) -> NDArray[np.bool_]:
    """Which holdings have none of these cards."""
    unseen = np.ones(len(DECK), np.bool_)
    unseen[[CARD_ID[card] for card in seen]] = False
    both: NDArray[np.bool_] = unseen[CARD_IDS[:, 0]] & unseen[CARD_IDS[:, 1]]
    return both


def shares(weights: Range | NDArray[np.bool_]) -> Range:
    """The same range, adding up to 1 unless it is empty."""
    scaled: Range = weights / np.float64(weights.sum() or 1)
    return scaled
