"""Evaluations, equities and advice."""

from typing import get_args

from api.schemas import inputs
from api.schemas.hands import position, two_cards
from api.schemas.outputs import (
    Many,
    Object,
    Reply,
    boolean,
    cards,
    chips,
    fraction,
    integer,
    open_choice,
    string,
)
from holdem.analysis.draws import DrawKind
from holdem.settings import MAX_SEATS


class EvaluationRequest(inputs.Request):
    cards = inputs.ListOf("Five to seven different cards.", inputs.Card(), 5, 7, required=True)


class EquityRequest(inputs.Request):
    hands = inputs.ListOf(
        "Two cards for each player, or null for a random hand.",
        two_cards(),
        2,
        MAX_SEATS,
        gaps=True,
        required=True,
    )
    board = inputs.ListOf("The board so far.", inputs.Card(), 0, 5)


class Equity(Reply):
    win = fraction("How often the hand wins alone.")
    tie = fraction("How often it ties for the best.")
    equity = fraction("Its mean share of the pot.")


class Equities(Reply):
    exact = boolean("Whether every runout was counted, and not a sample.")
    trials = integer("The runouts counted.")
    standard_error = fraction("The largest among the equities; 0 when they are exact.")
    hands = Many(Equity, "In the order given.")


class StartingHand(Reply):
    name = string("Such as `AA`, `KQs` or `72o`.")
    percentile = fraction("The share of starting hands that are at least this strong.")


class PotOdds(Reply):
    call = chips()
    pot = chips("The part of the pot that you can win, before your call.")
    break_even = fraction("The equity at which the call breaks even.")


class Draw(Reply):
    kind = open_choice(get_args(DrawKind))
    outs = cards()
    next_card = fraction("The chance that the next card is an out.")
    by_river = fraction("The chance of an out by the river.")


class Advice(Reply):
    position = position()
    starting_hand = Object(StartingHand)
    pot_odds = Object(PotOdds, "Null when you owe nothing.", null=True)
    draws = Many(Draw)
    equity = fraction("Against a random hand for each opponent whose cards you can't see.")
    equity_exact = boolean()
    equity_standard_error = fraction()
