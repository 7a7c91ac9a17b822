"""Holdings that are played alike.

Before the flop a bucket is one of the 169 starting hands. After it, a holding is measured by its
equity against 1, 3, 9 and 27 random hands, which tells a draw from a middling pair and the nuts
from a good hand. Its bucket is the nearest of some typical strengths, on one of four textures.
A full table has so many more situations to train that it does without the textures.
"""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from holdem.cards import Card
from holdem.equity.holdings import STARTING_HANDS
from holdem.solver.showdowns import Strengths, strengths

GRADES = {3: 40, 4: 40, 5: 20}  # how many typical strengths, by the cards on the board
TEXTURES = 4


def bucket_counts(textures: int) -> tuple[int, ...]:
    """By street."""
    return len(STARTING_HANDS), *(textures * count for count in GRADES.values())


def grades(measured: Strengths, typical: Strengths) -> NDArray[np.intp]:
    """The nearest typical strength to each that was measured."""
    nearest: NDArray[np.intp] = ((typical**2).sum(axis=1) - 2 * measured @ typical.T).argmin(axis=1)
    return nearest


def buckets(
    board: tuple[Card, ...], typical: Strengths, textures: int = TEXTURES
) -> NDArray[np.intp]:
    """By holding."""
    return _texture(board) % textures * len(typical) + grades(strengths(board), typical)


def _texture(board: tuple[Card, ...]) -> int:
    """High cards favour whoever raised before the flop, and a flush whoever called after it."""
    high = any(card[0] in "AK" for card in board)
    suited = max(Counter(card[1] for card in board).values()) >= min(len(board) - 1, 3)
    return 2 * high + suited
