"""How every holding would fare at a showdown, from a flop, turn or river."""

from functools import lru_cache
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.cards import DECK, Card
from holdem.equity.card_sets import BITS, Ranks, ranks_of, singles, union
from holdem.equity.holdings import CARD_IDS

Strengths: TypeAlias = NDArray[np.float32]  # rows of four equities

_HOLDINGS = singles(DECK)[:, CARD_IDS].sum(axis=2)
_SHUFFLES = 4  # of the unseen cards, to make a flop's runouts


@lru_cache(maxsize=16)
def final_ranks(board: tuple[Card, ...]) -> Ranks:
    """A row for each runout and a column for each holding, with 0 where they share a card."""
    boards = union(board) + _runouts(board)
    free = (boards[BITS, :, None] & _HOLDINGS[BITS]) == 0
    hands = (boards[:, :, None] + _HOLDINGS[:, None, :]).reshape(2, -1)
    ranks = np.zeros(free.shape, np.int16)
    ranks[free] = ranks_of(hands.compress(free.ravel(), axis=1))
    return ranks


@lru_cache(maxsize=16)
def strengths(board: tuple[Card, ...]) -> Strengths:
    """Each holding's equity against 1, 3, 9 and 27 random hands, as if no cards could clash."""
    ahead, runouts = final_places(board), np.maximum((final_ranks(board) > 0).sum(axis=0), 1)
    equities = []
    for _ in range(4):
        equities.append(ahead.sum(axis=0) / runouts)
        ahead = ahead * ahead * ahead
    return np.stack(equities, axis=1, dtype=np.float32)


@lru_cache(maxsize=4)
def final_places(board: tuple[Card, ...]) -> NDArray[np.float32]:
    """On each runout, the share of all holdings that each one beats. A tie counts half."""
    ranks = final_ranks(board)
    # Few of the 7,462 ranks occur on one board, so they are numbered afresh before being counted.
    numbers = np.cumsum(np.bincount(ranks.ravel()) > 0) - 1
    width = numbers[-1] + 1
    places = numbers.take(ranks) + width * np.arange(len(ranks))[:, None]
    counts = np.bincount(places.ravel(), minlength=width * len(ranks)).astype(np.float32)
    counts = counts.reshape(-1, width)
    counts[:, 0] = 0  # those that share a card with the board
    beaten = counts.cumsum(axis=1) - counts / 2
    shares: NDArray[np.float32] = (beaten / counts.sum(axis=1, keepdims=True)).take(places)
    return shares


def _runouts(board: tuple[Card, ...]) -> NDArray[np.int64]:
    """Every river after a turn. After a flop, a sample in which all cards come about as often."""
    unseen = [card for card in DECK if card not in board]
    if len(board) >= 4:
        return singles(unseen) if len(board) == 4 else union(())
    random = Random("".join(sorted(board)))
    drawn = [card for _ in range(_SHUFFLES) for card in random.sample(unseen, len(unseen) - 1)]
    return singles(drawn[::2]) + singles(drawn[1::2])
