"""The 1,326 holdings, or pairs of hole cards, in the order that every array here uses."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.cards import CARD_ID, DECK, RANKS, Card
from holdem.equity.card_sets import CardSets, Ranks, ranks_of, singles, union
from holdem.equity.starting_hands import name_of, starting_hand

Range: TypeAlias = NDArray[np.float64]  # a weight for each holding; they need not add up to 1

HOLDINGS: tuple[tuple[Card, Card], ...] = tuple(combinations(DECK, 2))
CARD_IDS = np.array([(CARD_ID[low], CARD_ID[high]) for low, high in HOLDINGS])
CARD_BITS = (1 << CARD_IDS).sum(axis=1)  # a bit for each card, to find clashes by
HOLDING_SETS: CardSets = singles(DECK)[:, CARD_IDS].sum(axis=2)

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


def ranks_on(board: Sequence[Card]) -> Ranks:
    """Each holding's rank on a board of five cards, or 0 if it has one of them."""
    ranks, left = np.zeros(len(HOLDINGS), np.int16), np.flatnonzero(possible(board))
    ranks[left] = ranks_of(HOLDING_SETS.take(left, axis=1) + union(board))
    return ranks


def outcomes(against: Range, board: Sequence[Card]) -> NDArray[np.float64]:
    """On five cards, three rows by holding: the weight of a range that it beats, ties and meets."""
    strengths = ranks_on(board)
    dealt = strengths > 0
    weights, rung = against * dealt, np.unique(strengths, return_inverse=True)[1]
    rungs = rung.max() + 1
    # The weight on each rung: in a row for each card that is held, and in a last row for all.
    rows = np.vstack([CARD_IDS.T, np.full(len(HOLDINGS), len(DECK))])
    cells = rows * rungs + rung
    level = np.bincount(cells.ravel(), np.tile(weights, 3), (len(DECK) + 1) * rungs)
    up_to = level.reshape(-1, rungs).cumsum(axis=1)
    # Holdings that share a card come off. The very same one comes off twice, and so goes back.
    tied, no_better, met = (
        each[2] - each[0] - each[1] + weights
        for each in (level[cells], up_to.ravel()[cells], up_to[rows, -1])
    )
    found: NDArray[np.float64] = np.maximum([no_better - tied, tied, met], 0) * dealt
    return found
