"""What the coach answers with."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.cards import Card
from holdem.equity.results import Advice, Chart, Grid
from holdem.hand.actions import Action, ActionType, LegalAction, Move, Street
from holdem.hand.positions import Position

Method: TypeAlias = Literal["solved", "push_fold", "best_reply"]
Against: TypeAlias = Literal["labels", "equilibrium"]
Grade: TypeAlias = Literal["best", "close", "mistake", "blunder"]


class RangedAdvice(Advice, frozen=True, kw_only=True):
    range_equity: float


class Choice(Struct, frozen=True):
    type: ActionType
    to: int | None
    frequency: float
    ev: float  # in chips from here on, so a fold is 0


class AssumedRange(Chart, frozen=True):
    seat: int
    position: Position


class Recommendation(Struct, frozen=True, kw_only=True):
    turn: int
    seat: int
    action: Move
    options: list[Choice]
    against: Against
    method: Method
    exploitability: float | None  # as a share of the pot, where it is known
    margin: float  # in big blinds: a smaller loss may be only the method's own error
    range_equity: float
    ranges: list[AssumedRange]
    explanation: str


class ReviewedAction(Action, frozen=True, kw_only=True):
    position: Position


class Verdict(Recommendation, frozen=True, kw_only=True):
    """A decision that was made, as it looked then."""

    street: Street
    cards: tuple[Card, ...]
    board: tuple[Card, ...]
    pot: int
    actions: list[ReviewedAction]  # since the player's decision before, and last this one
    played: Move
    played_ev: float
    ev_loss: float  # in big blinds
    grade: Grade
    note: str


class RangeMove(Struct, frozen=True):
    type: ActionType
    to: int | None
    frequency: float  # over the whole range
    grid: Grid


class RangeStrategy(Struct, frozen=True, kw_only=True):
    turn: int
    seat: int
    against: Against
    method: Method
    ranges: list[AssumedRange]
    strategy: list[RangeMove]


class ScenarioAnswer(RangeStrategy, frozen=True, kw_only=True):
    position: Position
    street: Street
    board: tuple[Card, ...]
    cards: tuple[Card, ...] | None
    pot: int
    legal_actions: Sequence[LegalAction]
    advice: Recommendation | None  # if the cards are known; a `Verdict` if they were played
