"""The facts about a complete hand that every writer needs."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from hashlib import sha256

from msgspec import Struct

from holdem.cards import Card
from holdem.hand.actions import BOARD_SIZES, Action, Street
from holdem.hand.positions import clockwise
from holdem.hand.posts import PostKind
from holdem.hand.record import HandSeat, Result, ShownHand
from holdem.hand.view import HandView


class TournamentInfo(Struct, frozen=True):
    """The tournament that a hand was played in."""

    id: str
    name: str
    buy_in: int
    table_number: int
    finishes: Mapping[int, tuple[int, int]] = {}  # by seat: place and prize, if this is the end

    @property
    def number(self) -> int:
        return _number_for(self.id) % 10**15


def hand_id(hand: HandView) -> int:
    """A number that fits a signed 64-bit column, and counts up from a point set by the table.

    Trackers skip an id that they have seen. Two tables of 10,000 hands share one with a chance
    of about 1 in 10**14.
    """
    return _first_id(hand.table_id) + hand.number


class HandIds:
    """The ids that exports give to the hands of some tables."""

    MAX_HANDS = 10**9  # at one table

    def __init__(self, table_ids: Iterable[str]) -> None:
        self._firsts = sorted(map(_first_id, table_ids))

    def __contains__(self, text: str) -> bool:
        below = bisect_left(self._firsts, int(text)) if text.isdecimal() else 0
        return below > 0 and int(text) - self._firsts[below - 1] <= self.MAX_HANDS


def _first_id(table_id: str) -> int:
    return _number_for(table_id) % 2**61


def _number_for(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest())


def result_of(hand: HandView) -> Result:
    if hand.result is None:
        raise ValueError(f"Hand {hand.number} is not over, so it has no history yet.")
    return hand.result


def start_of(hand: HandView) -> datetime:
    if hand.started_at is None:
        raise ValueError(f"Hand {hand.number} has no time yet. Publish the table's events first.")
    return hand.started_at.astimezone(UTC)


def posted(hand: HandView, kind: PostKind, by: HandSeat | None = None) -> int:
    """The chips that went in as this kind of post, from one seat or from all."""
    posts = [post for post in hand.posts if by is None or post.seat == by.seat]
    return sum(post.amount for post in posts if post.kind == kind)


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


def showdown(hand: HandView) -> list[tuple[int, ShownHand | None]]:
    """The seats at the showdown in their turn, each with its hand, or None if it mucked."""
    result = result_of(hand)
    if not result.showdown:
        return []
    shown = {each.seat: each for each in result.showdown}
    first = result.showdown[0].seat  # with nothing yet to be behind, it never mucks
    return [(seat, shown.get(seat)) for seat in clockwise([*shown, *result.mucked], first - 1)]


def shown_by_choice(hand: HandView) -> list[HandSeat]:
    """The seats that showed, after the hand, a card that the showdown had not."""
    shown_down = {each.seat for each in result_of(hand).showdown}
    return [seat for seat in hand.seats if seat.shown and seat.seat not in shown_down]


def winnings(hand: HandView, board: int | None = None) -> Counter[int]:
    """The chips that each seat took from the pots, on one board or on all."""
    won = Counter[int]()
    for pot in result_of(hand).pots:
        if board in (None, pot.board):
            won.update({share.seat: share.amount for share in pot.winners})
    return won


def cash_outs(hand: HandView) -> dict[int, int]:
    """By seat, what another site paid or charged outside the pots. Our own hands have none."""
    won = winnings(hand)
    paid = {s.seat: s.stack - s.starting_stack + s.committed - won[s.seat] for s in hand.seats}
    return {seat: chips for seat, chips in paid.items() if chips}
