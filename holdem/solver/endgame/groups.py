"""The holdings on a river, merged into groups that each play as one. It is what makes play quick.

Between groups the sums are exact, card removal included. What is lost is that two holdings of a
group can't play differently for the cards that they block.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from holdem.cards import CARD_ID, DECK, SUITS, Card
from holdem.equity.holdings import Range
from holdem.solver.endgame.deals import Deals
from holdem.solver.endgame.tree import Table


class Groups:
    """`Matchups` with a column for each group, which is usually about 100.

    A group is of one strength, and has equally many cards of a suit that could make a flush. A
    reach is the share of a group that gets somewhere, so it starts at 1.
    """

    def __init__(self, board: Sequence[Card], deals: Deals, ranges: Sequence[Range]) -> None:
        on_board = np.bincount([CARD_ID[card] % len(SUITS) for card in board], minlength=len(SUITS))
        blockers = (on_board >= 3)[deals.cards % len(SUITS)].sum(axis=1)
        kinds, self.of = np.unique(3 * deals.strengths[0] + blockers, return_inverse=True)
        self.count = len(kinds)
        met = _pairs(self.of, deals.cards, ranges)
        beaten = met * np.sign(kinds[:, None] // 3 - kinds // 3)
        self._met = met.T.astype(np.float32, order="C"), met.astype(np.float32)
        self._beaten = beaten.T.astype(np.float32, order="C"), -beaten.astype(np.float32)

    def met(self, player: int, reach: Table) -> Table:
        met: Table = reach.dot(self._met[player])
        return met

    def beaten(self, player: int, reach: Table) -> Table:
        beaten: Table = reach.dot(self._beaten[player])
        return beaten


def _pairs(
    group: NDArray[np.intp], cards: NDArray[np.intp], ranges: Sequence[Range]
) -> NDArray[np.float64]:
    """The weight of the deals that give player 0 the row's group and player 1 the column's."""
    count = group.max() + 1
    cells = (group[:, None] * len(DECK) + cards).ravel()
    first, second = (
        np.bincount(cells, weights.repeat(2), count * len(DECK)).reshape(count, -1)
        for weights in ranges
    )
    every = np.outer(first.sum(axis=1), second.sum(axis=1)) / 4
    # Those that share a card come off, and so those that share both have to go back once.
    same = np.diag(np.bincount(group, ranges[0] * ranges[1]))
    pairs: NDArray[np.float64] = every - first @ second.T + same
    return pairs
