"""Recommendations and reviews."""

from typing import get_args

from api.schemas import hands, inputs, terms
from api.schemas.inputs import Query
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
from holdem.coach.answers import Against, Grade, Method

METHOD = terms.open_enum("CoachMethod", get_args(Method), "Where a recommendation comes from.")
GRADE = terms.open_enum("Grade", get_args(Grade), "How a decision compares with the best one.")
AGAINST = terms.open_enum("Against", get_args(Against), "How the coach takes opponents to play.")
AGAINST_INPUT = terms.closed_enum("AgainstInput", get_args(Against), "An `Against` to ask for.")


def against() -> inputs.Choice:
    return inputs.Choice(
        "`labels`, the default, replies to each computer player of the four styles as that style "
        "plays. `equilibrium` takes everyone to play soundly.",
        AGAINST_INPUT,
    )


class ReviewQuery(Query):
    against = against()


class RecommendationQuery(hands.TurnQuery, ReviewQuery):
    pass


class Move(Reply):
    """An action. It can be posted as it is."""

    type = term(terms.ACTION_TYPE)
    to = chips("For a bet or raise, your total for the round.", null=True)


class Option(Move):
    """An action that the coach weighed."""

    frequency = fraction("How often its strategy does this with your cards.")
    ev = number("In chips from here on, so a fold is 0. With prizes, the sure chips worth as much.")


class AssumedRange(Chart):
    """What the betting suggests that a player holds. Yours is what the others may think."""

    seat = integer()
    position = term(terms.POSITION)


class Recommendation(Reply):
    """What to do at one turn and why, from what you could see then."""

    turn = integer()
    seat = integer("Yours.")
    action = nested(
        Move, "A fold if that is over half the strategy, and else the likeliest way to go on."
    )
    options = many(Option, "Their `ev`s are as computed, so `action`'s may fall a little short.")
    against = term(AGAINST, "It is `equilibrium` if none of the four styles is left in the hand.")
    method = term(METHOD)
    exploitability = number(
        "For a river between two: what a perfect opponent would gain, as a share of its first pot.",
        null=True,
    )
    margin = number("In big blinds. A loss up to this may be only the method's own error.")
    range_equity = fraction("Your share of a showdown against the `ranges`.")
    ranges = many(AssumedRange, "For each player who has not folded.")
    explanation = string("Two or three sentences in English. Their wording may change.")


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
    played_ev = number("As an option's `ev`.")
    ev_loss = number("What it lost next to the option with the highest `ev`, in big blinds.")
    grade = term(GRADE)
    note = string("A sentence about what you played.")


class Review(Reply):
    """Your decisions in a hand, oldest first."""

    items = many(ReviewedDecision)
