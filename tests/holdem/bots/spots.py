"""Decisions to put to the expert and the shark."""

from collections import Counter

from holdem.bots.analysis.analyse import analyse
from holdem.bots.analysis.limit import EXPERT
from holdem.equity.holdings import index_of
from holdem.hand.view import view_hand
from tests.holdem.helpers import cards, position

SIX = "stacks 1000* 1000 1000 1000 1000 1000"
HEADS_UP = "stacks 1000* 1000"
TO_THE_RIVER = "\npreflop 0 raise 20, 1 call\nflop 1 check, 0 check\nturn 1 check, 0 check"
BUTTON_AND_BIG_BLIND = """stacks 1000* 1000 1000
preflop 0 raise 20, 1 fold, 2 call
flop 2 check, 0 check
turn 2 check, 0 check"""


def view_of(diagram, holding=None, style=None):
    """With a `style`, everyone else is a computer player of that style."""
    hand = position(diagram)
    for seat in hand.record.seats.values():
        seat.style = None if seat.seat == hand.to_act else style
    if holding:
        hand.record.seats[hand.to_act].cards = cards(holding)
    return view_hand(hand, f"player {hand.to_act}")


def by_kind(view, limit=EXPERT, **terms):
    """How often the expert folds, checks, calls, bets or raises."""
    kinds = Counter()
    for option in analyse(view, limit, **terms).options(index_of(view.you.cards)):
        kinds[option.move.type] += option.frequency
    return kinds
