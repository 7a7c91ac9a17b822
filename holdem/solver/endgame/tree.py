"""A betting tree for two players, 0 and 1. It is the same whatever cards they hold."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from holdem.hand.actions import Move

PLAYERS = (0, 1)


class Decision(Struct, frozen=True):
    player: int
    moves: tuple[Move, ...]
    sizes: tuple[float, ...]  # of each bet or raise, as a share of the pot; 0 for the other moves
    children: tuple["Node", ...]


class LastCard(Struct, frozen=True):
    """The card that is dealt between two betting rounds."""

    then: "Node"


class Ending(Struct, frozen=True):
    """A showdown, unless a fold has left a `winner`. Each has `paid` so much of the `pot`."""

    pot: int
    paid: int  # since the street that the tree starts on began; an uncalled bet is not counted
    winner: int | None = None


Node: TypeAlias = Decision | LastCard | Ending
Path: TypeAlias = tuple[int, ...]  # from the root: which of its moves was made at each decision

# A column for each holding. After the last card, that many columns for each card that it can be.
Table: TypeAlias = NDArray[np.float32]
Strategy: TypeAlias = dict[Path, Table]  # for each decision, a row of frequencies for each move


def decisions(node: Node, dealt: bool = False) -> Iterator[tuple[Decision, bool]]:
    """Each decision, and whether it comes after the last card."""
    if isinstance(node, LastCard):
        yield from decisions(node.then, True)
    elif isinstance(node, Decision):
        yield node, dealt
        for child in node.children:
            yield from decisions(child, dealt)
