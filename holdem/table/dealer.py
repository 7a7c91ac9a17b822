"""The commands that both kinds of table take: dealing, acting, sitting out and chat."""

from collections.abc import Sequence
from datetime import datetime
from typing import final

from msgspec.structs import replace

from holdem import errors
from holdem.events import number_events
from holdem.hand.actions import Call, Check, Move, Street
from holdem.hand.hand import Hand
from holdem.hand.intents import Intent
from holdem.table import clocks, dealing, events, shows
from holdem.table.script import Script
from holdem.table.seating import Seat
from holdem.table.state import TableState

TIMEOUTS_TO_SIT_OUT = 2


class Dealer(TableState, kw_only=True):
    def sit_out(self, player_id: str, seat: int, sitting_out: bool = True) -> None:
        own = self.own_seat(player_id, seat)
        if own.sitting_out != sitting_out:
            own.sitting_out = sitting_out
            self._note_present(own)
            self.seating.announce(own, "sat_out" if sitting_out else "sat_in")
        if hand := self.live_hand:
            self._advance(hand)

    def choose(self, player_id: str, seat: int, **choices: bool) -> None:
        """Set any of `straddle`, `muck`, `run_it_twice` and `wait_for_big_blind`."""
        own = self.own_seat(player_id, seat)
        own.choices = replace(own.choices, **choices)
        if hand := self.live_hand:
            hand.wishes = dealing.wishes(self)

    def move(self, player_id: str, seat: int, to: int) -> None:
        self.own_seat(player_id, seat)
        raise errors.NotACashTable("In a tournament the seats are drawn.")

    def rename(self, player_id: str, name: str, namesake: int | None = None) -> None:
        """A hand keeps the names that it was dealt with. A tournament gives the `namesake`."""
        own = self.require_seat(player_id)
        self.require_open()
        if own.name != name:
            own.name = name
            own.namesake = namesake or self.seating.namesake_number(player_id, name)
            self.seating.announce(own, "renamed")

    def deal(self, player_id: str, script: Script | None = None, number: int | None = None) -> None:
        """Deal the next hand. With `number`, only if that is the hand that comes next."""
        self.require_right_to_deal(player_id, script)
        self.require_open()
        if number not in (None, self.hands_dealt + 1):
            raise errors.StaleTurn(f"The next hand is {self.hands_dealt + 1}, not {number}.")
        self.require_between_hands()
        if self.paused:
            raise errors.TablePaused("The table is paused. It has to be resumed first.")
        if self.held:
            raise errors.TableWaiting("This table is waiting for others. Wait for `can_deal`.")
        self.deal_now(script)
        self.unattended = 0

    def deal_now(self, script: Script | None = None) -> None:
        """As `deal`, but with no check of who asks: it is for a clock or a tournament."""
        self._advance(dealing.start_hand(self, script or Script()))

    @final
    def act(
        self,
        player_id: str,
        move: Move,
        number: int | None = None,
        turn: int | None = None,
        price: int | None = None,
    ) -> None:
        """Act in a hand, the latest by default. With `turn`, only if it is still at that turn.

        With `price`, only if a call still adds that many chips.
        """
        seat, hand = self._in_hand(player_id, number, turn)
        if hand.to_act != seat.seat:
            raise errors.NotYourTurn(f"It is seat {hand.to_act}'s turn. Wait for yours.")
        if price is not None:
            owed = sum(each.amount for each in hand.legal_actions() if isinstance(each, Call))
            if owed != price:
                raise errors.PriceChanged(f"It now costs {owed} to stay in, not {price}.")
        hand.act(move)
        self._note_present(seat)
        self._advance(hand)

    def intend(
        self,
        player_id: str,
        intent: Intent | None,
        number: int | None = None,
        street: Street | None = None,
    ) -> None:
        """Say what to do when one's turn comes, or with None take that back. It makes no event.

        With `street`, only if the hand is still in that betting round.
        """
        seat, hand = self._in_hand(player_id, number)
        if street not in (None, hand.record.street):
            raise errors.StaleTurn(f"The betting round is now `{hand.record.street}`.")
        if hand.record.seat_of(player_id) is None:
            raise errors.Forbidden(f"You were not dealt into hand {hand.record.number}.")
        hand.intend(seat.seat, intent)
        self._note_present(seat)
        self._advance(hand)

    def show(self, player_id: str, cards: Sequence[str] = (), number: int | None = None) -> None:
        """Show one or both of one's cards from a hand that has ended; by default both."""
        shows.show(self, player_id, cards, self.find_hand(number))

    def say(self, player_id: str, text: str) -> None:
        seat = self.require_seat(player_id)
        if seat.banned:
            raise errors.Forbidden("You have been banned from this table.")
        self.require_open()
        if not self.settings.chat:
            raise errors.ChatOff("This table has `chat` off.")
        self.emit(events.MessagePosted(seat.seat, player_id, seat.name, text))

    def tick(self, now: datetime) -> None:
        """Do what is due by `now`, if anything: act for a player who is out of time, or deal."""
        due = self.timer.due
        if due is None or now < due or self.paused or not clocks.is_current(self):
            return
        hand, seat = self.live_hand, self.to_act
        if hand is None or seat is None:
            self.deal_now()
            self.unattended += 1
            return
        has_stalled = seat.leaving and self.timer.waited(now) >= clocks.STALL_SECONDS
        free = Check() in hand.legal_actions() and not has_stalled
        hand.act(Move("check" if free else "fold"), timed_out=True)
        self._collect(hand)
        seat.timeouts += 1
        if seat.timeouts >= TIMEOUTS_TO_SIT_OUT and not seat.sitting_out:
            seat.sitting_out = True
            self.seating.announce(seat, "timed_out")
        self._advance(hand)

    def force_close(self) -> None:
        """The operator closes the table. In a live hand, each player checks or folds in turn."""
        while hand := self.live_hand:
            hand.act(Move("check" if Check() in hand.legal_actions() else "fold"), timed_out=True)
            self._advance(hand)
        if not self.closed_reason:  # it may have closed already, or with the hand's end
            self.mark_closed("operator")

    def publish(self, now: datetime) -> list[events.Event]:
        """Set the timer, and return the events since the last call, with their ids and time."""
        clocks.set_timer(self, now)
        self.admin_id = None
        if self.closed_reason and not self.ended_at:
            self.ended_at = now
        published, self.seating.outbox = self.seating.outbox, []
        self.last_event_id = number_events(published, self.last_event_id, now)
        for event in published:
            if self.hand and event.hand == self.hand.record.number:
                self.hand.record.stamp(event)
        return published

    def _in_hand(
        self, player_id: str, number: int | None, turn: int | None = None
    ) -> tuple[Seat, Hand]:
        number = self.find_hand(number)
        seat = self.require_seat(player_id)
        self.require_open()
        hand = self.hand if number == self.hands_dealt else None
        if turn is not None and (hand is None or turn != len(hand.record.actions)):
            raise errors.StaleTurn(f"Hand {number} is not at turn {turn}. Read the table again.")
        if hand is None or hand.to_act is None:
            raise errors.HandComplete(f"Hand {number} is over. Deal, or act in the current hand.")
        return seat, hand

    def _note_present(self, seat: Seat) -> None:
        seat.timeouts = 0
        if seat.kind == "human":
            self.unattended = 0

    def _advance_after_removal(self, hand: Hand, seat: Seat, now: datetime | None) -> None:
        """A removed player finishes the hand, so that nobody can take a pot by removing them."""
        if clocks.waited_for(self, seat, now) >= clocks.STALL_SECONDS:
            hand.act(Move("fold"), timed_out=True)
        self._advance(hand)

    def _advance(self, hand: Hand) -> None:
        """After each change to a live hand: play any automatic moves, and settle it if it ends."""
        while move := self._automatic_move(hand):
            hand.act(move)
        self._collect(hand)
        if hand.record.complete:
            self.dealt_under, self.last_holdings = None, {}
            self.seating.count(hand.record)
            self.after_hand()

    def _automatic_move(self, hand: Hand) -> Move | None:
        seat = self.to_act
        return Move("fold") if seat and self.auto_folds(seat) else hand.intended_move()

    def _collect(self, hand: Hand) -> None:
        """Take over the hand's new events, and the stacks that they leave."""
        self.seating.outbox += hand.outbox
        hand.outbox = []
        self.seating.follow(hand.record)
