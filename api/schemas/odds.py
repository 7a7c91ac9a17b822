"""Evaluations, equities and advice."""

import re
from collections.abc import Iterable
from typing import Any

from marshmallow import ValidationError, validates_schema

from api.schemas import inputs, terms
from api.schemas.hands import two_cards
from api.schemas.inputs import MAX_BYTES_WITH_LISTS, Request
from api.schemas.outputs import (
    Field,
    Reply,
    boolean,
    cards,
    chips,
    fraction,
    integer,
    many,
    nested,
    string,
    term,
)
from holdem.hand.positions import MAX_SEATS


class _Hands(inputs.ListOf):
    def from_texts(self, texts: list[str]) -> list[Any] | None:
        _refuse_ranges(part for text in texts for part in text.split(","))
        return super().from_texts(texts)

    def check(self, value: Any) -> list[Any]:
        _refuse_ranges(value if isinstance(value, list) else [value])
        return super().check(value)


def _refuse_ranges(hands: Iterable[object]) -> None:
    for hand in hands:
        if isinstance(hand, str) and re.match(r"\s*[2-9TJQKA]{2}", hand, re.IGNORECASE):
            raise ValidationError(
                f"{inputs.quote(hand)} is a range, and not two cards such as AsAh. "
                "Send each player's range in `ranges`."
            )


def ranges(description: str, most: int, **options: Any) -> inputs.ListOf:
    example = (
        "Each is text, such as `22+, AJs+, KQo, T9s-65s, AsKd:0.5`. In a form, repeat the field."
    )
    return inputs.ListOf(f"{description} {example}", inputs.Range(), 2, most, **options)


def grid(description: str) -> Field:
    layout = "Rows and columns run from ace to deuce, and suited hands are above the diagonal."
    return many(many(fraction()), f"{description} {layout}")


class EvaluationRequest(Request):
    """Cards to rank."""

    cards = inputs.ListOf("Five to seven different cards.", inputs.Card(), 5, 7, required=True)


class EquityRequest(Request):
    """Either `hands` or `ranges`, to run against each other. No card may be given twice."""

    MAX_BYTES = MAX_BYTES_WITH_LISTS
    NEEDS_A_FIELD = True

    hands = _Hands(
        "Two cards for each player, or null for a random hand.",
        two_cards(),
        2,
        MAX_SEATS,
        gaps=True,
    )
    ranges = ranges("One for each player, in place of `hands`.", MAX_SEATS)
    board = inputs.ListOf("The board so far.", inputs.Card(), 0, 5)

    @validates_schema
    def _one_of_them(self, data: dict[str, Any], **kwargs: Any) -> None:
        if "hands" in data and "ranges" in data:
            raise ValidationError("Give `hands` or `ranges`, not both.", "ranges")
        if "hands" not in data and "ranges" not in data:
            raise ValidationError("Give `hands` or `ranges`.", "hands")


class Chart(Reply):
    """A range."""

    range = string("As text, which can be sent in `ranges`.")
    share = fraction("Its share of the two-card hands that are possible on this board.")
    grid = grid("The weight of each starting hand.")


class HandEquity(Reply):
    """One hand's chances at the showdown."""

    win = fraction("How often the hand wins alone.")
    tie = fraction("How often it ties for the best.")
    equity = fraction("Its mean share of the pot.")


class Equities(Reply):
    """Each hand's chances at the showdown."""

    exact = boolean("Whether every runout was counted, and not a sample.")
    trials = integer("The runouts counted.")
    standard_error = fraction("The largest standard error of the equities; 0 when they are exact.")
    hands = many(HandEquity, "In the order given.")
    ranges = many(Chart, "The ranges as they were understood; empty if `hands` were given.")


class StartingHand(Reply):
    """Your two cards, among the 169 kinds of starting hand."""

    name = string("Such as `AA`, `KQs` or `72o`.")
    percentile = fraction("The share of starting hands that are at least this strong.")


class PotOdds(Reply):
    """The price of a call."""

    call = chips("The chips that a call adds.")
    pot = chips("The part of the pot that you can win, before your call.")
    break_even = fraction("The equity at which the call breaks even.")


class Draw(Reply):
    """A straight or flush that one more card would make."""

    kind = term(terms.DRAW_KIND)
    outs = cards("The unseen cards that complete it.")
    next_card = fraction("The chance that the next card is an out.")
    by_river = fraction("The chance of an out by the river.")


class Advice(Reply):
    """The numbers behind a decision, from what you may see."""

    position = term(terms.POSITION)
    starting_hand = nested(StartingHand)
    pot_odds = nested(PotOdds, "Null when you owe nothing.", null=True)
    draws = many(Draw)
    equity = fraction(
        "Your equity against a random hand for each opponent whose cards you can't see, even "
        "one who has yet to act."
    )
    equity_exact = boolean("Whether every runout was counted, and not a sample.")
    equity_standard_error = fraction("0 when the equity is exact.")
    range_equity = fraction(
        "Your equity against the ranges that the betting suggests. Compare it with `break_even`."
    )
