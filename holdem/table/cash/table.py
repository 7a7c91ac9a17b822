"""The policy of a cash table: people come and go, rebuy, and have a host."""

from collections.abc import Mapping
from datetime import datetime
from typing import Self

from holdem import errors
from holdem.chance import new_id
from holdem.hand.actions import Move
from holdem.hand.positions import clockwise
from holdem.players import Player
from holdem.table import events
from holdem.table.dealer import PATIENCE_SECONDS, Dealer
from holdem.table.script import Script
from holdem.table.seating import Seat, Seating
from holdem.table.settings import Options, Settings

# With no clock and no host to help, anyone seated may remove a player after this long.
GUEST_PATIENCE_SECONDS = 300


class Table(Dealer, kw_only=True):
    """Each command takes the id of the player who gives it, and either succeeds whole or raises
    a `Refusal`. A table holds every secret, so show it to players through `view_table`.
    """

    host_id: str
    invite: str

    @classmethod
    def open(cls, player_id: str, name: str, options: Options | None = None) -> Self:
        """Open a table with its host in seat 0 and computer players in the highest seats."""
        settings = Settings.of(options or Options())
        seating = Seating(settings.size, settings.starting_stack)
        table = cls(
            id=new_id(), settings=settings, seating=seating, host_id=player_id, invite=new_id()
        )
        table.join(player_id, name)
        for number, style in enumerate(settings.bot_styles, settings.size - settings.bots):
            seating.add_bot(number, style, table.chance(f"bot {number}"))
        return table

    def can_rebuy(self, seat: Seat) -> bool:
        if self.closed_reason or not self.settings.rebuys or seat.leaving:
            return False
        # In a hand, nobody knows yet what the stack will be.
        return bool(self.live_hand) or seat.stack < self.settings.starting_stack

    def join(self, player_id: str, name: str, seat: int | None = None) -> None:
        """Sit down, to be dealt into the next hand. Checking the invite is the caller's job."""
        self._require_open()
        bots_give_way = self.settings.visibility == "private" and not self.live_hand
        self.seating.join(Player(player_id, name, None), seat, bots_give_way)
        self._keep_house()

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
        announced, hand = target.leaving, self.live_hand
        target.departure = "left" if own else target.departure or "removed"
        if not hand or not hand.record.seat_of(target.player_id):
            self.seating.vacate(target, target.departure)
        else:
            if not announced:
                self.seating.announce(target, "leaving")
            if own:
                hand.walk_away(seat)
            elif waited >= PATIENCE_SECONDS:
                hand.act(Move("fold"), timed_out=True)
            self._follow(hand)
        self._keep_house()

    def close(self, player_id: str) -> None:
        if player_id != self.host_id:
            raise errors.Forbidden("Only the host may close the table.")
        self._require_open()
        self._require_between_hands()
        self._close("host")

    def _may_remove(self, player_id: str, target: Seat, waited: float) -> bool:
        if self.seating.find(player_id) is None:
            return False  # even the host, who keeps the title while there is nobody to take it
        if player_id == self.host_id:
            return True
        # The host may be absent too, and nobody may block a table for good.
        patience = PATIENCE_SECONDS if target.player_id == self.host_id else GUEST_PATIENCE_SECONDS
        return self.timer.due is None and waited >= patience

    def _keep_house(self) -> None:
        """Find a new host if the old one is going, and close if nobody is left to play."""
        people = self.seating.people
        staying = [seat.player_id for seat in people if not seat.leaving]
        if staying and self.host_id not in staying:
            self.host_id = staying[0]
            self.seating.outbox.append(events.HostChanged(self.host_id))
        if self.live_hand or self.closed_reason:
            return
        can_come_back = self.settings.rebuys or self.settings.sandbox
        if not people:
            self._close("everyone_left")
        elif not can_come_back and not any(seat.stack for seat in people):
            self._close("out_of_chips")

    # The dealer's questions.

    def _require_right_to_deal(self, player_id: str, script: Script | None) -> None:
        self._require_seat(player_id)
        if script and not self.settings.sandbox:
            raise errors.Forbidden("Only a table opened with `sandbox` takes a scripted deal.")
        if script and player_id != self.host_id:
            raise errors.Forbidden("Only the host may script a deal.")

    def _next_players(self, stacks: Mapping[int, int]) -> dict[int, Seat]:
        return self.seating.next_players(stacks)

    def _makes_a_game(self, players: Mapping[int, Seat]) -> bool:
        return len(players) >= 2 and any(seat.kind == "human" for seat in players.values())

    def _first_button(self, players: Mapping[int, Seat]) -> int:
        return clockwise(players, after=self._require_seat(self.host_id).seat - 1)[0]

    def _before_deal(self, seat: Seat) -> None:
        if seat.kind == "bot" and not seat.stack:
            self.seating.replace_bot(seat, self.chance(f"replacement {seat.seat}"))

    def _after_hand(self) -> None:
        for seat in list(self.seating.seats):
            if seat.departure:
                self.seating.vacate(seat, seat.departure)
            elif seat.rebuy_pending:
                self.seating.top_up(seat)
        self._keep_house()
