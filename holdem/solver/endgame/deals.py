"""The cards of an endgame: what can be held, and how strong it is once the board is out."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from holdem.cards import DECK, Card
from holdem.equity.card_sets import CardSets, ranks_of, singles, union
from holdem.equity.holdings import CARD_IDS, HOLDINGS, possible

BLOCKED = -1  # the strength of a holding on a board that has one of its cards


class Deals(Struct, frozen=True):
    cards: NDArray[np.intp]  # a row for each holding
    strengths: NDArray[np.int16]  # a row for each way that the board can end; higher wins

    @property
    def chance(self) -> float:
        """Of each last card, given both players' holdings."""
        return 1 / (len(self.strengths) - 2 * int(self.cards.shape[1]))


def deals_on(board: Sequence[Card], holdings: NDArray[np.intp]) -> Deals:
    """For a board of four or five cards, and the holdings with these indexes."""
    rivers = [[card] for card in DECK if card not in board] if len(board) == 4 else [[]]
    strengths = np.array([strengths_on([*board, *river])[holdings] for river in rivers])
    return Deals(CARD_IDS[holdings], strengths)


def strengths_on(board: Sequence[Card]) -> NDArray[np.int16]:
    """Of all the holdings, on a board of five cards."""
    strengths = np.full(len(HOLDINGS), BLOCKED, np.int16)
    unblocked = np.flatnonzero(possible(board))
    strengths[unblocked] = ranks_of(_holdings().take(unblocked, axis=1) + union(board))
    return strengths


@cache
def _holdings() -> CardSets:
    both: CardSets = singles(DECK)[:, CARD_IDS].sum(axis=2)
    return both
