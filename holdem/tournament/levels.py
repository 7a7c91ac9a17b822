"""How the blinds go up."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from msgspec import Struct

from holdem.errors import InvalidInput
from holdem.hand.structures import AnteBy

MAX_LEVELS = 100
_HIGHEST = 10**15  # over all the chips that a tournament can have


class Level(Struct, frozen=True):
    small_blind: int
    big_blind: int
    ante: int = 0


def standard(starting_stack: int, entrants: int, ante_by: AnteBy) -> tuple[Level, ...]:
    """From about 75 big blinds deep, until the last two players would both be short."""
    smalls: list[int] = []
    for small in _small_blinds():
        if 150 * small <= starting_stack:
            smalls.clear()
        smalls.append(small)
        if 2 * small >= starting_stack * entrants / 15:
            break
    share = 1 if ante_by == "big_blind" else 8  # of a big blind, once antes begin
    return tuple(
        Level(small, 2 * small, max(2 * small // share, 1) if number >= 3 else 0)
        for number, small in enumerate(smalls, 1)
    )


def level_at(levels: Sequence[Level], number: int) -> Level:
    """Past the last, each is half as much again as the one before, so every tournament ends."""
    level = levels[min(number, len(levels)) - 1]
    for _ in range(min(number - len(levels), MAX_LEVELS)):
        level = Level(*map(_raised, (level.small_blind, level.big_blind, level.ante)))
    return level


def check(levels: Sequence[Level]) -> None:
    if not 1 <= len(levels) <= MAX_LEVELS:
        raise InvalidInput("levels", f"Give 1 to {MAX_LEVELS} levels, not {len(levels)}.")
    for number, level in enumerate(levels, 1):
        if not 1 <= level.small_blind <= level.big_blind or level.ante < 0:
            raise InvalidInput(
                "levels", f"Level {number} needs a small blind from 1 up to its big blind."
            )
    for number, (before, level) in enumerate(pairwise(levels), 2):
        if level.small_blind < before.small_blind or level.big_blind < before.big_blind:
            raise InvalidInput("levels", f"The blinds fall at level {number}. They may only rise.")


def _small_blinds() -> Iterator[int]:
    yield from (1, 2, 3, 5, 10, 15, 25, 50, 75)
    for zeros in count():
        yield from (step * 10**zeros for step in (100, 150, 200, 300, 400, 600, 800))


def _raised(chips: int) -> int:
    return min(chips + (chips + 1) // 2, _HIGHEST)
