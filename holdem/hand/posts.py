"""Forced bets. The table decides who posts what, and the hand takes the list."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.hand.positions import Blinds, clockwise
from holdem.hand.structures import Stakes

PostKind: TypeAlias = Literal[
    "ante", "small_blind", "big_blind", "straddle", "missed_big_blind", "missed_small_blind"
]


class Post(Struct, frozen=True):
    """A `dead` post goes whole into the main pot, and buys its owner no larger share of it.

    An ante that everyone pays is not dead in that sense: whoever can pay only part of it wins only
    that much of the others'.
    """

    seat: int
    kind: PostKind
    amount: int
    all_in: bool = False
    dead: bool = False

    @property
    def live(self) -> bool:
        """Whether it counts toward its owner's call."""
        return not self.dead and self.kind != "ante"


def antes_and_blinds(stakes: Stakes, seats: Iterable[int], blinds: Blinds) -> list[Post]:
    """The usual posts, in the order that they go in."""
    posts = []
    if stakes.ante and stakes.ante_by == "everyone":
        posts += [Post(seat, "ante", stakes.ante) for seat in clockwise(seats, blinds.button)]
    if blinds.small is not None:
        posts.append(Post(blinds.small, "small_blind", stakes.small_blind))
    posts.append(Post(blinds.big, "big_blind", stakes.big_blind))
    if stakes.ante and stakes.ante_by == "big_blind":  # a short stack pays its blind first
        posts.append(Post(blinds.big, "ante", stakes.ante, dead=True))
    return posts


def last_blind(posts: Iterable[Post]) -> Post | None:
    """The straddle or else the big blind. It is the first bet, and its seat has the last word."""
    last = None
    for post in posts:
        if post.kind in ("big_blind", "straddle"):
            last = post
    return last
