"""What every method of the solver answers with."""

from random import Random
from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.hand.actions import Move

Method: TypeAlias = Literal["solved", "push_fold", "blueprint", "estimate"]


class Option(Struct, frozen=True):
    move: Move
    frequency: float
    ev: float | None  # in chips from here on, so a fold is 0


class Plan(Struct, frozen=True):
    """A mixed strategy for one decision. Its moves are legal, and differ from one another."""

    method: Method
    options: tuple[Option, ...]
    exploitability: float | None = None  # as a share of the pot, where it is known

    def choose(self, random: Random) -> Move:
        weights = [option.frequency for option in self.options]
        return random.choices(self.options, weights)[0].move
