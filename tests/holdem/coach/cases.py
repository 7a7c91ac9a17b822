"""Spots that are written down as a deal, its actions and the `seat` to act."""

from random import Random

from holdem.bots.prizes import Prizes
from holdem.coach.decisions import review
from holdem.hand.actions import Move
from holdem.hand.deal import Deal
from holdem.hand.replay import resume
from holdem.hand.setup import set_up
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from tests.holdem.helpers import act


def view_of_case(case):
    stakes = Stakes(case["structure"], case["small_blind"], case["big_blind"], case["ante"])
    known = {seat: cards for seat, cards in enumerate(case["hole_cards"]) if cards}
    deal = Deal.shuffled(range(len(case["stacks"])), Random(0), known, case["board"])
    hand = set_up(stakes, case["stacks"], case["button"], deal)
    for action in case["actions"]:
        act(hand, *action)
    return view_hand(hand, str(case["seat"]))


def prizes_of(case):
    stacks, payouts = case["stacks"], case.get("payouts")
    return Prizes(tuple(payouts), len(stacks), sum(stacks), ()) if payouts else None


def graded(view, kind, to=None, **terms):
    """A bet or raise with no size is of the pot."""
    hand = resume(view, Random(0))
    hand.act(Move(kind, to, "pot" if kind in ("bet", "raise") and not to else None))
    return review(view, hand.record.actions[view.turn], **terms)
