"""A hand as one viewer may see it. This is where other players' cards are hidden.

A viewer is a player's id, or None for a spectator. Never a seat: seats change hands.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from holdem.cards import Card
from holdem.hand.actions import Action, LegalAction, Street
from holdem.hand.hand import Hand
from holdem.hand.intents import Intent
from holdem.hand.posts import Post
from holdem.hand.pots import Pot
from holdem.hand.record import HandRecord, HandSeat, Result
from holdem.hand.structures import AnteBy, Structure
from holdem.ranking import BestHand, best_of


class OwnHand(Struct, frozen=True):
    seat: int
    cards: tuple[Card, ...]
    board: tuple[Card, ...]
    intent: Intent | None = None
    intents: list[Intent] = []

    @property
    def best_hand(self) -> BestHand | None:
        return best_of(self.board + self.cards) if self.board else None


class HandView(Struct, frozen=True, kw_only=True):
    """A hand as one viewer may see it. `seats` lists the seats dealt in, in order."""

    table_id: str
    number: int
    status: Literal["in_progress", "complete"]
    structure: Structure
    small_blind: int
    big_blind: int
    ante: int
    ante_by: AnteBy
    level: int | None
    button: int
    street: Street
    board: tuple[Card, ...]
    second_board: tuple[Card, ...] | None
    pot: int
    pots: tuple[Pot, ...]
    seats: list[HandSeat]
    turn: int
    to_act: int | None
    deadline: datetime | None
    bank_starts_at: datetime | None
    started_at: datetime | None
    last_event_id: int
    posts: list[Post]
    actions: list[Action]
    legal_actions: Sequence[LegalAction]
    you: OwnHand | None
    result: Result | None

    def seat(self, number: int) -> HandSeat:
        for seat in self.seats:
            if seat.seat == number:
                return seat
        raise KeyError(f"Seat {number} was not dealt in.")

    def pot_for(self, own: HandSeat, call: int) -> int:
        """What a player who calls can win: dead chips, and from each seat up to their own stake."""
        stake = own.committed - own.dead + call
        return sum([min(seat.committed - seat.dead, stake) + seat.dead for seat in self.seats])


def view_hand(
    hand: Hand | HandRecord,
    viewer: str | None,
    table_id: str = "",
    deadline: datetime | None = None,
    bank_starts_at: datetime | None = None,
) -> HandView:
    """Only a live `Hand` offers legal actions; a record is the past."""
    record = hand.record if isinstance(hand, Hand) else hand
    shown = [shown.seat for shown in record.result.showdown] if record.result else ()
    own = record.seat_of(viewer)
    on_turn = own is not None and own.seat == record.to_act
    return HandView(
        table_id=table_id,
        number=record.number,
        status="complete" if record.complete else "in_progress",
        structure=record.stakes.structure,
        small_blind=record.stakes.small_blind,
        big_blind=record.stakes.big_blind,
        ante=record.stakes.ante,
        ante_by=record.stakes.ante_by,
        level=record.stakes.level,
        button=record.button,
        street=record.street,
        board=record.board,
        second_board=record.second_board,
        pot=record.pot,
        pots=record.pots,
        seats=[
            replace(seat)
            if seat is own or number in shown or len(seat.shown) == 2
            else replace(seat, cards=None)
            for number, seat in record.seats.items()
        ],
        turn=len(record.actions),
        to_act=record.to_act,
        deadline=deadline,
        bank_starts_at=bank_starts_at,
        started_at=record.started_at,
        last_event_id=record.last_event_id,
        posts=record.posts.copy(),
        actions=record.actions.copy(),
        legal_actions=hand.legal_actions() if on_turn and isinstance(hand, Hand) else [],
        you=_own_hand(hand, own, record.board) if own else None,
        result=record.result,
    )


def _own_hand(hand: Hand | HandRecord, own: HandSeat, board: tuple[Card, ...]) -> OwnHand:
    cards = own.cards or ()
    if own.style or isinstance(hand, HandRecord):  # only a person in a live hand has intents
        return OwnHand(own.seat, cards, board)
    return OwnHand(
        own.seat, cards, board, hand.intent_of(own.seat), hand.intents_on_offer(own.seat)
    )
