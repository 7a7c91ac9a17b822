"""A cash table: coming and going, and what happens between hands."""

from collections.abc import Mapping
from datetime import datetime
from typing import Self

from holdem import errors
from holdem.hand.positions import clockwise
from holdem.randomness import new_id
from holdem.table import clocks, events, hosting
from holdem.table.cash import buy_ins
from holdem.table.dealer import Dealer
from holdem.table.script import Script
from holdem.table.seating import Seat, Seating
from holdem.table.settings import Options, Settings


class Table(Dealer, kw_only=True):
    """Each command takes the id of the player who gives it, and either succeeds whole or raises
    a `Refusal`. A table holds every secret, so show it to players through `view_table`.
    """

    counted: bool = False  # as it was fixed at the first deal

    @classmethod
    def open(cls, player_id: str, name: str, options: Options | None = None) -> Self:
        """Open a table with its host in seat 0 and computer players in the highest seats."""
        settings = Settings.of(options or Options())
        seating = Seating(settings.size)
        table = cls(
            id=new_id(), settings=settings, seating=seating, host_id=player_id, invite=new_id()
        )
        table.join(player_id, name)
        for number, style in enumerate(settings.bot_styles, settings.size - settings.bots):
            buy_ins.seat_bot(table, style, number, buy_in=None)
        return table

    def join(
        self, player_id: str, name: str, seat: int | None = None, buy_in: int | None = None
    ) -> None:
        """Sit down, to be dealt into the next hand. Checking the invite is the caller's job."""
        if (before := self.seating.former.get(player_id)) and before.banned:
            raise errors.Forbidden("You have been banned from this table.")
        self.require_open()
        buy_ins.seat_person(self, player_id, name, seat, buy_in)
        self._review_host_and_closing()

    def sit_out(self, player_id: str, seat: int, sitting_out: bool = True) -> None:
        """The host may sit anyone out, but can only bring a computer player back in."""
        target = self.seating.at(seat)
        if self.is_host(player_id) and (sitting_out or target.kind == "bot"):
            player_id = target.player_id
        super().sit_out(player_id, seat, sitting_out)

    def move(self, player_id: str, seat: int, to: int) -> None:
        """Change seats between hands. A blind that this puts off is owed in the next."""
        own = self.own_seat(player_id, seat)
        if to != seat:
            buy_ins.move(self, own, to)

    def rebuy(self, player_id: str, seat: int, amount: int | None = None) -> None:
        """Add so many chips or, by default, top up to the starting stack."""
        own = self.own_seat(player_id, seat)
        if not self.settings.rebuys:
            raise errors.RebuyNotAllowed("This table is played without `rebuys`.")
        if own.leaving or (amount is None and not self.can_rebuy(own)):
            why = "are leaving" if own.leaving else "have the starting stack or more"
            raise errors.RebuyNotAllowed(f"You {why}, so there is nothing to top up.")
        buy_ins.rebuy(self, own, amount)

    def leave(
        self, player_id: str, seat: int, now: datetime | None = None, ban: bool = False
    ) -> None:
        """Leave one's own seat, or remove the player in another.

        `now` tells how long the hand has waited on them; without it, it has not waited at all.
        """
        target = self.seating.at(seat)
        own = target.player_id == player_id
        is_stalled = bool(self.seating.find(player_id)) and clocks.is_stalled_by(self, target, now)
        hosting.require_right_to_remove(own, self.is_host(player_id), is_stalled, ban)
        self.require_open()
        if ban and not target.banned:
            target.banned, self.invite = True, new_id()
        self.unseat(target, own, now)

    def unseat(self, target: Seat, own: bool, now: datetime | None) -> None:
        """As `leave`, but with no check of who asks. `own` is True if they leave by choice."""
        announced, hand = target.leaving, self.live_hand
        target.departure = "left" if own else target.departure or "removed"
        target.left_after = self.hands_dealt
        if not hand or not hand.record.seat_of(target.player_id):
            self.seating.vacate(target, target.departure)
        else:
            if not announced:
                self.seating.announce(target, "leaving")
            if own:
                hand.walk_away(target.seat)
                self._advance(hand)
            else:
                self._advance_after_removal(hand, target, now)
        self._review_host_and_closing()

    def close(self, player_id: str, after_hand: bool = False) -> None:
        hosting.require_host(self, player_id, "close the table")
        self.require_open()
        if not after_hand:
            self.require_between_hands()
        self.close_after_hand("host")

    def is_host(self, player_id: str) -> bool:
        """One who has left keeps the title while there is nobody to take it, but not its powers."""
        is_seated = self.seating.find(player_id) is not None
        return player_id == self.admin_id or (player_id == self.host_id and is_seated)

    def deal_now(self, script: Script | None = None) -> None:
        self.counted = self.counts_for_club()
        super().deal_now(script)

    def _may_buy_chips(self, seat: Seat) -> bool:
        return self.settings.rebuys and not (self.closed_reason or seat.leaving)

    def _review_host_and_closing(self) -> None:
        """Find a new host if the old one is going, and close if the game is over."""
        people = self.seating.people
        staying = [seat.player_id for seat in people if not seat.leaving]
        if staying and self.host_id not in staying:
            if not self.settings.ends_with_host:
                self.host_id = staying[0]
                self.emit(events.HostChanged(self.host_id))
            elif not self.closed_reason:
                self.close_after_hand("host")
        if self.live_hand or self.closed_reason:
            return
        can_come_back = self.settings.rebuys or self.settings.sandbox
        if self.closing:
            self.mark_closed("host")
        elif not people:
            self.mark_closed("everyone_left")
        elif not can_come_back and not any(seat.stack for seat in people):
            self.mark_closed("out_of_chips")

    # What `TableState` leaves to each kind of table.

    def require_right_to_deal(self, player_id: str, script: Script | None) -> None:
        self.require_seat(player_id)
        self.require_right_to_script(player_id, script)

    def next_players(self, stacks: Mapping[int, int]) -> dict[int, Seat]:
        """A computer player without chips counts: it will be replaced."""
        return {
            number: seat
            for number, seat in self.seating.by_number.items()
            if not seat.sitting_out and stacks.get(number, seat.stack or seat.kind == "bot")
        }

    def has_enough_players(self, players: Mapping[int, Seat]) -> bool:
        return len(players) >= 2 and any(seat.kind == "human" for seat in players.values())

    def first_button(self, players: Mapping[int, Seat]) -> int:
        return clockwise(players, after=self.require_seat(self.host_id).seat - 1)[0]

    def auto_folds(self, seat: Seat) -> bool:
        return seat.departure == "left"

    def counts_for_club(self) -> bool:
        if self.hand:
            return self.counted
        has_bots = any(seat.kind == "bot" for seat in self.seating.seats)
        return self.settings.club_id is not None and not (self.settings.sandbox or has_bots)

    def open_seats(self) -> int:
        """Counting those of computer players who give way, which they do between hands."""
        staying = self.seating.people if self.settings.bots_give_way else self.seating.seats
        return 0 if self.closed_reason else self.seating.size - len(staying)

    def can_rebuy(self, seat: Seat) -> bool:
        """Up to the starting stack."""
        # In a hand, nobody knows yet what the stack will be.
        is_short = bool(self.live_hand) or seat.stack < self.settings.starting_stack
        return is_short and self._may_buy_chips(seat)

    def max_rebuy(self, seat: Seat) -> int:
        return max(self.settings.max_buy_in - seat.stack, 0) if self._may_buy_chips(seat) else 0

    def before_deal(self, seat: Seat) -> None:
        if seat.kind == "bot" and not seat.stack and not seat.sitting_out:
            buy_ins.replace_bot(self, seat)

    def after_hand(self) -> None:
        for seat in list(self.seating.seats):
            if self.counted and self.hand and (played := self.hand.record.seat_of(seat.player_id)):
                won = played.stack - played.starting_stack
                seat.big_blinds += won / self.hand.record.stakes.big_blind
            if seat.departure:
                self.seating.vacate(seat, seat.departure)
            elif seat.rebuy_pending:
                buy_ins.add_chips(self, seat)
        self._review_host_and_closing()
