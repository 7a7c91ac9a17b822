"""The order of the seats, the button and the blinds."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

Position: TypeAlias = Literal["early", "middle", "cutoff", "button", "small_blind", "big_blind"]

MAX_SEATS = 10


def clockwise(seats: Iterable[int], after: int) -> list[int]:
    """The seats in order, starting left of `after`."""
    ordered = sorted(seats)
    start = bisect_right(ordered, after)
    return ordered[start:] + ordered[:start]


class Blinds(NamedTuple):
    """The seats of the button and the blinds. A hand may have no small blind."""

    button: int
    small: int | None
    big: int


def blinds_after(seats: Iterable[int], button: int) -> Blinds:
    """The usual places. Heads-up, the button posts the small blind."""
    order = clockwise(seats, button)
    return Blinds(button, button, order[0]) if len(order) == 2 else Blinds(button, *order[:2])


def positions(seats: Iterable[int], blinds: Blinds) -> dict[int, Position]:
    others = [seat for seat in clockwise(seats, blinds.big) if seat not in blinds]
    named: dict[int, Position] = {
        seat: "early" if place < len(others) // 2 else "middle" for place, seat in enumerate(others)
    }
    if others:
        named[others[-1]] = "cutoff"
    if blinds.small is not None:
        named[blinds.small] = "small_blind"
    named[blinds.big], named[blinds.button] = "big_blind", "button"
    return named
