"""The answers about equity. They need no NumPy, so any process can hold them."""

from typing import TypeAlias

from msgspec import Struct

from holdem.equity.draws import Draw
from holdem.equity.starting_hands import StartingHand
from holdem.hand.positions import Position

# The 13 by 13 starting hands, from ace to deuce, with the suited ones above the diagonal.
Grid: TypeAlias = list[list[float]]


class Chart(Struct, frozen=True):
    """A range as it is shown."""

    range: str
    share: float  # of all the holdings that the board leaves
    grid: Grid


class Equity(Struct, frozen=True):
    """How often a hand wins alone, how often it ties for the best, and its mean share."""

    win: float
    tie: float
    equity: float


class Equities(Struct, frozen=True):
    """`standard_error` is the largest among the hands' equities, and 0 when they are exact."""

    exact: bool
    trials: int
    standard_error: float
    hands: list[Equity]
    ranges: list[Chart] = []  # where the hands were given as ranges


class PotOdds(Struct, frozen=True):
    """A `call` to win the `pot` pays if it wins more often than `break_even`."""

    call: int
    pot: int
    break_even: float


class Advice(Struct, frozen=True, kw_only=True):
    position: Position
    starting_hand: StartingHand
    pot_odds: PotOdds | None
    draws: list[Draw]
    equity: float
    equity_exact: bool
    equity_standard_error: float


class PrizeEquities(Struct, frozen=True):
    """`standard_error` is the largest among the equities, and 0 when they are exact."""

    equities: list[float]
    exact: bool
    standard_error: float
