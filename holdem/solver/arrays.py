"""A game as the kernel sees it: a few flat arrays.

Each move of each decision has a row of `Scratch.rows`, with a column for each of its player's
holdings. While one player learns, an opponent's row holds the weight with which each holding makes
that move and all before it (its reach), and the learner's row adds up what each holding wins by it.
"""

from math import prod
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Indexes: TypeAlias = NDArray[np.int64]
Shorts: TypeAlias = NDArray[np.uint16]
Records: TypeAlias = NDArray[Any]  # of one of the three types below
Record: TypeAlias = Any

LANES = 8  # floats in a vector. Rows, and runs of rows, are padded to a multiple of it.
WHOLE = 65535  # a frequency of 1, in a packed store
BLOCKED = 65535  # in place of the strength of a holding that has a card of the board

# The row of its player's last move, its first row, its number of moves, and its place in a store.
DECISION = np.dtype([(name, "i8") for name in ("parent", "row", "moves", "start")], align=True)
# One player's decisions and rows on a street, and the slots that each of their moves has.
SPAN = np.dtype(
    [(name, "i8") for name in ("first", "end", "first_row", "end_row", "slots")], align=True
)
# A holding at a showdown, with its two cards.
RANKED = np.dtype([(name, "u2") for name in ("low", "high", "holding", "strength")], align=True)


class Round(NamedTuple):
    """All the betting of one street, on every board."""

    decisions: Records  # a player's are together, and parents come first
    spans: Records  # by player
    # What has been learnt. In a store, each decision has a run of slots for each move's regret, and
    # one for the mean frequency of each move but the last.
    memory: Floats
    packed: bool  # whether those have 16 bits each, and not 32
    stores: Indexes  # by board
    slots: Shorts  # by board, player and holding; empty if each holding has a slot to itself
    locked: Indexes  # by board and decision: a row of `Tables.locks`, or 0; empty if there are none


class Tables(NamedTuple):
    """Everything else that a pass over the tree reads."""

    widths: Indexes  # by player: their holdings
    weights: Floats  # by player and holding: its say in a slot that it shares
    paces: Floats  # by row: the scale of that move's regret. Those of a decision add up to 1.
    locks: Floats  # for each locked decision, a row for each move and one for the share left free
    twins: Shorts  # by player, opponent and holding: the opponent's same one, or a spare column
    ranked: Records  # by showdown and player: the weakest holding first, and one BLOCKED after all


class Terms(NamedTuple):
    """One player's payoffs, in blocks of eight terms: one in each lane."""

    rows: Indexes  # by block, player and lane: that player's last move
    factors: Floats  # by block and player: the lanes' weights of met, beaten, and beaten or tied
    contested: NDArray[np.bool_]  # by block and player: whether any lane has more than `met`


class Runouts(NamedTuple):
    """Those with the same turn are together. A street that is not dealt has just board 0."""

    turns: Indexes  # boards of the turn's `Round`
    rivers: Indexes
    showdowns: Indexes
    weights: Floats  # how many runouts each stands for

    def take(self, which: Indexes) -> "Runouts":
        return Runouts(*(each[which] for each in self))  # type: ignore[arg-type]


class Scratch(NamedTuple):
    """Room to work in, for one thread."""

    rows: Floats
    frequencies: Floats  # the learner's, with the same rows
    slot_frequencies: Floats  # the same, by slot
    slot_regrets: Floats
    totals: Floats  # one more row
    numbers: Indexes  # 0, 1, 2 and so on, to name eight rows by
    # These have a row for each holding or card, and a lane for each of eight rows or terms.
    lanes: Floats
    sums: Floats
    products: Floats
    by_card: Floats


def padded(count: int) -> int:
    return -(-count // LANES) * LANES


def zeros(*shape: int) -> Floats:
    """Aligned, so that no vector straddles two lines of the cache."""
    room = np.zeros(prod(shape) + 16, np.float32)
    start = -room.ctypes.data % 64 // 4
    return room[start : start + prod(shape)].reshape(shape)
