"""Forced bets. The table decides who posts what, and the hand takes the list."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.hand.positions import blinds, clockwise
from holdem.hand.structures import Stakes

PostKind: TypeAlias = Literal["ante", "small_blind", "big_blind"]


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


def antes_and_blinds(stakes: Stakes, seats: Iterable[int], button: int) -> list[Post]:
    """The usual posts, in the order that they go in."""
    order = clockwise(seats, button)
    small, big = blinds(order, button)
    return [
        *(Post(seat, "ante", stakes.ante) for seat in order if stakes.ante),
        Post(small, "small_blind", stakes.small_blind),
        Post(big, "big_blind", stakes.big_blind),
    ]
