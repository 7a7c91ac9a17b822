"""What PHH has no notation for, and how a hand with such a thing is written instead."""

from holdem.formats.caveats import Note, caveats, notes
from holdem.formats.common import posted
from holdem.hand.view import HandView


def phh_notes(hand: HandView) -> list[str]:
    return notes(hand, _STAND_INS) + caveats(hand, _LOSSES)


def trims_antes(hand: HandView) -> bool:
    """Whether a short ante wins only as much from each opponent. If not, every ante is dead."""
    return not any(post.dead for post in hand.posts)


def _short_ante_beside_dead_chips(hand: HandView) -> bool:
    short = any(seat.starting_stack < hand.ante for seat in hand.seats)
    return short and hand.ante_by == "everyone" and not trims_antes(hand)


# A reader still plays these to the right stacks.
_STAND_INS: list[Note] = [
    (
        lambda hand: hand.structure == "pot_limit",
        "This hand was pot-limit hold'em, which PHH has no code for. It is written as no-limit, "
        "where every one of its bets is legal too.",
    ),
    (
        lambda hand: posted(hand, "missed_big_blind") > 0,
        "A missed big blind is live, but no straddle. It is written as a negative blind, "
        "as PokerKit does.",
    ),
    (
        lambda hand: posted(hand, "missed_small_blind") > 0,
        "A missed small blind is dead. It is added to its owner's ante.",
    ),
]
_LOSSES: list[Note] = [
    (
        lambda hand: hand.second_board is not None,
        "The hand was run twice, and PHH has one board. The other is in _second_board, "
        "and the winnings and finishing stacks count both.",
    ),
    (
        _short_ante_beside_dead_chips,
        "A short ante could win only as much of each other ante, but all of a dead small blind.",
    ),
]
