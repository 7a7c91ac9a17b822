"""What every format says about a complete hand."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from hashlib import sha256

from holdem.cards import Card
from holdem.hand.actions import BOARD_SIZES, Action, Street
from holdem.hand.record import Result
from holdem.hand.view import HandView


def hand_id(hand: HandView) -> int:
    """A number that fits a signed 64-bit column, and counts up from a point set by the table.

    Trackers skip an id that they have seen. Two tables of 10,000 hands share one with a chance
    of about 1 in 10**14.
    """
    return int.from_bytes(sha256(hand.table_id.encode()).digest()) % 2**61 + hand.number


def result_of(hand: HandView) -> Result:
    if hand.result is None:
        raise ValueError(f"Hand {hand.number} is not over, so it has no history yet.")
    return hand.result


def start_of(hand: HandView) -> datetime:
    if hand.started_at is None:
        raise ValueError(f"Hand {hand.number} has no time yet. Publish the table's events first.")
    return hand.started_at.astimezone(UTC)


def streets(hand: HandView) -> Iterator[tuple[Street, tuple[Card, ...], list[Action]]]:
    """Each street that was reached, with the cards that it added to the board and its actions."""
    dealt = 0
    for street, size in BOARD_SIZES.items():
        if size <= len(hand.board):
            actions = [action for action in hand.actions if action.street == street]
            yield street, hand.board[dealt:size], actions
            dealt = size


def last_street_played(hand: HandView) -> Street:
    """Any street after this one was only dealt, since nobody could bet."""
    return hand.actions[-1].street if hand.actions else "preflop"


def winnings(hand: HandView) -> Counter[int]:
    """The chips that each seat took from the pots."""
    won = Counter[int]()
    for pot in result_of(hand).pots:
        won.update({share.seat: share.amount for share in pot.winners})
    return won
