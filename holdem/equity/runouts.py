"""The ways that the unknown cards can fall: all of them, or a random sample."""

from collections.abc import Collection, Iterator, Sequence
from math import comb, prod
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.cards import DECK, Card
from holdem.equity.card_sets import BITS, CardSets, singles, union
from holdem.equity.holdings import HOLDING_SETS, HOLDINGS, Range, shares

# The rest of the board, then each unknown hand. The same column of each makes one runout.
Batch: TypeAlias = list[CardSets]

# Large enough to hide the cost of a NumPy call, and small enough to keep memory to a few MB.
BATCH_SIZE = 25_000
MAX_BATCHES = 40  # of a sample, after which it makes do with the deals that it has


def count(cards_left: int, board_cards: int, hands: int) -> int:
    pairs = prod(comb(cards_left - board_cards - 2 * dealt, 2) for dealt in range(hands))
    return comb(cards_left, board_cards) * pairs


def every(gone: Collection[Card], board_cards: int, hands: int) -> Iterator[Batch]:
    """So many more `board_cards`, and two cards for each of so many random `hands`."""
    deck = singles(card for card in DECK if card not in gone)
    boards = _subsets(deck, board_cards)
    if comb(deck.shape[1], board_cards) <= BATCH_SIZE:
        boards = iter([np.hstack(list(boards))])
    batches: Iterator[Batch] = ([some] for some in boards)
    for _ in range(hands):
        batches = _with_every_hand(batches, np.hstack(list(_subsets(deck, 2))))
    return batches


def sample(
    gone: Collection[Card],
    board_cards: int,
    hands: Sequence[Range | None],
    trials: int,
    random: Random,
) -> Iterator[Batch]:
    """Each of the `hands` comes from its range, or for None at random."""
    generator = np.random.default_rng(random.getrandbits(128))
    deck = singles(card for card in DECK if card not in gone)
    ranges = [hand for hand in hands if hand is not None]
    size = min(trials, BATCH_SIZE)
    for _ in range(MAX_BATCHES * BATCH_SIZE // size):
        held, taken = _from_ranges(ranges, size, generator)
        held, taken = [each[:, :trials] for each in held], taken[:trials]
        if len(taken):
            board = _draw(deck, board_cards, taken, generator)
            dealt = (_draw(deck, 2, taken, generator) if h is None else held.pop(0) for h in hands)
            yield [board, *dealt]
        if not (trials := trials - len(taken)):
            return


def _from_ranges(
    ranges: Sequence[Range], size: int, generator: np.random.Generator
) -> tuple[list[CardSets], NDArray[np.int64]]:
    """Holdings from each range, and the bits of each deal's cards.

    A deal that gives a card twice is dropped whole: drawing again would favour the earlier range.
    """
    taken, dealt = np.zeros(size, np.int64), np.empty((0, size), np.intp)
    for weights in ranges:
        counts = generator.multinomial(len(taken), shares(weights))
        drawn = generator.permutation(np.arange(len(HOLDINGS)).repeat(counts))
        bits = HOLDING_SETS[BITS, drawn]
        kept = np.flatnonzero(taken & bits == 0)
        taken, dealt = (taken | bits)[kept], np.vstack([dealt, drawn])[:, kept]
    return [HOLDING_SETS.take(each, axis=1) for each in dealt], taken


def _draw(
    deck: CardSets, cards: int, taken: NDArray[np.int64], generator: np.random.Generator
) -> CardSets:
    """So many random cards for each deal, which are added to the bits that it has `taken`."""
    drawn = np.zeros((2, len(taken)), np.int64)
    for _ in range(cards):
        picks = generator.integers(deck.shape[1], size=len(taken))
        clashes = np.flatnonzero(deck[BITS].take(picks) & taken != 0)
        while len(clashes):
            picks[clashes] = again = generator.integers(deck.shape[1], size=len(clashes))
            clashes = clashes[deck[BITS].take(again) & taken.take(clashes) != 0]
        drawn += deck.take(picks, axis=1)
        taken |= drawn[BITS]
    return drawn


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
