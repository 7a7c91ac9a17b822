"""Forced bets in PHH, which gives each player one ante and one blind or straddle."""

from collections.abc import Sequence

from holdem.formats.facts import posted
from holdem.hand.record import HandSeat
from holdem.hand.view import HandView


def antes(hand: HandView, players: Sequence[HandSeat]) -> list[int]:
    """Dead chips are given as they were posted, since a reader takes antes before blinds."""
    each = hand.ante if hand.ante_by == "everyone" else 0
    return _as_listed([each + player.dead for player in players])


def blinds_or_straddles(hand: HandView, players: Sequence[HandSeat]) -> list[int]:
    return _as_listed([_blind(hand, player) for player in players])


def trims_antes(hand: HandView) -> bool:
    """Whether a short ante wins only as much from each opponent. If not, every ante is dead."""
    return not any(post.dead for post in hand.posts)


def _blind(hand: HandView, player: HandSeat) -> int:
    if player.position == "big_blind":
        return hand.big_blind
    if player.position == "small_blind" or len(hand.seats) == 2:
        return hand.small_blind
    # A positive post would be read as a straddle, and move the first turn to its left.
    return posted(hand, "straddle", player) - posted(hand, "missed_big_blind", player)


def _as_listed(chips: list[int]) -> list[int]:
    """The small blind comes first even heads-up, where it is the second player who posts it."""
    return chips[::-1] if len(chips) == 2 else chips
