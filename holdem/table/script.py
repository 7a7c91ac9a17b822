"""A deal that a sandbox's host asks for."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from msgspec import Struct

from holdem.cards import Card, parse_cards
from holdem.errors import InvalidInput
from holdem.table.settings import MAX_STACK, Settings

T = TypeVar("T")

_ABSENT = "is not dealt in: its player sits out, waits or has no chips"


class Script(Struct, kw_only=True):
    """The lists are indexed by seat, and None leaves a seat to chance. The board may be partial."""

    button: int | None = None
    stacks: Sequence[int | None] = ()
    hole_cards: Sequence[Sequence[Card] | None] = ()
    board: Sequence[Card] = ()
    second_board: Sequence[Card] = ()  # only the cards that it does not share with the first

    def __post_init__(self) -> None:
        for stack in by_seat(self.stacks).values():
            if type(stack) is not int or not 0 <= stack <= MAX_STACK:
                raise InvalidInput("stacks", f"A stack is a whole number from 0 to {MAX_STACK}.")
        for field in ("board", "second_board"):
            if (count := len(getattr(self, field))) > 5:
                raise InvalidInput(field, f"A board has five cards at most, not {count}.")
        taken: list[Card] = []
        hands = list(self.hole_cards)
        for seat, cards in by_seat(hands).items():
            if len(cards) != 2:
                raise InvalidInput("hole_cards", f"Seat {seat} needs two cards, not {len(cards)}.")
            hands[seat] = parsed = parse_cards(cards, "hole_cards", taken)
            taken += parsed
        self.hole_cards = hands
        self.board = parse_cards(self.board, "board", taken)
        self.second_board = parse_cards(self.second_board, "second_board", [*taken, *self.board])

    def check_table(self, settings: Settings, occupied: Collection[int]) -> None:
        if self.second_board and not settings.run_it_twice:
            raise InvalidInput("second_board", "This table does not have `run_it_twice` on.")
        size = settings.size
        for field in ("stacks", "hole_cards"):
            listed = getattr(self, field)
            if len(listed) > size:
                raise InvalidInput(
                    field, f"The list has {len(listed)} entries, but the table has {size} seats."
                )
            _require(field, by_seat(listed), occupied, "is empty. Put null there")
        _require("button", [self.button], occupied, "is empty. Put the button on a player")

    def check_players(self, dealt_in: Collection[int]) -> None:
        _require("hole_cards", by_seat(self.hole_cards), dealt_in, _ABSENT)

    def check_button(self, playing: Collection[int]) -> None:
        _require("button", [self.button], playing, _ABSENT)


def by_seat(listed: Sequence[T | None]) -> dict[int, T]:
    return {seat: value for seat, value in enumerate(listed) if value is not None}


def _require(field: str, seats: Collection[int | None], among: Collection[int], fault: str) -> None:
    for seat in seats:
        if seat is not None and seat not in among:
            raise InvalidInput(field, f"Seat {seat} {fault}.")
