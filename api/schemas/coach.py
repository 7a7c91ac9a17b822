"""Recommendations and reviews."""

from typing import get_args

from api.schemas import hands, terms
from api.schemas.odds import Chart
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
from holdem.coach.answers import Grade, Method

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
