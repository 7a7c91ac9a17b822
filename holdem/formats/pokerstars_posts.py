"""Forced bets in PokerStars text."""

from collections.abc import Iterator

from holdem.formats.facts import posted
from holdem.hand.posts import Post
from holdem.hand.view import HandView

_WORDS = {
    "ante": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "straddle": "straddle",
    "missed_big_blind": "big blind",
    "missed_small_blind": "small blind",
}
_DEAD_BLIND_AS_ANTE = "A missed small blind, which is dead, is written as an ante."


def worded_posts(hand: HandView) -> Iterator[tuple[Post, str]]:
    """What follows "posts" on each line, with the last post that the line stands for."""
    paid_both = {seat.seat for seat in hand.seats if _paid_both(hand, seat.seat)}
    for post in hand.posts:
        if post.seat in paid_both and post.kind == "missed_big_blind":
            continue
        if post.seat in paid_both and post.kind == "missed_small_blind":
            yield post, f"small & big blinds {hand.small_blind + hand.big_blind}"
        else:
            yield post, f"{_WORDS['ante' if _as_ante(hand, post) else post.kind]} {post.amount}"


def post_notes(hand: HandView) -> list[str]:
    return [_DEAD_BLIND_AS_ANTE] if any(_as_ante(hand, post) for post in hand.posts) else []


def _paid_both(hand: HandView, number: int) -> bool:
    seat = hand.seat(number)
    paid = posted(hand, "missed_small_blind", seat) + posted(hand, "missed_big_blind", seat)
    return paid == hand.small_blind + hand.big_blind


def _as_ante(hand: HandView, post: Post) -> bool:
    """FPDB takes a hand's first small blind to be live, and any dead one to be paid in full."""
    if post.kind != "missed_small_blind" or _paid_both(hand, post.seat):
        return False
    return post.amount < hand.small_blind or not posted(hand, "small_blind")
