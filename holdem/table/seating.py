"""Who sits where, with how many chips, and who has left."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Literal

from msgspec import Struct, field

from holdem.analysis.tally import Tally
from holdem.errors import AlreadySeated, InvalidInput, NotFound, SeatTaken, TableFull
from holdem.hand.record import HandRecord
from holdem.players import STYLES, Player, Style, new_bot
from holdem.table import events


class Seat(Player):
    seat: int
    stack: int
    sitting_out: bool = False
    departure: Literal["left", "removed"] | None = None  # once the hand is over
    rebuy_pending: bool = False
    timeouts: int = 0  # turns in a row that ran out
    tally: Tally = field(default_factory=Tally)

    @property
    def leaving(self) -> bool:
        return self.departure is not None


class Seating(Struct):
    size: int
    starting_stack: int
    seats: list[Seat] = []  # whoever has sat longest first
    former: dict[str, Seat] = {}  # by player, as they left
    outbox: list[events.Event] = []

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.kind == "human"]

    @property
    def by_number(self) -> dict[int, Seat]:
        return {seat.seat: seat for seat in sorted(self.seats, key=lambda seat: seat.seat)}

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

    def next_players(self, stacks: Mapping[int, int]) -> dict[int, Seat]:
        """Who would be dealt in if some seats were given `stacks`.

        A computer player without chips counts: it will be replaced.
        """
        return {
            number: seat
            for number, seat in self.by_number.items()
            if not seat.sitting_out and stacks.get(number, seat.stack or seat.kind == "bot")
        }

    def join(self, person: Player, number: int | None, bots_give_way: bool) -> None:
        """Seat a person in the seat they ask for, or else the lowest that they can have."""
        if number is not None and not 0 <= number < self.size:
            raise InvalidInput("seat", f"This table's seats are 0 to {self.size - 1}.")
        if seated := self.find(person.player_id):
            until = ", until this hand is over" if seated.leaving else ""
            raise AlreadySeated(f"You already have seat {seated.seat}{until}.")
        occupied = self.by_number
        available = [free for free in range(self.size) if free not in occupied]
        if not available and bots_give_way:
            available = [seat.seat for seat in occupied.values() if seat.kind == "bot"]
        if not available:
            raise TableFull(
                "Every seat is taken. Wait for someone to leave or, at a private table with "
                "computer players, for the hand to end."
            )
        if number is None:
            number = available[0]
        elif number not in available:
            raise SeatTaken(f"Seat {number} is taken. Choose from {available}.")
        if number in occupied:
            self.vacate(occupied[number], "gave_way")
        self._sit(person, number)

    def add_bot(self, number: int, style: Style, random: Random, but: Collection[str] = ()) -> None:
        names = {seat.name for seat in self.seats}.union(but)
        self._sit(new_bot(style, names, random), number)

    def replace_bot(self, bot: Seat, random: Random) -> None:
        self.vacate(bot, "out_of_chips")
        style = random.choice([style for style in STYLES if style != bot.style])
        self.add_bot(bot.seat, style, random, but=[bot.name])

    def vacate(self, seat: Seat, reason: events.LeftReason) -> None:
        self.seats.remove(seat)
        self.former[seat.player_id] = seat
        self.outbox.append(events.PlayerLeft(seat.seat, seat.player_id, reason, seat.stack))

    def follow(self, hand: HandRecord) -> None:
        """Take the stacks from a hand that has moved on."""
        for seat in self.seats:
            if in_hand := hand.seats.get(seat.seat):
                seat.stack = in_hand.stack

    def count(self, hand: HandRecord) -> None:
        """Add a hand that has just ended to its players' statistics."""
        for seat in self.seats:
            if seat.seat in hand.seats:
                seat.tally.add(hand, seat.seat)

    def top_up(self, seat: Seat) -> None:
        short = seat.stack < self.starting_stack  # or they have won since they asked
        seat.stack, seat.rebuy_pending = max(seat.stack, self.starting_stack), False
        self.announce(seat, "rebuy" if short else "rebuy_lapsed")

    def announce(self, seat: Seat, reason: events.ChangeReason) -> None:
        self.outbox.append(
            events.SeatChanged(seat.seat, seat.player_id, reason, seat.stack, seat.sitting_out)
        )

    def _sit(self, player: Player, number: int) -> None:
        seat = Seat(player.player_id, player.name, player.style, number, self.starting_stack)
        if before := self.former.pop(player.player_id, None):
            seat.stack, seat.tally = before.stack, before.tally
        self.seats.append(seat)
        self.outbox.append(
            events.PlayerJoined(
                number, seat.player_id, seat.name, seat.style, seat.stack, seat.sitting_out
            )
        )
