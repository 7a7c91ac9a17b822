"""Rulings that other card rooms make differently.

A history tells what happened. A reader that plays the hand again by its own rules may refuse it,
or end with other stacks, so a hand that turned on such a ruling says which.
"""

from collections import Counter
from collections.abc import Callable

from holdem.hand.actions import WAGERS
from holdem.hand.structures import STRUCTURES
from holdem.hand.view import HandView
from holdem.history.facts import result_of, streets


def caveats(hand: HandView) -> list[str]:
    return [
        f"{ruling} A reader with other rules may not replay this hand."
        for applies, ruling in _RULINGS
        if applies(hand)
    ]


def _short_big_blind(hand: HandView) -> bool:
    posted = sum(post.amount for post in hand.posts if post.kind == "big_blind")
    return posted < hand.big_blind


def _equal_blinds_heads_up(hand: HandView) -> bool:
    return len(hand.seats) == 2 and hand.small_blind == hand.big_blind


def _raise_after_short_all_in(hand: HandView) -> bool:
    structure = STRUCTURES[hand.structure]
    for street, _, actions in streets(hand):
        step = structure.opening_step(hand.big_blind, street)
        bet = hand.big_blind if street == "preflop" else 0
        totals = [action.to for action in actions if action.type in WAGERS]
        for to in totals[:-1]:
            if to - bet < step:
                return True
            bet, step = to, to - bet
    return False


def _odd_chips(hand: HandView) -> bool:
    """Whether a split leaves a choice: one odd chip goes to the first winner everywhere."""
    odd = Counter[tuple[int, ...]]()
    for pot in result_of(hand).pots:
        odd[tuple(share.seat for share in pot.winners)] += pot.amount % len(pot.winners)
    return max(odd.values()) > 1


_RULINGS: list[tuple[Callable[[HandView], bool], str]] = [
    (_short_big_blind, "The big blind was short, which lowers neither the call nor the raise."),
    (_equal_blinds_heads_up, "The blinds are equal, and heads-up the button still acts first."),
    (_raise_after_short_all_in, "A raise followed a short all-in, under TDA rule 47."),
    (_odd_chips, "Each pot was split on its own, with odd chips one each from the button's left."),
]
