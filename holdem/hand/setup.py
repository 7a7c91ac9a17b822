"""A hand that is set up for study, away from any table."""

from collections.abc import Mapping, Sequence
from random import Random

from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import blinds_after
from holdem.hand.posts import antes_and_blinds
from holdem.hand.structures import Stakes
from holdem.players import Player, Style


def set_up(
    stakes: Stakes,
    stacks: Sequence[int],
    button: int = 0,
    deal: Deal | None = None,
    styles: Mapping[int, Style | None] | None = None,
) -> Hand:
    """With the usual blinds and antes posted. Each player's id is the number of their seat."""
    seats = range(len(stacks))
    players = {n: Player(str(n), f"Seat {n}", (styles or {}).get(n)) for n in seats}
    blinds = blinds_after(seats, button)
    posts = antes_and_blinds(stakes, seats, blinds)
    deal = deal or Deal.shuffled(seats, Random(0))
    return Hand.start(stakes, players, dict(enumerate(stacks)), blinds, posts, deal)
