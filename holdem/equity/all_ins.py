"""What an all-in was worth before the rest of the board came."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from holdem.cards import Card
from holdem.equity.equity import equities
from holdem.hand.actions import BOARD_SIZES
from holdem.hand.record import HandRecord
from holdem.hand.view import HandView


def expected_winnings(
    hand: HandView | HandRecord,
    cards: Mapping[int, tuple[Card, ...]],
    trials: int | None = None,
    seed: str = "",
) -> dict[int, float]:
    """By seat, the mean take from the pots. Empty unless the board was run out for known hands.

    `cards` are those that are known, by seat, and so can't come. It is exact unless `trials` is
    fewer than the runouts, and then hands with the same cards and `seed` meet the same sample.
    """
    board = hand.board[: BOARD_SIZES[hand.actions[-1].street if hand.actions else "preflop"]]
    if board == hand.board or any(seat not in cards for pot in hand.pots for seat in pot.seats):
        return {}
    chips = defaultdict[int, float](float)
    for pot in hand.pots:
        shares = [1.0]
        if len(pot.seats) > 1:
            dead = [card for seat, held in cards.items() if seat not in pot.seats for card in held]
            found = equities([cards[seat] for seat in pot.seats], board, Random(seed), dead, trials)
            shares = [each.equity for each in found.hands]
        for seat, share in zip(pot.seats, shares, strict=True):
            chips[seat] += pot.amount * share
    return dict(chips)
