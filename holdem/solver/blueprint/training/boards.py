"""A pool of boards to train on, each with every holding's buckets and rank worked out once."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem.cards import CARD_ID, DECK, Card
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, possible
from holdem.solver.blueprint.buckets import GRADES, buckets, grades
from holdem.solver.showdowns import Strengths, final_ranks, strengths

RANK = 4  # in `Boards.holdings`, after the bucket on each of the four streets


class Boards(NamedTuple):
    cards: NDArray[np.int64]  # for each board, a bit for each of its cards
    holdings: NDArray[np.int16]  # by board and holding


def typical_strengths(cards: int, samples: int, random: Random) -> Strengths:
    """Cluster the holdings on some boards of so many cards, by k-means. The weakest come first."""
    boards = [tuple(random.sample(DECK, cards)) for _ in range(samples)]
    measured = np.concatenate([strengths(board)[possible(board)][::7] for board in boards])
    measured = measured[measured.sum(axis=1).argsort()]
    # Squaring starts more of them among the strong hands, where the pots are large.
    places = 1 - np.linspace(0.99, 0.03, GRADES[cards]) ** 2
    typical = measured[(places * len(measured)).astype(int)]
    for _ in range(40):
        nearest = grades(measured, typical)
        for grade in np.unique(nearest):
            typical[grade] = measured[nearest == grade].mean(axis=0)
    ordered: Strengths = typical[typical.sum(axis=1).argsort()]
    return ordered


def deal_boards(count: int, typical: dict[int, Strengths], random: Random) -> Boards:
    pool = Boards(np.zeros(count, np.int64), np.zeros((count, len(HOLDINGS), RANK + 1), np.int16))
    for number in range(count):
        board: tuple[Card, ...] = tuple(random.sample(DECK, 5))
        by_street = [buckets(board[:cards], typical[cards]) for cards in GRADES]
        pool.cards[number] = sum(1 << CARD_ID[card] for card in board)
        pool.holdings[number].T[:] = STARTING_HAND_OF, *by_street, final_ranks(board)[0]
    return pool
