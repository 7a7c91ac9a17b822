"""Who sits where, with how many chips, and who has left."""

from operator import attrgetter
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from holdem.bots.styles import playable
from holdem.errors import NotFound
from holdem.hand.record import HandRecord
from holdem.players import Player, namesake_number
from holdem.statistics.tally import Tally, add_hand
from holdem.table import events


class Choices(Struct, frozen=True, omit_defaults=True):
    """A seat's preferences, set in advance so that a hand never waits on anything but a bet."""

    straddle: bool = False
    muck: bool = True
    run_it_twice: bool = True
    wait_for_big_blind: bool = False


class Seat(Player):
    seat: int
    stack: int
    sitting_out: bool = False
    departure: Literal["left", "removed"] | None = None  # why they go, once the hand is over
    rebuy_pending: bool = False
    timeouts: int = 0  # turns in a row that ran out
    tally: Tally = field(default_factory=Tally)
    choices: Choices = Choices()
    rebuy_amount: int | None = None  # of the one that is pending; None tops the stack up
    missed: Literal["small_blind", "both_blinds"] | None = None
    bank_spent: int = 0  # seconds
    banned: bool = False
    left_after: int | None = None  # the number of the latest hand when they left
    namesake: int = 1  # see `holdem.players.display_names`
    has_moved: bool = False  # what they have `missed` by changing seats is owed at any table
    adjusted: int = 0  # chips, in all, that the host has added
    big_blinds: float = 0  # won, at a table that counts for a club
    plays_on: bool = False  # see `TournamentTable.remove`

    def __post_init__(self) -> None:
        self.style = playable(self.style)

    @property
    def leaving(self) -> bool:
        return self.departure is not None

    @property
    def skipped_big_blind(self) -> bool:
        return self.has_moved and self.missed == "both_blinds"

    def dealt_in(self) -> None:
        """They have paid what they owed, wait no longer, and earn a second for their time bank."""
        self.missed, self.has_moved = None, False
        self.bank_spent = max(self.bank_spent - 1, 0)
        if self.choices.wait_for_big_blind:
            self.choices = replace(self.choices, wait_for_big_blind=False)


class Seating(Struct):
    size: int
    seats: list[Seat] = []  # whoever has sat longest first
    former: dict[str, Seat] = {}  # by player, as they left
    outbox: list[events.Event] = []

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.kind == "human"]

    @property
    def by_number(self) -> dict[int, Seat]:
        return {seat.seat: seat for seat in sorted(self.seats, key=attrgetter("seat"))}

    @property
    def free(self) -> list[int]:
        return sorted(set(range(self.size)) - {seat.seat for seat in self.seats})

    def find(self, player_id: str | None) -> Seat | None:
        for seat in self.seats:
            if seat.player_id == player_id:
                return seat
        return None

    def at(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.seat == number:
                return seat
        raise NotFound(f"Nobody sits in seat {number}.")

    def sit(self, seat: Seat) -> None:
        self.seats.append(seat)
        self.former.pop(seat.player_id, None)
        self._announce_arrival(seat)

    def move(self, seat: Seat, number: int, table_id: str) -> None:
        """Clients hear of it as of a move between tables: one seat is freed, and one taken."""
        self.outbox.append(
            events.PlayerLeft(seat.seat, seat.player_id, "moved", seat.stack, table_id)
        )
        seat.seat = number
        self._announce_arrival(seat)

    def namesake_number(self, player_id: str, name: str, start: int = 1) -> int:
        everyone = [*self.seats, *self.former.values()]
        return namesake_number(name, (s for s in everyone if s.player_id != player_id), start)

    def vacate(self, seat: Seat, reason: events.LeftReason, to: str | None = None) -> None:
        self.seats.remove(seat)
        self.former[seat.player_id] = seat
        self.outbox.append(events.PlayerLeft(seat.seat, seat.player_id, reason, seat.stack, to))

    def follow(self, hand: HandRecord) -> None:
        """Take the stacks from a hand that has moved on."""
        for seat in self.seats:
            if in_hand := hand.seats.get(seat.seat):
                seat.stack = in_hand.stack

    def count(self, hand: HandRecord) -> None:
        """Add a hand that has just ended to its players' statistics."""
        add_hand(hand, {seat.seat: seat.tally for seat in self.seats})

    def announce(self, seat: Seat, reason: events.ChangeReason) -> None:
        self.outbox.append(
            events.SeatChanged(seat.seat, seat.player_id, reason, seat.stack, seat.sitting_out)
        )

    def _announce_arrival(self, seat: Seat) -> None:
        self.outbox.append(
            events.PlayerJoined(
                seat.seat, seat.player_id, seat.name, seat.style, seat.stack, seat.sitting_out
            )
        )
