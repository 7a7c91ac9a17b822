"""The ways that the unknown cards can fall: all of them, or a random sample."""

from collections.abc import Iterator
from math import comb, prod
from random import Random
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from holdem.cards import Card
from holdem.equity.card_sets import BITS, CardSets, singles, union

# The rest of the board, then each unknown hand. The same column of each makes one runout.
Batch: TypeAlias = list[CardSets]

# Large enough to hide the cost of a NumPy call, and small enough to keep memory to a few MB.
BATCH_SIZE = 25_000


class Runouts(Struct, frozen=True):
    """From `deck`, so many more `board_cards`, and two cards for each of so many `hands`."""

    deck: list[Card]
    board_cards: int
    hands: int

    @property
    def count(self) -> int:
        left = len(self.deck) - self.board_cards
        pairs = prod(comb(left - 2 * dealt, 2) for dealt in range(self.hands))
        return comb(len(self.deck), self.board_cards) * pairs

    def every(self) -> Iterator[Batch]:
        deck = singles(self.deck)
        batches: Iterator[Batch] = ([boards] for boards in _subsets(deck, self.board_cards))
        for _ in range(self.hands):
            batches = _with_every_hand(batches, np.hstack(list(_subsets(deck, 2))))
        return batches

    def sample(self, trials: int, random: Random) -> Iterator[Batch]:
        generator = np.random.default_rng(random.getrandbits(128))
        deck = singles(self.deck)
        for done in range(0, trials, BATCH_SIZE):
            size = min(BATCH_SIZE, trials - done)
            cards = _shuffled(deck, size, generator)
            board = sum((next(cards) for _ in range(self.board_cards)), union([]).repeat(size, 1))
            yield [board, *(next(cards) + next(cards) for _ in range(self.hands))]


def _subsets(deck: CardSets, size: int) -> Iterator[CardSets]:
    """Every choice of `size` cards, ordered so that those from the deck's first n come first."""
    if size == 0:
        yield union([])
        return
    smaller = np.hstack(list(_subsets(deck, size - 1)))
    for last in range(size - 1, deck.shape[1]):
        below = smaller[:, : comb(last, size - 1)]
        for start in range(0, below.shape[1], BATCH_SIZE):
            yield below[:, start : start + BATCH_SIZE] + deck[:, last, None]


def _with_every_hand(batches: Iterator[Batch], hands: CardSets) -> Iterator[Batch]:
    """Each runout once for each of the hands that shares no card with it."""
    step = BATCH_SIZE // hands.shape[1]
    for batch in batches:
        dealt = np.sum([sets[BITS] for sets in batch], axis=0)
        for start in range(0, len(dealt), step):
            runout, hand = np.nonzero(dealt[start : start + step, None] & hands[BITS] == 0)
            runout += start
            yield [*(sets.take(runout, axis=1) for sets in batch), hands.take(hand, axis=1)]


def _shuffled(deck: CardSets, copies: int, generator: np.random.Generator) -> Iterator[CardSets]:
    """The next card from each of many copies of a deck: Fisher-Yates, only as far as is asked."""
    piles = np.arange(deck.shape[1], dtype=np.uint8).repeat(copies).reshape(-1, copies)
    columns = np.arange(copies)
    for left in range(deck.shape[1], 0, -1):
        picked = generator.integers(left, size=copies) * copies + columns
        yield deck.take(piles.take(picked), axis=1)
        piles.put(picked, piles[left - 1].copy())  # or NumPy copies all of `piles`
