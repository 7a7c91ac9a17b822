"""Any spot in one request, and the coach's answer to it."""

from typing import Any, ClassVar, NamedTuple

from marshmallow import EXCLUDE, ValidationError, post_load

from api.schemas import coach, hands, inputs, terms
from api.schemas.inputs import Request
from api.schemas.odds import grid
from api.schemas.outputs import (
    Reply,
    cards,
    chips,
    fraction,
    integer,
    many,
    nested,
    number,
    string,
    term,
)
from api.schemas.settings import SETTINGS
from holdem import Move, Options
from holdem.bots.prizes import Prizes
from holdem.coach.answers import Against, ScenarioAnswer
from holdem.errors import InvalidInput
from holdem.hand.actions import WAGERS
from holdem.hand.positions import MAX_SEATS
from holdem.hand.setup import Scenario
from holdem.table.settings import MAX_EXACT, MAX_STACK, Settings

MAX_ACTIONS = 100


class MoveInput(inputs.InputObject):
    """A bet or raise takes `to`, its total for the round, or `size`.

    Other fields are ignored, so a hand's `actions` can be sent as they are.
    """

    class Meta:
        unknown = EXCLUDE

    SHAPE = 'an action such as {"type": "raise", "to": 25}, or raise 25 in a form'

    type = inputs.Choice("", terms.ACTION_TYPE, required=True)
    to = inputs.Integer("", 0, MAX_EXACT)
    size = inputs.Choice("", terms.BET_SIZE, allow_none=False)

    def split(self, text: str) -> dict[str, str]:
        """From fold, raise 25, or raise all_in."""
        kind, *words = text.split() or [""]
        if amount := " ".join(words).removeprefix("to "):
            return {"type": kind, "to" if amount[0].isdigit() else "size": amount}
        return {"type": kind}

    @post_load
    def _move(self, data: dict[str, Any], **kwargs: Any) -> Move:
        try:
            return Move(**data) if data["type"] in WAGERS else Move(data["type"])
        except InvalidInput as error:
            raise ValidationError(str(error)) from None


class Question(NamedTuple):
    scenario: Scenario
    prizes: Prizes | None
    against: Against | None


class RecommendationRequest(Request):
    """A hand up to a decision. Seats are numbered from 0, and the defaults are a new table's."""

    MISTAKES: ClassVar = {"hole_cards": "Give `cards`: those of the player to act."}

    structure = inputs.Choice("`no_limit` by default.", terms.STRUCTURE)
    small_blind = SETTINGS["small_blind"]
    big_blind = SETTINGS["big_blind"]
    ante = SETTINGS["ante"]
    ante_by = SETTINGS["ante_by"]
    button = inputs.Integer("Its seat. 0 by default.", 0, MAX_SEATS - 1)
    stacks = inputs.ListOf(
        "By seat, before the blinds. By default there are six of 100 big blinds.",
        inputs.Integer("", 1, MAX_STACK),
        2,
        MAX_SEATS,
    )
    actions = inputs.ListOf(
        "All so far, in order, through every street. In a form: `fold,raise 25,call`.",
        inputs.Nested("", MoveInput),
        0,
        MAX_ACTIONS,
    )
    board = inputs.ListOf("The cards that the `actions` have reached.", inputs.Card(), 0, 5)
    cards = inputs.ListOf("Of the player to act. Leave them out for a chart.", inputs.Card(), 2, 2)
    styles = inputs.ListOf(
        "By seat, with null for a person.",
        inputs.Choice("", terms.STYLE),
        2,
        MAX_SEATS,
        gaps=True,
    )
    payouts = inputs.ListOf(
        "Makes it a tournament's last table: the prizes left, from first place down, in any unit.",
        inputs.Number("", 0, MAX_EXACT),
        1,
        MAX_SEATS,
    )
    played = inputs.Nested("An action to grade. It needs `cards`.", MoveInput)
    against = coach.against()

    @post_load
    def _question(self, data: dict[str, Any], **kwargs: Any) -> Question:
        blinds = ("structure", "small_blind", "big_blind", "ante", "ante_by")
        table = Settings.of(Options(**{name: data.pop(name) for name in blinds if name in data}))
        players = len(data.get("styles", ())) or table.size
        stacks = data.setdefault("stacks", [table.starting_stack] * players)
        payouts, against = tuple(data.pop("payouts", ())), data.pop("against", None)
        if list(payouts) != sorted(payouts, reverse=True):
            raise ValidationError("No place may pay more than the one above it.", "payouts")
        prizes = Prizes(payouts, len(stacks), sum(stacks), ()) if payouts else None
        return Question(Scenario(table.rounds[0], **data), prizes, against)


class RangeMove(coach.Move):
    """Something that the player may do, and the hands that do it."""

    frequency = fraction("Over their whole range.")
    grid = grid("How often each starting hand of their range does it.")


class SpotRecommendation(Reply):
    """The strategy of the player to act.

    From `cards` to `explanation` it is as a `Recommendation`, and null without `cards`. From
    `played` on it is as a `ReviewedDecision`, and null without `played`.
    """

    turn = integer()
    seat = integer("The player to act.")
    position = term(terms.POSITION)
    street = term(terms.STREET)
    board = cards()
    pot = chips("With this round's bets.")
    legal_actions = many(hands.LEGAL_ACTION)
    against = term(coach.AGAINST)
    method = term(coach.METHOD)
    strategy = many(RangeMove, "For every hand that the player may hold here.")
    ranges = many(coach.AssumedRange, "For each player who has not folded.")
    cards = cards(null=True)
    action = nested(coach.Move, null=True)
    options = many(coach.Option, null=True)
    exploitability = number(null=True)
    margin = number(null=True)
    range_equity = fraction(null=True)
    explanation = string(null=True)
    played = nested(coach.Move, null=True)
    played_ev = number(null=True)
    ev_loss = number(null=True)
    grade = term(coach.GRADE, null=True)
    note = string(null=True)

    def get_attribute(self, obj: ScenarioAnswer, attr: str, default: Any) -> Any:
        return getattr(obj, attr) if hasattr(obj, attr) else getattr(obj.advice, attr, None)
