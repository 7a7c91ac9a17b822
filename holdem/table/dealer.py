"""A cash table: who may do what, and what happens between hands."""

from datetime import datetime
from random import Random
from typing import Self

from msgspec import Struct, field

from holdem import errors, events
from holdem.chance import chance, new_id
from holdem.hand.actions import Check, Move
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import clockwise
from holdem.players import Player
from holdem.table.rotation import Rotation, button_after
from holdem.table.script import Script, by_seat
from holdem.table.seating import Seat, Seating
from holdem.table.settings import Options, Settings
from holdem.table.timer import Timer

# How long a hand waits on a player before removing them folds them.
PATIENCE_SECONDS = 60
# With no clock and no host to help, anyone seated may remove them after this long.
GUEST_PATIENCE_SECONDS = 300
TIMEOUTS_TO_SIT_OUT = 2


class Table(Struct):
    """Each command takes the id of the player who gives it, and either succeeds whole or raises
    a `Refusal`. A table holds every secret, so show it to players through `view_table`.
    """

    id: str
    settings: Settings
    host_id: str
    invite: str
    seating: Seating
    hand: Hand | None = None  # the latest, complete or not
    rotation: Rotation = field(default_factory=Rotation)
    timer: Timer = field(default_factory=Timer)
    closed_reason: events.ClosedReason | None = None
    last_event_id: int = 0

    @classmethod
    def open(cls, player_id: str, name: str, options: Options | None = None) -> Self:
        """Open a table with its host in seat 0 and computer players in the highest seats."""
        settings = Settings.of(options or Options())
        seating = Seating(settings.size, settings.starting_stack)
        table = cls(new_id(), settings, player_id, new_id(), seating)
        table.join(player_id, name)
        for number, style in enumerate(settings.bot_styles, settings.size - settings.bots):
            seating.add_bot(number, style, table.chance(f"bot {number}"))
        return table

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
        return between_hands and _enough(self.seating.next_players({}))

    def can_rebuy(self, seat: Seat) -> bool:
        if self.closed_reason or not self.settings.rebuys or seat.leaving:
            return False
        # In a hand, nobody knows yet what the stack will be.
        return bool(self.live_hand) or seat.stack < self.settings.starting_stack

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

    def join(self, player_id: str, name: str, seat: int | None = None) -> None:
        """Sit down, to be dealt into the next hand. Checking the invite is the caller's job."""
        self._require_open()
        bots_give_way = self.settings.visibility == "private" and not self.live_hand
        self.seating.join(Player(player_id, name, None), seat, bots_give_way)
        self._settle()

    def sit_out(self, player_id: str, seat: int, sitting_out: bool = True) -> None:
        own = self._own_seat(player_id, seat)
        if own.sitting_out != sitting_out:
            own.sitting_out, own.timeouts = sitting_out, 0
            self.seating.announce(own, "sat_out" if sitting_out else "sat_in")

    def rebuy(self, player_id: str, seat: int) -> None:
        own = self._own_seat(player_id, seat)
        if not self.settings.rebuys:
            raise errors.RebuyNotAllowed("This table was opened without `rebuys`.")
        if not self.can_rebuy(own):
            why = "are leaving" if own.leaving else "have the starting stack or more"
            raise errors.RebuyNotAllowed(f"You {why}, so there is nothing to top up.")
        if not self.live_hand:
            self.seating.top_up(own)
        elif not own.rebuy_pending:
            own.rebuy_pending = True
            self.seating.announce(own, "rebuy_pending")

    def leave(self, player_id: str, seat: int, now: datetime | None = None) -> None:
        """Leave one's own seat, or remove the player in another.

        `now` tells how long the hand has waited on them; without it, it has not waited at all.
        """
        target = self.seating.at(seat)
        own = target.player_id == player_id
        timed = target is self.to_act and self._timer_is_current
        waited = self.timer.waited(now) if now and timed else 0
        if not own and not self._may_remove(player_id, target, waited):
            raise errors.Forbidden("Only the host may remove another player.")
        self._require_open()
        announced = target.leaving
        target.departure = "left" if own else target.departure or "removed"
        if not self.live_hand or not self.live_hand.record.seat_of(target.player_id):
            self.seating.vacate(target, target.departure)
        elif not announced:
            self.seating.announce(target, "leaving")
        if self.live_hand and not own and waited >= PATIENCE_SECONDS:
            self.live_hand.act(Move("fold"), timed_out=True)
        self._settle()

    def close(self, player_id: str) -> None:
        if player_id != self.host_id:
            raise errors.Forbidden("Only the host may close the table.")
        self._require_open()
        self._require_between_hands()
        self._close("host")

    def deal(self, player_id: str, script: Script | None = None, number: int | None = None) -> None:
        """Deal the next hand. With `number`, only if that is the hand that comes next."""
        self._require_seat(player_id)
        if script and not self.settings.sandbox:
            raise errors.Forbidden("Only a table opened with `sandbox` takes a scripted deal.")
        if script and player_id != self.host_id:
            raise errors.Forbidden("Only the host may script a deal.")
        self._require_open()
        if number not in (None, self.hands_dealt + 1):
            raise errors.StaleTurn(f"The next hand is {self.hands_dealt + 1}, not {number}.")
        self._require_between_hands()
        self._deal(script or Script())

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
        self._settle()

    def tick(self, now: datetime) -> None:
        """Do what is due by `now`, if anything: act for a player who is out of time, or deal."""
        if self.timer.due is None or now < self.timer.due or not self._timer_is_current:
            return
        hand, seat = self.live_hand, self.to_act
        if hand is None or seat is None:
            self._deal(Script())
            return
        out_of_patience = seat.leaving and self.timer.waited(now) >= PATIENCE_SECONDS
        free = Check() in hand.legal_actions() and not out_of_patience
        hand.act(Move("check" if free else "fold"), timed_out=True)
        self._collect(hand)
        seat.timeouts += 1
        if seat.timeouts >= TIMEOUTS_TO_SIT_OUT and not seat.sitting_out:
            seat.sitting_out = True
            self.seating.announce(seat, "timed_out")
        self._settle()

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
        if self.settings.auto_deal_seconds is not None and self.can_deal:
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

    def _may_remove(self, player_id: str, target: Seat, waited: float) -> bool:
        if self.seating.find(player_id) is None:
            return False  # even the host, who keeps the title while there is nobody to take it
        if player_id == self.host_id:
            return True
        # The host may be absent too, and nobody may block a table for good.
        patience = PATIENCE_SECONDS if target.player_id == self.host_id else GUEST_PATIENCE_SECONDS
        return self.timer.due is None and waited >= patience

    def _deal(self, script: Script) -> None:
        seating, stacks = self.seating, by_seat(script.stacks)
        script.check_seats(seating.size, seating.by_number)
        dealt_in = seating.next_players(stacks)
        script.check_players(dealt_in)
        if not _enough(dealt_in):
            raise errors.NotEnoughPlayers(
                "A hand needs two players who have chips and are not sitting out, "
                "one of them a person."
            )
        for number, seat in seating.by_number.items():
            if number in stacks:
                seat.stack = stacks[number]
                seating.announce(seat, "scripted")
            elif seat.kind == "bot" and not seat.stack:
                seating.replace_bot(seat, self.chance(f"replacement {number}"))
        players = {number: seating.at(number) for number in dealt_in}
        self.hand = Hand.start(
            self.rotation.stakes(self.settings),
            players,
            {number: seat.stack for number, seat in players.items()},
            self._button(players) if script.button is None else script.button,
            Deal.shuffled(
                list(players), self.chance("deck"), by_seat(script.hole_cards), script.board
            ),
            self.hands_dealt + 1,
        )
        self.rotation.count_hand(self.settings, len(players))
        self._settle()

    def _button(self, players: dict[int, Seat]) -> int:
        if self.hand:
            return button_after(self.hand.record, players)
        return clockwise(players, after=self._require_seat(self.host_id).seat - 1)[0]

    def _settle(self) -> None:
        """Everything that follows from a change by itself."""
        if hand := self.hand:
            while (seat := self.to_act) and seat.departure == "left":
                hand.act(Move("fold"))
            self._collect(hand)
        if not self.live_hand:
            self.seating.catch_up()
        staying = [seat.player_id for seat in self.seating.people if not seat.leaving]
        if staying and self.host_id not in staying:
            self.host_id = staying[0]
            self.seating.outbox.append(events.HostChanged(self.host_id))
        if not self.live_hand:
            self._close_if_over()

    def _collect(self, hand: Hand) -> None:
        """Take over the hand's new events, and the stacks that they leave."""
        if hand.outbox:
            self.seating.outbox += hand.outbox
            hand.outbox = []
            self.seating.follow(hand.record)

    def _close_if_over(self) -> None:
        people = self.seating.people
        can_come_back = self.settings.rebuys or self.settings.sandbox
        if not people:
            self._close("everyone_left")
        elif not can_come_back and not any(seat.stack for seat in people):
            self._close("out_of_chips")

    def _close(self, reason: events.ClosedReason) -> None:
        self.closed_reason = reason
        self.seating.outbox.append(events.TableClosed(reason))


def _enough(players: dict[int, Seat]) -> bool:
    return len(players) >= 2 and any(seat.kind == "human" for seat in players.values())
