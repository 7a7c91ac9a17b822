"""Evaluations, equities and advice."""

from api.schemas import inputs, terms
from api.schemas.hands import two_cards
from api.schemas.outputs import (
    Many,
    Object,
    Reply,
    boolean,
    cards,
    chips,
    fraction,
    integer,
    string,
    term,
)
from holdem.hand.positions import MAX_SEATS


class EvaluationRequest(inputs.Request):
    """Cards to rank."""

    cards = inputs.ListOf("Five to seven different cards.", inputs.Card(), 5, 7, required=True)


class EquityRequest(inputs.Request):
    """Hands to run against each other. No card may be given twice."""

    hands = inputs.ListOf(
        "Two cards for each player, or null for a random hand.",
        two_cards(),
        2,
        MAX_SEATS,
        gaps=True,
        required=True,
    )
    board = inputs.ListOf("The board so far.", inputs.Card(), 0, 5)


class HandEquity(Reply):
    """How one hand fares by the river."""

    win = fraction("How often the hand wins alone.")
    tie = fraction("How often it ties for the best.")
    equity = fraction("Its mean share of the pot.")


class Equities(Reply):
    """How each hand fares by the river."""

    exact = boolean("Whether every runout was counted, and not a sample.")
    trials = integer("The runouts counted.")
    standard_error = fraction("The largest among the equities; 0 when they are exact.")
    hands = Many(HandEquity, "In the order given.")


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
    starting_hand = Object(StartingHand)
    pot_odds = Object(PotOdds, "Null when you owe nothing.", null=True)
    draws = Many(Draw)
    equity = fraction("Against a random hand for each opponent whose cards you can't see.")
    equity_exact = boolean("Whether every runout was counted, and not a sample.")
    equity_standard_error = fraction("0 when the equity is exact.")
