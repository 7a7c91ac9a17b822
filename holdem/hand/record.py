"""A hand's state, added up from its events.

Nothing here judges: a record only adds up what happened. The live hand and a hand replayed
years later go through the same code, so a change to a rule never changes history.
"""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, Literal, Self, TypeAlias

from msgspec import Struct

from holdem.cards import Card
from holdem.errors import NotFound
from holdem.events import BaseEvent
from holdem.hand import events
from holdem.hand.actions import BOARD_SIZES, STREETS, Action, Street
from holdem.hand.positions import Position
from holdem.hand.posts import Post
from holdem.hand.pots import AwardedPot, Pot, Share, gather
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
    dead: int = 0  # the part of `committed` that was posted dead
    shown: tuple[Card, ...] = ()  # by choice, after the hand

    def put_in(self, chips: int, all_in: bool) -> None:
        self.stack -= chips
        self.committed += chips
        if all_in:
            self.status = "all_in"


class ShownHand(Struct, frozen=True):
    seat: int
    cards: tuple[Card, ...]
    best_hand: BestHand
    second_best_hand: BestHand | None = None


class Result(Struct):
    showdown: list[ShownHand] = []
    returned: Share | None = None
    pots: list[AwardedPot] = []
    mucked: list[int] = []


class HandRecord(Struct):
    number: int
    stakes: Stakes
    button: int
    seats: dict[int, HandSeat]  # in order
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
    second_board: tuple[Card, ...] | None = None

    @classmethod
    def start(cls, event: events.HandStarted) -> Self:
        blinds = event.small_blind, event.big_blind
        stakes = Stakes(event.structure, *blinds, event.ante, event.ante_by, event.level)
        seats = {
            s.seat: HandSeat(s.player_id, s.name, s.style, s.seat, s.position, s.stack, s.stack)
            for s in event.seats
        }
        return cls(event.hand or 0, stakes, event.button, seats)

    @property
    def big_blind(self) -> HandSeat:
        return next(seat for seat in self.seats.values() if seat.position == "big_blind")

    @property
    def streets_run_out(self) -> int:
        """Those that were dealt with no betting left to do."""
        last_played = self.actions[-1].street if self.actions else "preflop"
        return STREETS.index(self.street) - STREETS.index(last_played) if self.complete else 0

    def seat_of(self, player_id: str | None) -> HandSeat | None:
        for seat in self.seats.values():
            if seat.player_id == player_id:
                return seat
        return None

    def active(self, after: int) -> list[int]:
        """The seats that can still bet, starting left of `after`."""
        first: list[int] = []
        last: list[int] = []
        for n, seat in self.seats.items():
            if seat.status == "active":
                (first if n > after else last).append(n)
        return first + last

    def live(self) -> list[int]:
        """The seats that have not folded."""
        return [n for n, seat in self.seats.items() if seat.status != "folded"]

    def staked(self) -> dict[int, int]:
        """By seat, the chips that an opponent has to match in order to win them."""
        return {n: seat.committed - seat.dead for n, seat in self.seats.items()}

    def gathered(self) -> tuple[Pot, ...]:
        """The pots that the chips make, once a round's betting is over."""
        live, levels = [], set()
        for n, seat in self.seats.items():
            if seat.status != "folded":
                live.append(n)
                levels.add(seat.committed - seat.dead)
        if len(levels) == 1:  # nobody is in for less, so there is no side pot
            return (Pot(self.pot, tuple(live)),)
        staked = self.staked()
        return gather(staked, live, dead=self.pot - sum(staked.values()))

    def apply(self, event: BaseEvent) -> None:
        if add := _ADDED_BY.get(type(event)):
            add(self, event)

    def stamp(self, event: BaseEvent) -> None:
        """Note the id and time that one of this hand's events was published with."""
        self.started_at = self.started_at or event.at
        self.last_event_id = event.id

    def add_post(self, post: Post) -> None:
        seat = self.seats[post.seat]
        seat.put_in(post.amount, post.all_in)
        if post.live:
            seat.bet += post.amount
        elif post.dead:
            seat.dead += post.amount
        self.pot += post.amount
        self.posts.append(post)

    def add_action(self, action: Action) -> None:
        self.actions.append(action)
        if action.amount:
            seat = self.seats[action.seat]
            seat.put_in(action.amount, action.all_in)
            seat.bet = action.to
            self.pot += action.amount
        elif action.type == "fold":
            self.seats[action.seat].status = "folded"
            if self.pots:
                self.pots = tuple([pot.without(action.seat) for pot in self.pots])

    def _deal_hole_cards(self, event: events.HoleCardsDealt) -> None:
        self.seats[event.seat].cards = event.cards

    def _deal_board(self, event: events.BoardDealt) -> None:
        self.street = event.street
        self.board += event.cards
        self._gather(event.pots)

    def _deal_second_board(self, event: events.SecondBoardDealt) -> None:
        before = BOARD_SIZES[event.street] - len(event.cards)
        self.second_board = (self.second_board or self.board)[:before] + event.cards

    def _return_bet(self, event: events.BetReturned) -> None:
        self.seats[event.seat].put_in(-event.amount, all_in=False)
        self.pot -= event.amount
        self._result().returned = Share(event.seat, event.amount)

    def _show_hand(self, event: events.HandShown) -> None:
        shown = ShownHand(event.seat, event.cards, event.best_hand, event.second_best_hand)
        self._result().showdown.append(shown)

    def _muck(self, event: events.HandMucked) -> None:
        self._result().mucked.append(event.seat)

    def _award(self, event: events.PotAwarded) -> None:
        pot = AwardedPot(event.amount, event.seats, event.winners, event.board)
        self._result().pots.append(pot)

    def _complete(self, event: events.HandCompleted) -> None:
        whole: dict[tuple[int, ...], int] = {}  # a pot is paid in a part for each board
        for pot in self._result().pots:
            whole[pot.seats] = whole.get(pot.seats, 0) + pot.amount
        self._gather(tuple([Pot(amount, seats) for seats, amount in whole.items()]))
        for final in event.seats:
            self.seats[final.seat].stack = final.stack
        self.to_act = None
        self.complete = True

    def _show_cards(self, event: events.CardsShown) -> None:
        self.seats[event.seat].shown += event.cards

    def _gather(self, pots: tuple[Pot, ...]) -> None:
        self.pots = pots
        for seat in self.seats.values():
            seat.bet = 0

    def _result(self) -> Result:
        if self.result is None:
            self.result = Result()
        return self.result


