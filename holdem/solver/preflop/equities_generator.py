"""Writes the table of all-in equities, exactly, in about a minute:

python -m holdem.solver.preflop.equities_generator
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from holdem.cards import DECK, SUITS, Card
from holdem.equity.holdings import HOLDINGS, ranks_on
from holdem.solver.preflop.equities import TABLE, WHOLE, by_starting_hand, pairings

_BATCH = 255  # boards, so that their count of wins fits in a byte


def boards(deck: Sequence[Card] = DECK) -> dict[int, list[list[Card]]]:
    """One board of each set that differ only in the names of the suits, by the size of that set."""
    shapes = Counter[tuple[str, ...]]()
    for board in combinations(deck, 5):
        by_suit = dict.fromkeys(SUITS, "")
        for card in board:
            by_suit[card[1]] += card[0]
        shapes[tuple(sorted(by_suit.values()))] += 1
    alike: dict[int, list[list[Card]]] = {}
    for shape, count in shapes.items():
        cards = [rank + suit for ranks, suit in zip(shape, SUITS, strict=True) for rank in ranks]
        alike.setdefault(count, []).append(cards)
    return alike


def wins(alike: dict[int, list[list[Card]]]) -> NDArray[np.float64]:
    """On how many deals of those boards the row's starting hand beats the column's."""
    won = np.zeros((len(HOLDINGS),) * 2, np.int64)
    for count, some in alike.items():
        for start in range(0, len(some), _BATCH):
            won += _wins_on(some[start : start + _BATCH]) * np.int64(count)
    return by_starting_hand(won)


def table() -> NDArray[np.uint16]:
    won = wins(boards())
    shares = (1 + (won - won.T) / (pairings() * comb(len(DECK) - 4, 5))) / 2
    return np.rint(shares * WHOLE).astype(np.uint16)


def _wins_on(batch: Iterable[Sequence[Card]]) -> NDArray[np.uint8]:
    won = np.zeros((len(HOLDINGS),) * 2, np.uint8)
    for board in batch:
        ours = ranks_on(board)
        theirs = np.where(ours, ours, ours.max())  # nothing beats a holding that can't be dealt
        won += (ours[:, None] > theirs).view(np.uint8)
    return won


if __name__ == "__main__":
    np.save(TABLE, table())
