"""Spots that differ only in their suits are solved as one, and so get the very same answer."""

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem.cards import CARD_ID, DECK, Card
from holdem.hand.view import HandView, OwnHand
from holdem.solver.deals import suit_swaps


def in_standard_suits(view: HandView) -> tuple[HandView, NDArray[np.intp]]:
    """The view with its suits renamed, and what each holding becomes."""
    assert view.you is not None
    cards, holdings = suit_swaps()
    # In the order that they were seen, so that a later card never renames the earlier ones.
    seen = view.board[:3], view.you.cards, view.board[3:4], view.board[4:]

    def renamed(swap: int) -> list[list[Card]]:
        return [sorted(DECK[cards[swap, CARD_ID[card]]] for card in each) for each in seen]

    swap = min(range(len(cards)), key=renamed)
    flop, own, turn, river = map(tuple, renamed(swap))
    board, seat = flop + turn + river, view.you.seat
    seats = [replace(each, cards=own if each.seat == seat else None) for each in view.seats]
    return replace(view, board=board, seats=seats, you=OwnHand(seat, own, board)), holdings[swap]
