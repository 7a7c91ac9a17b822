"""Recommendations, reviews and solutions."""

from typing import Any, get_args

from marshmallow import post_load

from api.schemas import hands, inputs, terms
from api.schemas.inputs import MAX_BYTES_FOR_A_FIELD, Request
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
    nested,
    number,
    string,
    term,
)
from holdem.coach.answers import Grade, Method
from holdem.coach.questions import SolveRequest
from holdem.table.settings import MAX_STACK

MOST_SIZES = 10

METHOD = terms.growing("CoachMethod", get_args(Method), "Where a recommendation comes from.")
GRADE = terms.growing("Grade", get_args(Grade), "How a decision compares with the best one.")


class Move(Reply):
    """An action. It can be posted as it is."""

    type = term(terms.ACTION_TYPE)
    to = chips("For a bet or raise, your total for the round.", null=True)


class Option(Move):
    """An action that the coach weighed."""

    frequency = fraction("How often its strategy does this with your cards.")
    ev = number("In chips from here on, so a fold is 0. Null if it is unknown.", null=True)


class AssumedRange(Chart):
    """What the betting suggests that a player holds. Yours is what the others may think."""

    seat = integer()
    position = term(terms.POSITION)


class Recommendation(Reply):
    """What to do at one turn and why, from what you could see then."""

    turn = integer()
    seat = integer("Yours.")
    action = nested(Move, "The most frequent of the `options`.")
    options = many(Option, "None has a higher `ev` than `action`.")
    method = term(METHOD, "Always `estimate` with several opponents in the pot.")
    exploitability = number(
        "For a solved river: what a perfect opponent would gain, as a share of its first pot.",
        null=True,
    )
    margin = number("In big blinds. A loss up to this may be only the method's own error.")
    range_equity = fraction("Your share of a showdown against the `ranges`.")
    ranges = many(AssumedRange, "For each player who has not folded.")
    explanation = string("Two sentences in English. Their wording may change.")


class PlacedAction(hands.Action):
    """An action, and the position that it came from."""

    position = term(terms.POSITION)


class ReviewedDecision(Recommendation):
    """One of your decisions, beside what the coach would have done."""

    street = term(terms.STREET)
    board = cards()
    cards = cards("Yours.")
    pot = chips("Before your action.")
    actions = many(PlacedAction, "Those since your decision before, and last this one.")
    played = nested(Move)
    played_ev = number("As an option's `ev`.", null=True)
    ev_loss = number("What it lost next to `action`, in big blinds. Null if unknown.", null=True)
    grade = term(GRADE)
    note = string("A sentence about what you played.")


class Review(Reply):
    """Your decisions in a hand, oldest first."""

    items = many(ReviewedDecision)


def _sizes(description: str, **options: Any) -> inputs.ListOf:
    return inputs.ListOf(description, inputs.Number("", 0, MAX_STACK), 0, MOST_SIZES, **options)


class SolutionRequest(Request):
    """A no-limit turn or river between two players, before either has acted on it."""

    MAX_BYTES = MAX_BYTES_FOR_A_FIELD

    board = inputs.ListOf("Four cards, or five.", inputs.Card(), 4, 5, required=True)
    pot = inputs.Whole("In chips.", 1, MAX_STACK, required=True)
    stack = inputs.Whole("What the shorter stack has left to bet.", 1, MAX_STACK, required=True)
    ranges = ranges("Of the first to act, and of the second.", 2, required=True)
    bets = _sizes(
        "Sizes as shares of the pot, above 0. One that is beyond the stack is all-in.",
        required=True,
    )
    raises = _sizes("As shares of the pot after the call. By default nobody raises.")
    river_bets = _sizes("For the river, in place of `bets`.")
    accuracy = inputs.Number("The `exploitability` to stop at; 0.005 by default.", 0, 1)

    @post_load
    def _puzzle(self, data: dict[str, Any], **kwargs: Any) -> SolveRequest:
        return SolveRequest(**{"raises": [], **data})


class FirstAction(Move):
    """Something that the first player may do at their first decision."""

    frequency = fraction("Over their whole range.")
    grid = grid("How often each starting hand of their range does it.")


class Solution(Reply):
    """A strategy that is near to equilibrium, and how near."""

    ev = many(number(), "Each player's share of the pot, in chips. The two add up to `pot`.")
    exploitability = number("What a perfect opponent would gain, as a share of the pot.")
    accurate = boolean("False if the work ran out before `accuracy` was reached.")
    iterations = integer()
    actions = many(FirstAction)
    strategy = mapping(
        many(number()),
        "By holding, such as `AsKd`: how often the first player takes each of the `actions`.",
    )
