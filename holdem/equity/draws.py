"""Flush and straight draws: the cards that complete them, and the chance that one comes."""

from collections.abc import Collection, Sequence
from math import comb
from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.cards import DECK, RANK_OF, RANKS, SUITS, Card
from holdem.ranking import CATEGORIES, category_of, rank_of

DrawKind: TypeAlias = Literal["flush", "open_ended", "double_gutshot", "gutshot"]

# A set of ranks is a bit mask. An ace has two bits, since it also plays below the deuce.
_BITS = {rank: 1 << RANK_OF[rank + "s"] for rank in RANKS} | {"A": 1 << 14 | 1 << 1}


class Draw(Struct, frozen=True):
    kind: DrawKind
    outs: tuple[Card, ...]
    next_card: float  # the chance that the next card is an out
    by_river: float


def draws(hole: Sequence[Card], board: Sequence[Card]) -> list[Draw]:
    """The draws on a flop or turn that use a hole card and would improve on the made hand.

    A card that completes two draws is an out of both.
    """
    if len(board) not in (3, 4):
        return []
    made = CATEGORIES.index(category_of(rank_of([*hole, *board])))
    flush = made < CATEGORIES.index("flush") and _flush_draw(hole, board)
    straight = made < CATEGORIES.index("straight") and _straight_draw(hole, board)
    return [draw for draw in (flush, straight) if draw]


def chance_by_river(outs: int, board: Sequence[Card]) -> float:
    unseen, to_come = len(DECK) - 2 - len(board), 5 - len(board)
    return 1 - comb(unseen - outs, to_come) / comb(unseen, to_come)


def _draw(kind: DrawKind, outs: Sequence[Card], board: Sequence[Card]) -> Draw:
    unseen = len(DECK) - 2 - len(board)
    return Draw(kind, tuple(outs), len(outs) / unseen, chance_by_river(len(outs), board))


def _flush_draw(hole: Sequence[Card], board: Sequence[Card]) -> Draw | None:
    seen = [*hole, *board]
    suits = [card[1] for card in seen]
    for suit in suits[: len(hole)]:
        if suits.count(suit) == 4:
            return _draw("flush", [rank + suit for rank in RANKS if rank + suit not in seen], board)
    return None


def _straight_draw(hole: Sequence[Card], board: Sequence[Card]) -> Draw | None:
    shared = _mask(board)
    held = shared | _mask(hole)
    # A rank is no out if it gives everyone as high a straight.
    ranks = [
        rank
        for rank, bit in _BITS.items()
        if (straights := _runs_of_five(held | bit))
        and straights.bit_length() > _runs_of_five(shared | bit).bit_length()
    ]
    if not ranks:
        return None
    return _draw(_straight_kind(held, ranks), [r + suit for r in ranks for suit in SUITS], board)


def _straight_kind(held: int, ranks: Collection[str]) -> DrawKind:
    if len(ranks) == 1:
        return "gutshot"
    ends = _mask(ranks)
    four_in_a_row = held & held >> 1 & held >> 2 & held >> 3
    return "open_ended" if four_in_a_row & ends << 1 & ends >> 4 else "double_gutshot"


def _mask(cards: Collection[str]) -> int:
    mask = 0
    for card in cards:
        mask |= _BITS[card[0]]
    return mask


def _runs_of_five(ranks: int) -> int:
    """The lowest rank of each straight among these."""
    return ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4