# Any other event leaves the record as it is.
_ADDED_BY: dict[type[BaseEvent], Callable[[HandRecord, Any], None]] = {
    events.ForcedBetPosted: lambda record, event: record.add_post(event.post),
    events.HoleCardsDealt: HandRecord._deal_hole_cards,
    events.PlayerActed: lambda record, event: record.add_action(event.action),
    events.BoardDealt: HandRecord._deal_board,
    events.SecondBoardDealt: HandRecord._deal_second_board,
    events.BetReturned: HandRecord._return_bet,
    events.HandShown: HandRecord._show_hand,
    events.HandMucked: HandRecord._muck,
    events.PotAwarded: HandRecord._award,
    events.HandCompleted: HandRecord._complete,
    events.CardsShown: HandRecord._show_cards,
}


def replay(hand_events: Iterable[BaseEvent], turn: int | None = None) -> HandRecord:
    """Rebuild one hand from its events: whole, or as it stood after `turn` actions."""
    remaining = iter(hand_events)
    start = next(remaining, None)
    if not isinstance(start, events.HandStarted):
        raise ValueError("A hand's events begin with hand_started.")
    record = HandRecord.start(start)
    record.stamp(start)
    for event in remaining:
        if isinstance(event, events.PlayerActed) and event.action.turn == turn:
            record.to_act = event.action.seat if event.to_act is None else event.to_act
            break
        record.apply(event)
        record.stamp(event)
    if turn is not None and turn > (last := len(record.actions)):
        raise NotFound(f"Hand {record.number} has turns 0 to {last}, and no turn {turn}.")
    return record
