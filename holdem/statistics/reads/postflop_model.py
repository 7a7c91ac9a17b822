"""How a player goes about the rounds after the flop: a model with a few dials.

It supposes what most people do. They bet what is strong enough, call with what is strong enough
for the price, and now and then bluff or slow-play. The dials say how strong, and how often.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple, Self

from holdem.statistics.reads.strength import STRENGTHS, Chances
from holdem.statistics.reads.turns import Turn

_BLUR = 0.2  # nobody draws the line at quite the same strength each time
_STUBBORN = 0.02  # of the time, anybody calls with anything
_USUAL_SIZE = 0.66


class Dial(NamedTuple):
    """It adds to a trait, as far as a fact is true of the turn."""

    trait: str
    fact: str
    usual: float  # where it stands for a stranger
    spread: float  # how far players differ


# Their order is stored, so a new one goes last.
DIALS = (
    Dial("bets", "always", 0.8, 0.35),
    Dial("bets", "turn", 0.0, 0.2),
    Dial("bets", "river", 0.1, 0.2),
    Dial("bets", "leading", 0.3, 0.3),
    Dial("bets", "crowd", 0.25, 0.15),
    Dial("calls", "always", 0.1, 0.35),
    Dial("calls", "turn", 0.1, 0.2),
    Dial("calls", "river", 0.2, 0.2),
    Dial("calls", "size", 0.5, 0.2),
    Dial("calls", "pressure", 0.3, 0.15),
    Dial("calls", "raised", 0.4, 0.25),
    Dial("calls", "crowd", 0.2, 0.15),
    Dial("raises", "always", 1.7, 0.35),
    Dial("raises", "pressure", 0.2, 0.1),
    Dial("raises", "raised", 0.5, 0.2),
    Dial("bluffs", "always", -1.5, 0.9),
    Dial("bluffs", "river", -0.2, 0.4),
    Dial("bluffs", "leading", -0.5, 0.6),
    Dial("bluffs", "crowd", -0.8, 0.3),
    Dial("steals", "always", -3.2, 0.9),
    Dial("steals", "raised", -0.7, 0.4),
    Dial("traps", "always", -0.9, 0.6),
    Dial("traps", "river", -0.9, 0.6),
)


def facts(turn: Turn) -> dict[str, float]:
    return {
        "always": 1,
        "turn": turn.street == "turn",
        "river": turn.street == "river",
        "leading": turn.leading,
        "crowd": log(max(turn.rivals, 1), 2),
        "size": log(min(max(turn.size, 0.1), 6) / _USUAL_SIZE),
        "pressure": min(turn.pressure, 3),
        "raised": turn.raised,
    }


class Traits(NamedTuple):
    """A player, at one turn."""

    bets: float  # the strength that it takes
    calls: float
    raises: float
    bluffs: float  # the log odds of betting a weaker hand,
    steals: float  # of raising with one,
    traps: float  # and of not betting or raising a hand that is strong enough

    @classmethod
    def at(cls, turn: Turn, settings: Sequence[float]) -> Self:
        sums, true = dict.fromkeys(cls._fields, 0.0), facts(turn)
        for dial, setting in zip(DIALS, settings, strict=True):
            sums[dial.trait] += setting * true[dial.fact]
        return cls(**sums)

    def answers(self, facing_a_bet: bool) -> tuple[Chances, Chances, Chances]:
        """The chances of each of `turns.ANSWERS`."""
        line, odds = (self.raises, self.steals) if facing_a_bet else (self.bets, self.bluffs)
        weak, strong = 1 / (1 + exp(-odds)), 1 / (1 + exp(self.traps))
        wagers = [strong + (weak - strong) * below for below in _below(line)]
        if not facing_a_bet:
            return [0.0] * len(wagers), [1 - wager for wager in wagers], wagers
        pairs = zip(wagers, _below(self.calls), strict=True)
        folds = [(1 - wager) * below * (1 - _STUBBORN) for wager, below in pairs]
        return folds, [1 - fold - wager for fold, wager in zip(folds, wagers, strict=True)], wagers


def _below(line: float) -> Chances:
    return [1 / (1 + exp((strength - line) / _BLUR)) for strength in STRENGTHS]
