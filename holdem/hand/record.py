"""A hand as its events tell it.

Nothing here judges: a record only adds up what happened. The live hand and a hand drawn again
years later go through the same code, so a change to a rule never changes history.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal, Self, TypeAlias

from msgspec import Struct

from holdem import events
from holdem.cards import Card
from holdem.hand.actions import Action, Post, Street
from holdem.hand.positions import Position
from holdem.hand.pots import AwardedPot, Pot, Share
from holdem.hand.structures import Stakes
from holdem.players import Player
from holdem.ranking import BestHand

SeatStatus: TypeAlias = Literal["active", "folded", "all_in"]


class HandSeat(Player):
    seat: int
    position: Position
    starting_stack: int
    stack: int
    bet: int = 0  # in this round
    committed: int = 0  # in the whole hand, antes included
    status: SeatStatus = "active"
    cards: tuple[Card, ...] | None = None

    def put_in(self, chips: int, all_in: bool) -> None:
        self.stack -= chips
        self.committed += chips
        if all_in:
            self.status = "all_in"


class ShownHand(Struct, frozen=True):
    seat: int
    cards: tuple[Card, ...]
    best_hand: BestHand


class Result(Struct):
    showdown: list[ShownHand] = []
    returned: Share | None = None
    pots: list[AwardedPot] = []


class HandRecord(Struct):
    number: int
    stakes: Stakes
    button: int
    seats: dict[int, HandSeat]
    street: Street = "preflop"
    board: tuple[Card, ...] = ()
    pot: int = 0
    pots: tuple[Pot, ...] = ()
    posts: list[Post] = []
    actions: list[Action] = []
    to_act: int | None = None
    result: Result | None = None
    complete: bool = False
    started_at: datetime | None = None
    last_event_id: int = 0

    @classmethod
    def start(cls, event: events.HandStarted) -> Self:
        stakes = Stakes(event.structure, event.small_blind, event.big_blind, event.ante)
        seats = {
            s.seat: HandSeat(s.player_id, s.name, s.style, s.seat, s.position, s.stack, s.stack)
            for s in event.seats
        }
        return cls(event.hand or 0, stakes, event.button, seats)

    def seat_of(self, player_id: str | None) -> HandSeat | None:
        for seat in self.seats.values():
            if seat.player_id == player_id:
                return seat
        return None

    def apply(self, event: events.Event) -> None:
        match event:
            case events.PlayerActed():
                self._act(event.action)
            case events.HoleCardsDealt():
                self.seats[event.seat].cards = event.cards
            case events.ForcedBetPosted():
                self._post(event.post)
            case events.BoardDealt():
                self.street = event.street
                self.board += event.cards
                self._gather(event.pots)
            case events.BetReturned():
                self.seats[event.seat].put_in(-event.amount, all_in=False)
                self.pot -= event.amount
                self._result().returned = Share(event.seat, event.amount)
            case events.HandShown():
                self._result().showdown.append(ShownHand(event.seat, event.cards, event.best_hand))
            case events.PotAwarded():
                self._result().pots.append(AwardedPot(event.amount, event.seats, event.winners))
            case events.HandCompleted():
                self._complete(event.seats)

    def stamp(self, event: events.Event) -> None:
        """Note the id and time that one of this hand's events was published with."""
        self.started_at = self.started_at or event.at
        self.last_event_id = event.id

    def _post(self, post: Post) -> None:
        seat = self.seats[post.seat]
        seat.put_in(post.amount, post.all_in)
        if post.kind != "ante":
            seat.bet = post.amount
        self.pot += post.amount
        self.posts.append(post)

    def _act(self, action: Action) -> None:
        seat = self.seats[action.seat]
        if action.amount:
            seat.put_in(action.amount, action.all_in)
            seat.bet = action.to
            self.pot += action.amount
        elif action.type == "fold":
            seat.status = "folded"
            self.pots = tuple(
                Pot(pot.amount, tuple(other for other in pot.seats if other != action.seat))
                for pot in self.pots
            )
        self.actions.append(action)

    def _gather(self, pots: tuple[Pot, ...]) -> None:
        self.pots = pots
        for seat in self.seats.values():
            seat.bet = 0

    def _result(self) -> Result:
        self.result = self.result or Result()
        return self.result

    def _complete(self, stacks: list[events.FinalStack]) -> None:
        self._gather(tuple(Pot(pot.amount, pot.seats) for pot in self._result().pots))
        for final in stacks:
            self.seats[final.seat].stack = final.stack
        self.to_act = None
        self.complete = True


def replay(hand_events: Iterable[events.Event], turn: int | None = None) -> HandRecord:
    """Draw one hand from its events: whole, or as it stood after `turn` actions."""
    remaining = iter(hand_events)
    start = next(remaining, None)
    if not isinstance(start, events.HandStarted):
        raise ValueError("A hand's events begin with hand_started.")
    record = HandRecord.start(start)
    record.stamp(start)
    for event in remaining:
        if isinstance(event, events.PlayerActed) and event.action.turn == turn:
            record.to_act = event.action.seat
            break
        record.apply(event)
        record.stamp(event)
    return record
