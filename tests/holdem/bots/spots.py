"""Decisions to put to the expert and the shark."""

from collections import Counter

from msgspec.structs import replace

from holdem.cards import DECK
from holdem.hand.view import view_hand
from tests.holdem.kit import cards, position

SIX = "stacks 1000* 1000 1000 1000 1000 1000"
HEADS_UP = "stacks 1000* 1000"
TO_THE_RIVER = "\npreflop 0 raise 20, 1 call\nflop 1 check, 0 check\nturn 1 check, 0 check"


def view_of(diagram, holding=None):
    hand = position(diagram)
    view = view_hand(hand, f"player {hand.to_act}")
    return replace(view, you=replace(view.you, cards=cards(holding))) if holding else view


def dealt_at_random(diagram, random):
    """The record of a heads-up hand that is played the same whatever its cards."""
    one, two, three, four, *board = random.sample(DECK, 9)
    return position(f"{diagram}\ncards {one}{two} {three}{four}\nboard {' '.join(board)}").record


def by_kind(plan):
    """How often it folds, checks, calls, bets or raises."""
    kinds = Counter()
    for option in plan.options:
        kinds[option.move.type] += option.frequency
    return kinds
