"""A tournament's table, where everyone is dealt in, and how the tournament reaches its tables."""

from collections.abc import Mapping
from datetime import datetime
from typing import Protocol

from msgspec.structs import replace

from holdem import errors
from holdem.bots.prizes import Prizes
from holdem.hand.positions import clockwise
from holdem.hand.structures import Stakes
from holdem.table import blinds, clocks, events, hosting
from holdem.table.dealer import Dealer
from holdem.table.script import Script, by_seat
from holdem.table.seating import Seat


class TournamentTable(Dealer, kw_only=True):
    tournament_id: str
    number: int  # in the order that the tournament's tables were opened
    drawn_button: int  # the first goes to this seat, or the next one that is taken
    level: int = 1
    at_stake: Prizes | None = None
    has_news: bool = False  # the tournament has yet to hear of a hand, or of who is sitting out
    hand_uncounted: bool = False  # the news includes a hand

    @property
    def has_a_hand_to_deal(self) -> bool:
        return not self.hand_uncounted and super().has_a_hand_to_deal

    @property
    def present(self) -> list[Seat]:
        """The people who are asked to act when their turn comes."""
        return [seat for seat in self.seating.people if not self.auto_folds(seat)]

    def sit_out(self, player_id: str, seat: int, sitting_out: bool = True) -> None:
        own = self.own_seat(player_id, seat)
        if own.banned and not sitting_out:
            raise errors.Forbidden("You have been banned from this tournament.")
        own.departure, self.has_news = None, True
        super().sit_out(player_id, seat, sitting_out)

    def remove(self, seat: Seat, now: datetime | None, by_rival: bool = False) -> None:
        """Sit a player out against their will. Until the hand ends, they are still asked to act.

        A rival would win their blinds, so then they are asked until they let a turn run out.
        """
        hand, self.has_news = self.live_hand, True
        if not self.auto_folds(seat):
            seat.plays_on = by_rival and clocks.waited_for(self, seat, now) < clocks.STALL_SECONDS
            is_asked = seat.plays_on or (hand and hand.record.seat_of(seat.player_id))
            seat.departure = "removed" if is_asked else None
        if not seat.sitting_out:
            seat.sitting_out, seat.timeouts = True, 0
            self.seating.announce(seat, "sat_out")
        if hand:
            self._advance_after_removal(hand, seat, now)

    def hold(self, held: bool) -> None:
        if held != self.held:
            self.held = held
            self.emit(events.TableHeld() if held else events.TableReleased())

    def by_next_big_blind(self, seats: list[int]) -> list[int]:
        """Seats, taken or free, in the order that the big blind would come to them."""
        if self.hand:
            return clockwise(seats, after=self.hand.record.big_blind.seat)
        players = self.seating.by_number
        if len(players) < 2:
            return sorted(seats)
        first = blinds.behind(self.first_button(players), players, {})
        return clockwise(seats, after=first.button if first.small is None else first.small)

    # What `TableState` leaves to each kind of table.

    def require_right_to_deal(self, player_id: str, script: Script | None) -> None:
        if not hosting.has_host_rights(self, player_id):
            self.require_seat(player_id)
        self.require_right_to_script(player_id, script)
        if self.hand_uncounted:
            raise errors.TableWaiting("The tournament has yet to hear of the last hand.")
        if script and self.has_a_hand_to_deal:
            self._require_same_total(script)

    def next_players(self, stacks: Mapping[int, int]) -> dict[int, Seat]:
        return self.seating.by_number

    def has_enough_players(self, players: Mapping[int, Seat]) -> bool:
        return len(players) >= 2

    def first_button(self, players: Mapping[int, Seat]) -> int:
        return clockwise(players, after=self.drawn_button - 1)[0]

    def next_stakes(self) -> Stakes:
        return replace(super().next_stakes(), level=self.level)

    def deals_itself(self) -> bool:
        """Always for a person who is present. At other tables the tournament deals, in step."""
        return bool(self.present or (self.seating.people and super().deals_itself()))

    def auto_folds(self, seat: Seat) -> bool:
        return seat.sitting_out and not seat.leaving

    def prizes(self) -> Prizes | None:
        return self.at_stake

    def belongs_to(self) -> str:
        return self.tournament_id

    def choose(self, player_id: str, seat: int, **choices: bool) -> None:
        if choices.get("wait_for_big_blind"):
            self.own_seat(player_id, seat)
            raise errors.NotACashTable("In a tournament everyone with chips is dealt in.")
        super().choose(player_id, seat, **choices)

    def after_hand(self) -> None:
        for seat in self.seating.seats:
            if seat.timeouts or not seat.plays_on:
                seat.departure, seat.plays_on = None, False
        if self.closing:
            self.mark_closed("tournament_over")
        else:
            self.has_news = self.hand_uncounted = True

    def _require_same_total(self, script: Script) -> None:
        script.check_table(self.settings, self.seating.by_number)
        now = {seat.seat: seat.stack for seat in self.seating.seats}
        then = now | by_seat(script.stacks)
        if not all(then.values()) or sum(then.values()) != sum(now.values()):
            raise errors.InvalidInput(
                "stacks",
                f"Leave everyone some chips, and the table its {sum(now.values())} in all.",
            )


class Busy(Exception):
    """Somebody else is changing that table. The tournament comes back to it."""


class TableStore(Protocol):
    """All of a tournament's tables, which may be stored apart and be in use meanwhile."""

    def table(self, table_id: str) -> TournamentTable:
        """A table to change, if it is not `Busy`."""

    def add(self, table: TournamentTable) -> None: ...

    def load_former_seat(self, table: TournamentTable, player_id: str) -> None:
        """If the player has sat at the table before, put them among its `former`."""


class MemoryStore(dict[str, TournamentTable]):
    """Keeps the tables in memory."""

    def table(self, table_id: str) -> TournamentTable:
        return self[table_id]

    def add(self, table: TournamentTable) -> None:
        self[table.id] = table

    def load_former_seat(self, table: TournamentTable, player_id: str) -> None:
        pass
