"""How each style decides. One strategy plays the four quick ones, each by its profile."""

from collections.abc import Mapping
from random import Random

from holdem.bots import postflop, preflop
from holdem.bots.prizes import Prizes
from holdem.bots.spot import Spot
from holdem.bots.styles import PROFILES
from holdem.equity.starting_hands import starting_hand
from holdem.hand.actions import Move
from holdem.hand.view import HandView
from holdem.players import SOLVER_STYLES, Style
from holdem.statistics.tally import Tally


def decide(
    style: Style,
    view: HandView,
    reads: Mapping[int, Tally],
    random: Random,
    prizes: Prizes | None = None,
) -> Move:
    """A legal move for the player to act, whose view this is. `reads` are by seat."""
    if style in SOLVER_STYLES:
        # Only now, so that a game without them never loads NumPy.
        from holdem.bots import expert, shark

        if style == "shark":
            return shark.play(view, reads, random, prizes)
        return expert.play(view, random, prizes)
    profile, spot = PROFILES[style], Spot(view, reads, prizes)
    if view.board:
        return postflop.mix(profile, spot, postflop.strength_of(spot)).choose(spot, random)
    return preflop.mix(profile, spot, starting_hand(spot.cards)).choose(spot, random)
