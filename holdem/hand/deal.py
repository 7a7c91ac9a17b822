"""The cards of one hand, all drawn before it starts."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import Self

from msgspec import Struct

from holdem.cards import DECK, Card
from holdem.hand.actions import BOARD_SIZES, Street

_NEXT_STREET = dict(pairwise(BOARD_SIZES))


class Deal(Struct, frozen=True):
    hole_cards: dict[int, tuple[Card, ...]]
    board: tuple[Card, ...]

    @classmethod
    def shuffled(
        cls,
        seats: Sequence[int],
        random: Random,
        hole_cards: Mapping[int, Sequence[Card]] | None = None,
        board: Sequence[Card] = (),
    ) -> Self:
        """Deal from a fresh deck, around any cards that are given."""
        given = hole_cards or {}
        taken = {card for cards in (board, *given.values()) for card in cards}
        deck = [card for card in DECK if card not in taken] if taken else DECK
        drawn = random.sample(deck, 2 * len(seats) + 5 - len(taken))
        hands = {seat: tuple(given.get(seat) or (drawn.pop(), drawn.pop())) for seat in seats}
        return cls(hands, (*board, *drawn))

    def street_after(self, street: Street) -> tuple[Street, tuple[Card, ...]]:
        """The next street, and the cards that it adds to the board."""
        following = _NEXT_STREET[street]
        return following, self.board[BOARD_SIZES[street] : BOARD_SIZES[following]]
