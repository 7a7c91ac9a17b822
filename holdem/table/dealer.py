"""The dealer of any table: hands one after another, whose turn it is, and the clock.

Who may sit, where chips come from and when the game ends are a policy's business. A policy is a
subclass, which answers the few questions at the end of this file. `cash.Table` is one.
"""

from collections.abc import Mapping
from datetime import datetime
from random import Random

from msgspec import Struct, field

from holdem import errors
from holdem.chance import chance
from holdem.hand.actions import Check, Move
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.posts import antes_and_blinds
from holdem.table import events
from holdem.table.rotation import Rotation, button_after
from holdem.table.script import Script, by_seat
from holdem.table.seating import Seat, Seating
from holdem.table.settings import Settings
from holdem.table.timer import Timer

# How long a hand waits on a player before removing them folds them.
PATIENCE_SECONDS = 60
TIMEOUTS_TO_SIT_OUT = 2
# A person who is always all-in is never asked, and so never times out. Without this limit a table
# that they walked away from would deal for ever.
UNATTENDED_HANDS = 50


class Dealer(Struct, kw_only=True):
    id: str
    settings: Settings
    seating: Seating
    hand: Hand | None = None  # the latest, complete or not
    rotation: Rotation = field(default_factory=Rotation)
    timer: Timer = field(default_factory=Timer)
    closed_reason: events.ClosedReason | None = None
    last_event_id: int = 0
    unattended: int = 0  # hands that dealt themselves since a person last gave a command

    @property
    def hands_dealt(self) -> int:
        return self.hand.record.number if self.hand else 0

    @property
    def live_hand(self) -> Hand | None:
        return self.hand if self.hand and not self.hand.record.complete else None

    @property
    def to_act(self) -> Seat | None:
        seat = self.hand.to_act if self.hand else None
        return None if seat is None else self.seating.at(seat)

    @property
    def can_deal(self) -> bool:
        between_hands = not (self.closed_reason or self.live_hand)
        return between_hands and self._makes_a_game(self._next_players({}))

    def chance(self, purpose: str) -> Random:
        """The random source for one draw at this point in the game."""
        turn = len(self.live_hand.record.actions) if self.live_hand else 0
        return chance(self.settings.seed, self.hands_dealt, turn, purpose)

    def find_hand(self, number: int | None) -> int:
        """The number of a hand that has been dealt; None asks for the latest."""
        if not self.hands_dealt:
            raise errors.NotFound("No hand has been dealt at this table yet. Deal one first.")
        if number is not None and not 1 <= number <= self.hands_dealt:
            raise errors.NotFound(f"There is no hand {number}. The latest is {self.hands_dealt}.")
        return number or self.hands_dealt

    def sit_out(self, player_id: str, seat: int, sitting_out: bool = True) -> None:
        own = self._own_seat(player_id, seat)
        if own.sitting_out != sitting_out:
            own.sitting_out, own.timeouts = sitting_out, 0
            self.seating.announce(own, "sat_out" if sitting_out else "sat_in")

    def deal(self, player_id: str, script: Script | None = None, number: int | None = None) -> None:
        """Deal the next hand. With `number`, only if that is the hand that comes next."""
        self._require_right_to_deal(player_id, script)
        self._require_open()
        if number not in (None, self.hands_dealt + 1):
            raise errors.StaleTurn(f"The next hand is {self.hands_dealt + 1}, not {number}.")
        self._require_between_hands()
        self._deal(script or Script())
        self.unattended = 0

    def act(
        self, player_id: str, move: Move, number: int | None = None, turn: int | None = None
    ) -> None:
        """Act in a hand, the latest by default. With `turn`, only if it is still at that turn."""
        number = self.find_hand(number)
        seat = self._require_seat(player_id)
        self._require_open()
        hand = self.hand if number == self.hands_dealt else None
        if turn is not None and (hand is None or turn != len(hand.record.actions)):
            raise errors.StaleTurn(f"Hand {number} is not at turn {turn}. Read the table again.")
        if hand is None or hand.to_act is None:
            raise errors.HandComplete(f"Hand {number} is over. Deal, or act in the current hand.")
        if hand.to_act != seat.seat:
            raise errors.NotYourTurn(f"It is seat {hand.to_act}'s turn. Wait for yours.")
        hand.act(move)
        seat.timeouts = 0
        if seat.kind == "human":
            self.unattended = 0
        self._follow(hand)

    def tick(self, now: datetime) -> None:
        """Do what is due by `now`, if anything: act for a player who is out of time, or deal."""
        if self.timer.due is None or now < self.timer.due or not self._timer_is_current:
            return
        hand, seat = self.live_hand, self.to_act
        if hand is None or seat is None:
            self._deal(Script())
            self.unattended += 1
            return
        out_of_patience = seat.leaving and self.timer.waited(now) >= PATIENCE_SECONDS
        free = Check() in hand.legal_actions() and not out_of_patience
        hand.act(Move("check" if free else "fold"), timed_out=True)
        self._collect(hand)
        seat.timeouts += 1
        if seat.timeouts >= TIMEOUTS_TO_SIT_OUT and not seat.sitting_out:
            seat.sitting_out = True
            self.seating.announce(seat, "timed_out")
        self._follow(hand)

    def publish(self, now: datetime) -> list[events.Event]:
        """Number and hand over the events since the last call, and wind the timer."""
        published, self.seating.outbox = self.seating.outbox, []
        for event in published:
            self.last_event_id += 1
            event.id, event.at = self.last_event_id, now
            if self.hand and event.hand == self.hand.record.number:
                self.hand.record.stamp(event)
        self.timer.wind(*self._waiting_for(), now)
        return published

    @property
    def _timer_is_current(self) -> bool:
        """Until the next `publish`, the timer may still be counting a turn that has been played."""
        waiting_for, _ = self._waiting_for()
        return self.timer.waiting_for == waiting_for

    def _waiting_for(self) -> tuple[str | None, int | None]:
        if (hand := self.live_hand) and (seat := self.to_act):
            seconds = self.settings.turn_seconds
            if seat.leaving:
                seconds = min(seconds or PATIENCE_SECONDS, PATIENCE_SECONDS)
            return f"hand {hand.record.number}, turn {len(hand.record.actions)}", seconds
        attended = self.unattended < UNATTENDED_HANDS
        if self.settings.auto_deal_seconds is not None and attended and self.can_deal:
            return f"hand {self.hands_dealt + 1}", self.settings.auto_deal_seconds
        return None, None

    def _require_open(self) -> None:
        if self.closed_reason:
            raise errors.TableClosed(f"This table is closed ({self.closed_reason}). Open another.")

    def _require_between_hands(self) -> None:
        if self.live_hand:
            raise errors.HandInProgress(f"Hand {self.hands_dealt} is not over. Finish it first.")

    def _require_seat(self, player_id: str) -> Seat:
        if seat := self.seating.find(player_id):
            return seat
        raise errors.Forbidden("You have no seat at this table. Take one first.")

    def _own_seat(self, player_id: str, number: int) -> Seat:
        seat = self.seating.at(number)
        if seat.player_id != player_id:
            raise errors.Forbidden(f"Seat {number} is not yours.")
        self._require_open()
        return seat

    def _deal(self, script: Script) -> None:
        seating, stacks = self.seating, by_seat(script.stacks)
        script.check_seats(seating.size, seating.by_number)
        dealt_in = self._next_players(stacks)
        script.check_players(dealt_in)
        if not self._makes_a_game(dealt_in):
            raise errors.NotEnoughPlayers(
                "A hand needs two players who have chips and are not sitting out, "
                "one of them a person."
            )
        for number, seat in seating.by_number.items():
            if number in stacks:
                seat.stack = stacks[number]
                seating.announce(seat, "scripted")
            else:
                self._before_deal(seat)
        players = {number: seating.at(number) for number in dealt_in}
        stakes = self.rotation.stakes(self.settings)
        button = self._button(players) if script.button is None else script.button
        deck = self.chance("deck")
        self.hand = Hand.start(
            stakes,
            players,
            {number: seat.stack for number, seat in players.items()},
            button,
            antes_and_blinds(stakes, players, button),
            Deal.shuffled(list(players), deck, by_seat(script.hole_cards), script.board),
            self.hands_dealt + 1,
        )
        self.rotation.count_hand(self.settings, len(players))
        self._follow(self.hand)

    def _button(self, players: Mapping[int, Seat]) -> int:
        return button_after(self.hand.record, players) if self.hand else self._first_button(players)

    def _follow(self, hand: Hand) -> None:
        """Called after each change to a hand that was live, so its end is settled exactly once."""
        while (seat := self.to_act) and seat.departure == "left":
            hand.act(Move("fold"))
        self._collect(hand)
        if hand.record.complete:
            self.seating.count(hand.record)
            self._after_hand()

    def _collect(self, hand: Hand) -> None:
        """Take over the hand's new events, and the stacks that they leave."""
        self.seating.outbox += hand.outbox
        hand.outbox = []
        self.seating.follow(hand.record)

    def _close(self, reason: events.ClosedReason) -> None:
        self.closed_reason = reason
        self.seating.outbox.append(events.TableClosed(reason))

    # What a policy decides.

    def _require_right_to_deal(self, player_id: str, script: Script | None) -> None:
        raise NotImplementedError

    def _next_players(self, stacks: Mapping[int, int]) -> dict[int, Seat]:
        """Who would be dealt in, if a script gave some seats `stacks`."""
        raise NotImplementedError

    def _makes_a_game(self, players: Mapping[int, Seat]) -> bool:
        raise NotImplementedError

    def _first_button(self, players: Mapping[int, Seat]) -> int:
        raise NotImplementedError

    def _before_deal(self, seat: Seat) -> None:
        """A last chance to change a seat, once the deal is certain."""

    def _after_hand(self) -> None:
        """React to the hand that has just ended."""
