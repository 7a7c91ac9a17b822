"""The cards of a game: who can hold what, the runouts, and who wins on each."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from holdem.cards import CARD_ID, DECK, SUITS, Card
from holdem.equity.card_sets import BITS, ranks_of, singles, union
from holdem.equity.holdings import CARD_IDS, HOLDING_SETS, Range
from holdem.solver.arrays import BLOCKED, Indexes, Runouts, Shorts, padded

NO_CARD = len(DECK)
_CARD_SETS = np.hstack([singles(DECK), union(())])


class Sharing(NamedTuple):
    """Which boards and holdings of a street learn together. See `arrays.Round`."""

    stores: Indexes
    slots: Shorts = np.zeros((0, 0, 0), np.uint16)
    width: int | None = None  # the slots in a store, if not one for each holding
    packed: bool = False


class Deals(Struct, frozen=True):
    cards: Sequence[Indexes]  # for each player, the two cards of each holding
    dealt: Indexes  # the turn and river of each runout, or NO_CARD where one is not to come
    runouts: Runouts
    strengths: Sequence[Shorts]  # for each player, by showdown and holding
    sharing: tuple[Sharing, Sharing, Sharing]  # on the first street, and a turn and river to come


class Symmetries:
    """The ways to swap suits that change neither the board nor any of some arrays by holding."""

    def __init__(self, board: Sequence[Card], arrays: Sequence[Range], only_identity: bool) -> None:
        cards, holdings = suit_swaps()
        ids = sorted(CARD_ID[card] for card in board)
        kept = [
            swap
            for swap in range(1 if only_identity else len(cards))
            if sorted(cards[swap, ids]) == ids
            and all(np.allclose(each[..., holdings[swap]], each, 1e-6, 0) for each in arrays)
        ]
        self._cards, self._holdings = cards[kept], holdings[kept]

    def runouts(self, dealt: Indexes) -> tuple[Indexes, Indexes]:
        """One of each set of runouts that are alike, and the size of that set."""
        numbers = self._cards[:, dealt] @ [NO_CARD + 1, 1]
        _, first, counts = np.unique(numbers.min(axis=0), return_index=True, return_counts=True)
        return dealt[first], counts

    def sharing(self, holdings: Sequence[Indexes], cards: Sequence[int]) -> Sharing:
        """On a board for each of these cards, holdings that are alike take the first one's slot."""
        if len(self._cards) == 1:
            return Sharing(np.arange(len(cards)))
        slots = np.zeros((len(cards), len(holdings), padded(max(map(len, holdings)))), np.uint16)
        for board, card in enumerate(cards):
            first = self._holdings[self._cards[:, card] == card].min(axis=0)
            for player, held in enumerate(holdings):
                slots[board, player, : len(held)] = np.searchsorted(held, first[held])
        return Sharing(np.arange(len(cards)), slots)


def every_runout(board: Sequence[Card]) -> Indexes:
    unseen = _unseen(board)
    if len(board) == 3:
        return np.array(list(permutations(unseen, 2)))
    return np.array([(NO_CARD, card) for card in (unseen if len(board) == 4 else [NO_CARD])])


def some_runouts(board: Sequence[Card], wanted: int, random: Random) -> Indexes:
    """About so many, in an order in which any stretch has every card about equally often.

    On a flop, the second half has the same cards as the first, dealt the other way round.
    """
    unseen = _unseen(board)
    ring = np.array(random.sample(unseen, len(unseen)))
    if len(board) == 4:
        return np.column_stack([np.full_like(ring, NO_CARD), ring])
    most = len(ring) // 2
    gaps = random.sample(range(1, most + 1), min(max(wanted // (2 * len(ring)), 2), most))
    half = np.vstack([np.column_stack([ring, np.roll(ring, gap)]) for gap in gaps])
    return np.vstack([half, half[:, ::-1]])


def deal(
    board: Sequence[Card],
    holdings: Sequence[Indexes],
    dealt: Indexes,
    counts: Indexes,
    symmetries: Symmetries,
) -> Deals:
    """Every board learns for itself."""
    turn_cards, turns = np.unique(dealt[:, 0], return_inverse=True)
    numbers = np.sort(dealt) @ [NO_CARD + 1, 1]
    _, first, showdowns = np.unique(numbers, return_index=True, return_inverse=True)
    rivers = np.arange(len(dealt))
    anyones = np.unique(np.concatenate(holdings))
    strengths = _strengths(board, dealt[first], anyones)
    return Deals(
        [CARD_IDS[held] for held in holdings],
        dealt,
        Runouts(turns, rivers, showdowns, counts.astype(np.float32)),
        [strengths.take(np.searchsorted(anyones, held), axis=1) for held in holdings],
        (
            symmetries.sharing(holdings, [NO_CARD]) if len(board) < 5 else Sharing(rivers),
            symmetries.sharing(holdings, turn_cards.tolist()),
            # Nearly all of a flop's memory. Halving it costs about 0.015% of the pot in accuracy.
            Sharing(rivers, packed=len(board) == 3),
        ),
    )


def _strengths(board: Sequence[Card], dealt: Indexes, holdings: Indexes) -> Shorts:
    held = HOLDING_SETS[:, holdings]
    strengths = np.full((len(dealt), len(holdings)), BLOCKED, np.uint16)
    for start in range(0, len(dealt), 32):  # so few at a time stay in the processor's cache
        boards = union(board) + _CARD_SETS[:, dealt[start : start + 32]].sum(axis=2)
        free = (boards[BITS, :, None] & held[BITS]) == 0
        hands = (boards[:, :, None] + held[:, None, :]).reshape(2, -1)
        strengths[start : start + 32][free] = ranks_of(hands.compress(free.ravel(), axis=1))
    return strengths


def _unseen(board: Sequence[Card]) -> list[int]:
    return [CARD_ID[card] for card in DECK if card not in board]


@cache
def suit_swaps() -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """What each of the 24 makes of every card and of every holding. The first changes nothing."""
    ranks, suits = np.divmod(np.arange(len(DECK)), len(SUITS))
    cards = np.array(
        [[*(len(SUITS) * ranks + np.take(swap, suits)), NO_CARD] for swap in permutations(range(4))]
    )
    index = np.zeros((len(DECK), len(DECK)), np.intp)
    index[*CARD_IDS.T] = index[*CARD_IDS.T[::-1]] = np.arange(len(CARD_IDS))
    return cards, index[cards[:, CARD_IDS[:, 0]], cards[:, CARD_IDS[:, 1]]]
