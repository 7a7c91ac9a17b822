"""A spot to solve, and its solution."""

from typing import Any, get_args

from marshmallow import fields, post_load

from api.schemas import inputs, terms
from api.schemas.coach import Move
from api.schemas.inputs import MAX_BYTES_WITH_LISTS, Request
from api.schemas.odds import Chart, grid, ranges
from api.schemas.outputs import (
    Reply,
    boolean,
    cards,
    chips,
    fraction,
    integer,
    many,
    mapping,
    number,
    string,
    term,
)
from holdem.solver.request import Lock, Method, SolveRequest
from holdem.table.settings import MAX_STACK

MAX_SIZES, MAX_STEPS, MAX_LOCKS = 10, 60, 50

METHOD = terms.closed_enum(
    "SolveMethod",
    get_args(Method),
    "`exact` solves every runout. `sampled` solves the first street by holding, and lets runouts "
    "and holdings that are alike share a strategy after it.",
)


def _sizes(description: str, **options: Any) -> inputs.ListOf:
    return inputs.ListOf(description, inputs.Number("", 0, MAX_STACK), 0, MAX_SIZES, **options)


def _step() -> inputs.Text:
    return inputs.Text("", ".{1,40}", 'an action or a card, such as "bet 100" or "8c"')


def _line(description: str) -> inputs.ListOf:
    return inputs.ListOf(description, _step(), 0, MAX_STEPS)


class SolutionLock(inputs.InputObject):
    """Fixes how some holdings play at one decision. The rest is solved around them."""

    SHAPE = "an object with `ranges` and perhaps `line`"

    line = _line("The way to that decision. By default it is the first.")
    ranges = fields.Dict(
        keys=_step(),
        values=inputs.Range(),
        required=True,
        metadata={
            "description": 'By action, who takes it and how often: `{"call": "QQ, JJ:0.5"}`.'
        },
    )

    @post_load
    def _lock(self, data: dict[str, Any], **kwargs: Any) -> Lock:
        return Lock(data["ranges"], data.get("line") or ())


class SolutionRequest(Request):
    """A no-limit flop, turn or river between two players, before either has acted on it."""

    MAX_BYTES = MAX_BYTES_WITH_LISTS

    board = inputs.ListOf("Three to five cards.", inputs.Card(), 3, 5, required=True)
    pot = inputs.Integer("In chips.", 1, MAX_STACK, required=True)
    stack = inputs.Integer("What the shorter stack has left to bet.", 1, MAX_STACK, required=True)
    ranges = ranges("Of the first to act, and of the second.", 2, required=True)
    bets = _sizes(
        "For every street that has none of its own. Sizes are shares of the pot, above 0, and one "
        "that is beyond the stack is all-in. By default 0.75."
    )
    raises = _sizes("As shares of the pot after the call. By default nobody raises.")
    turn_bets = _sizes("For the turn, in place of `bets`.")
    river_bets = _sizes("For the river, in place of `bets`.")
    accuracy = inputs.Number("The `exploitability` to stop at; 0.005 by default.", 0, 1)
    method = inputs.Choice("By default `exact`, unless a flop is too large for that.", METHOD)
    line = _line(
        'The actions and cards that lead to the decision to show: `["check", "bet 182", "call", '
        '"8c"]`. A later street is solved from the ranges that reach it.'
    )
    locks = inputs.ListOf("", inputs.Nested("", SolutionLock), 0, MAX_LOCKS)

    @post_load
    def _spot(self, data: dict[str, Any], **kwargs: Any) -> SolveRequest:
        return SolveRequest(**data)


class FirstAction(Move):
    """Something that the player may do at this decision."""

    frequency = fraction("Over their whole range.")
    grid = grid("How often each starting hand of their range does it.")


class Solution(Reply):
    """A strategy that is near to equilibrium, at the decision that `line` leads to."""

    ev = many(number(), "Each player's share of the request's `pot`, whatever the line.")
    method = term(METHOD, "How the first street was solved.")
    exploitability = number(
        "What a perfect opponent would gain, as a share of the pot: the most over the streets of "
        "the line. Null if `method` is `sampled`.",
        null=True,
    )
    accurate = boolean("Whether `exploitability` is known to be within `accuracy`.")
    iterations = integer("On the street of this decision.")
    line = many(string(), "As it was read.")
    board = cards("With the cards of the line.")
    pot = chips("With the bets of the line.")
    player = integer("Whose decision it is: 0 or 1, as in `ranges`.")
    actions = many(FirstAction)
    strategy = mapping(
        many(number()), "By holding, such as `AsKd`: how often it takes each of the `actions`."
    )
    evs = mapping(
        many(number()),
        "By holding: the chips that each of the `actions` wins from here on. A fold wins 0, and "
        "so does a holding that blocks the whole of the other range.",
    )
    ranges = many(Chart, "Each holding's weight, times how often it plays the line.")
