"""A spot to solve as people write it, and its answer. The server loads these without NumPy."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.cards import Card
from holdem.equity.results import Chart, Grid
from holdem.hand.actions import ActionType, Move

Method: TypeAlias = Literal["exact", "sampled"]

ACCURACY = 0.005
BETS = (0.75,)


class Lock(Struct, frozen=True, forbid_unknown_fields=True):
    """At the decision that `line` leads to, each range takes its action, at its weights."""

    ranges: Mapping[str, str]
    line: Sequence[str] = ()


class SolveRequest(Struct, frozen=True):
    """No-limit between two players, from the start of a street. Sizes are shares of the pot."""

    board: Sequence[Card]
    pot: int
    stack: int
    ranges: Sequence[str | Sequence[float]]  # as text, or with a weight for each holding
    bets: Sequence[float] = BETS
    raises: Sequence[float] = ()
    turn_bets: Sequence[float] | None = None
    river_bets: Sequence[float] | None = None
    accuracy: float = ACCURACY
    line: Sequence[str] = ()
    locks: Sequence[Lock] = ()
    method: Method | None = None  # by default exact, if that is within the limits


class SolvedAction(Struct, frozen=True):
    type: ActionType
    to: int | None
    frequency: float  # over the player's whole range
    grid: Grid


class ByHolding(dict[str, list[float]]):
    """By names such as "AsKd". The cards may be given in either order, or as a pair."""

    def __missing__(self, cards: Sequence[str]) -> list[float]:
        name = "".join(cards)
        if (found := self.get(name) or self.get(name[2:] + name[:2])) is None:
            raise KeyError(cards)
        return found


class SolvedSpot(Struct, frozen=True):
    ev: tuple[float, float]  # each player's share of the first pot
    method: Method
    exploitability: float | None
    accurate: bool
    iterations: int
    # The rest are of the decision that the line leads to.
    line: list[str]
    board: list[Card]
    pot: int
    player: int
    actions: list[SolvedAction]
    strategy: ByHolding
    evs: ByHolding
    ranges: list[Chart]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Move(action.type, action.to) for action in self.actions)
