"""Rulings that other card rooms make differently.

A history tells what happened. A reader that plays the hand again by its own rules may refuse it,
or end with other stacks, so a hand that turned on such a ruling says which.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeAlias

from holdem.formats.common import posted, result_of, streets
from holdem.hand.actions import WAGERS
from holdem.hand.record import HandSeat
from holdem.hand.structures import STRUCTURES
from holdem.hand.view import HandView

Note: TypeAlias = tuple[Callable[[HandView], bool], str]  # when it applies, and what it says


def caveats(hand: HandView, of_the_format: Sequence[Note] = ()) -> list[str]:
    return [
        f"{ruling} A reader with other rules may not replay this hand."
        for ruling in notes(hand, [*_RULINGS, *of_the_format])
    ]


def notes(hand: HandView, among: Sequence[Note]) -> list[str]:
    return [text for applies, text in among if applies(hand)]


def _short_big_blind(hand: HandView) -> bool:
    return posted(hand, "big_blind") < hand.big_blind and not posted(hand, "straddle")


def _equal_blinds_heads_up(hand: HandView) -> bool:
    return len(hand.seats) == 2 and hand.small_blind == hand.big_blind


def _raise_after_short_all_in(hand: HandView) -> bool:
    structure = STRUCTURES[hand.structure]
    for street, _, actions in streets(hand):
        step = structure.opening_step(hand.big_blind, street)
        bet = 0
        if street == "preflop":
            bet = step = posted(hand, "straddle") or hand.big_blind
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
        odd[pot.board, *(share.seat for share in pot.winners)] += pot.amount % len(pot.winners)
    return max(odd.values(), default=0) > 1


def _idle_option(hand: HandView) -> bool:
    """Whether a missed big blind had its turn, though no opponent had the chips to go above it."""

    def reach(seat: HandSeat) -> int:
        aside = posted(hand, "ante", seat) + posted(hand, "missed_small_blind", seat)
        return seat.starting_stack - aside

    deep = [seat for seat in hand.seats if reach(seat) > hand.big_blind]
    if len(deep) != 1 or not posted(hand, "missed_big_blind", deep[0]):
        return False
    return any(action.seat == deep[0].seat for action in hand.actions)


def _fold_out_of_turn(hand: HandView) -> bool:
    return any(action.out_of_turn for action in hand.actions)


def _forfeit(hand: HandView) -> bool:
    """Two players who left can bring this about, as can two missed big blinds that fold."""
    most = max(hand.seats, key=lambda seat: (seat.committed - seat.dead, seat.status != "folded"))
    return most.status == "folded"


_RULINGS: list[Note] = [
    (_short_big_blind, "The big blind was short, which lowers neither the call nor the raise."),
    (_equal_blinds_heads_up, "The blinds are equal, and heads-up the button still acts first."),
    (_raise_after_short_all_in, "A raise followed a short all-in, under TDA rule 47."),
    (_odd_chips, "Each pot was split on its own, with odd chips one each from the button's left."),
    (_idle_option, "A missed big blind had its option, though nobody could bet more."),
    (_fold_out_of_turn, "A player who had left the table was folded out of turn."),
    (_forfeit, "Players who folded had matched chips above every live hand, and forfeited them."),
]
