"""Sets of cards in bulk, and the rank of many seven-card hands at once.

An array of sets has a column for each set, and two rows:

- its bits: one for each card, in a 16-bit lane for each suit;
- its counts: how many cards it has of each rank and of each suit.

Both add up, so the union of sets that share no card is their sum. Without a flush, the counts
of the ranks alone decide a hand. With one, the flush's lane does: seven cards have no room for
a full house beside it.
"""

from collections.abc import Iterable
from functools import cache
from itertools import chain, combinations, combinations_with_replacement
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.cards import CARD_ID, DECK, RANKS, Card
from holdem.ranking import EVALUATORS, ROYAL_FLUSH, rank_of

CardSets: TypeAlias = NDArray[np.int64]
Ranks: TypeAlias = NDArray[np.int16]

BITS, COUNTS = 0, 1

# The counts are three fields: a digit in base 5 for each of the seven low ranks, the same for
# the six high ranks, and four bits for each suit.
_SUITS_AT, _HIGH_AT = 20, 40
_LOW = (1 << _SUITS_AT) - 1
_RANK_DIGITS = np.array([5**n for n in range(7)] + [5**n << _HIGH_AT for n in range(6)])
# Three more than a suit's count reaches its top bit just when the count is five or more.
_THREE_EACH, _TOP_BITS = 0x3333 << _SUITS_AT, 0x8888 << _SUITS_AT

_RANK, _SUIT = np.divmod(np.arange(len(DECK)), 4)
_CARDS = np.array([1 << (16 * _SUIT + _RANK), _RANK_DIGITS[_RANK] + (1 << (_SUITS_AT + 4 * _SUIT))])


def singles(cards: Iterable[Card]) -> CardSets:
    """A set for each card."""
    return _CARDS.take(np.array([CARD_ID[card] for card in cards], np.intp), axis=1)


def union(cards: Iterable[Card]) -> CardSets:
    """One set of all the cards."""
    together: CardSets = singles(cards).sum(axis=1, keepdims=True)
    return together


def ranks_of(hands: CardSets) -> Ranks:
    """`rank_of` for each set. The caller vouches that each has seven cards."""
    tables, counts = _tables(), hands[COUNTS]
    index = tables.start.take(counts >> _HIGH_AT) + tables.place.take(counts & _LOW)
    ranks: Ranks = tables.unsuited.take(index)
    flushes = np.flatnonzero((counts + _THREE_EACH) & _TOP_BITS != 0)
    lanes = hands[BITS].take(flushes).view(np.uint16).reshape(-1, 4)
    ranks[flushes] = tables.suited.take(lanes.T).max(axis=0)
    return ranks


class _Tables(NamedTuple):
    """A perfect hash of the 49,205 ways to hold seven ranks, and a plain table of the flushes.

    In order of their counts, hands with the same high cards form a run. A hand's place in its run
    depends only on its low cards, since every run with that many lists the same choices of them.
    """

    start: NDArray[np.intp]  # of a run, by its high ranks
    place: NDArray[np.intp]  # within a run, by the low ranks
    unsuited: Ranks  # at start + place
    suited: Ranks  # by a suit's lane; 0 for fewer than five cards


@cache  # No lock: threads that race here each build the same tables, and nobody writes to them.
def _tables() -> _Tables:
    counts, unsuited = _unsuited_hands()
    high, low = counts >> _HIGH_AT, counts & _LOW
    start = np.searchsorted(high, np.arange(high.max() + 1))
    place = np.zeros(low.max() + 1, np.intp)
    place[low] = np.arange(len(counts)) - start[high]
    return _Tables(start, place, unsuited, _flushes())


def _unsuited_hands() -> tuple[NDArray[np.int64], Ranks]:
    """The counts and the rank of every hand without a flush, in order of the counts."""
    choices = combinations_with_replacement(range(len(RANKS)), 7)
    held = np.fromiter(chain.from_iterable(choices), np.uint8).reshape(-1, 7)
    held = held[(held[:, :3] != held[:, 4:]).all(axis=1)]  # no five of a kind
    counts = _RANK_DIGITS[held].sum(axis=1)
    # Taking the suits in turn repeats no card and makes no flush.
    card_ids = 4 * held + np.arange(7) % 4
    lower_is_better = np.fromiter(map(EVALUATORS[7], *card_ids.T.tolist()), np.int16)
    order = counts.argsort()
    return counts[order], ROYAL_FLUSH + 1 - lower_is_better[order]


def _flushes() -> Ranks:
    ranks = np.zeros(1 << len(RANKS), np.int16)
    for size in (5, 6, 7):
        for held in combinations(range(len(RANKS)), size):
            ranks[sum(1 << rank for rank in held)] = rank_of(RANKS[rank] + "s" for rank in held)
    return ranks
