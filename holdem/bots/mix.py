"""How often a style makes each move.

A style's rules are arithmetic with no branch on its cards. So the same rules play one holding, and
tell the coach how the style plays each of a NumPy array of them.
"""

from random import Random
from typing import Any, NamedTuple, TypeAlias

from holdem.bots.spot import Spot
from holdem.hand.actions import Move

PerHolding: TypeAlias = Any  # a number or a truth, or an array with one for each holding


class Mix(NamedTuple):
    wagers: PerHolding  # the chance of a bet or raise
    stays: PerHolding  # if it makes none, whether it would call
    sizes: tuple[float, float]  # in pots; the same for every holding, so they give nothing away

    def choose(self, spot: Spot, random: Random) -> Move:
        if random.random() < self.wagers:
            return spot.wager(random.uniform(*self.sizes))
        return spot.stay() if self.stays else spot.give_up()


def chance_above(value: PerHolding, line: float, blur: float) -> PerHolding:
    """That a value passes a line which is drawn afresh each time, up to `blur` to either side."""
    chance = (value - line + blur) / (2 * blur)
    return either(chance >= 1, 1, (chance > 0) * chance)


def either(condition: PerHolding, then: PerHolding, otherwise: PerHolding) -> PerHolding:
    return condition * then + (1 - condition) * otherwise
