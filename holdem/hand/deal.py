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
    spare: tuple[Card, ...] = ()  # for a second board, from where it parts from the first

    @classmethod
    def shuffled(
        cls,
        seats: Sequence[int],
        random: Random,
        hole_cards: Mapping[int, Sequence[Card]] | None = None,
        board: Sequence[Card] = (),
        spare: Sequence[Card] | None = None,
    ) -> Self:
        """Deal from a fresh deck, around any cards that are given.

        Cards for a second board are drawn only if `spare` is given, even if it is empty.
        """
        given = hole_cards or {}
        taken = {card for cards in (board, *given.values()) for card in cards}
        needed = 2 * len(seats) + 5 - len(taken)
        taken.update(spare or ())
        deck = [card for card in DECK if card not in taken] if taken else DECK
        drawn = random.sample(deck, needed + (0 if spare is None else 5 - len(spare)))
        drawn, rest = drawn[:needed], drawn[needed:]
        hands = {seat: tuple(given.get(seat) or (drawn.pop(), drawn.pop())) for seat in seats}
        return cls(hands, (*board, *drawn), (*(spare or ()), *rest))

    def street_after(self, street: Street) -> tuple[Street, tuple[Card, ...]]:
        """The next street, and the cards that it adds to the board."""
        following = _NEXT_STREET[street]
        return following, self.board[BOARD_SIZES[street] : BOARD_SIZES[following]]

    def run_again(self, shared: int) -> Self:
        """The same deal with the second board, which shares so many cards with the first."""
        return type(self)(self.hole_cards, (*self.board[:shared], *self.spare)[:5])
