"""The order of the seats, the button and the blinds."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import Literal, TypeAlias

Position: TypeAlias = Literal["early", "middle", "cutoff", "button", "small_blind", "big_blind"]

MAX_SEATS = 10


def clockwise(seats: Iterable[int], after: int) -> list[int]:
    """The seats in order, starting left of `after`."""
    ordered = sorted(seats)
    start = bisect_right(ordered, after)
    return ordered[start:] + ordered[:start]


def blinds(seats: Iterable[int], button: int) -> tuple[int, int]:
    """The seats of the small and the big blind. Heads-up, the button posts the small one."""
    order = clockwise(seats, button)
    return (button, order[0]) if len(order) == 2 else (order[0], order[1])


def positions(seats: Iterable[int], button: int) -> dict[int, Position]:
    order = clockwise(seats, button)
    small, big = blinds(order, button)
    others = order[2:-1]
    named: dict[int, Position] = {
        seat: "early" if place < len(others) // 2 else "middle" for place, seat in enumerate(others)
    }
    if others:
        named[others[-1]] = "cutoff"
    named[small], named[big] = "small_blind", "big_blind"
    named[button] = "button"
    return named


def next_button(seats: list[int], last_button: int, last_big_blind: int) -> int:
    if len(seats) == 2 and last_big_blind in seats:
        return last_big_blind  # or they could post the big blind twice running
    return clockwise(seats, last_button)[0]
