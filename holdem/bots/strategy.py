"""A first strategy: raise with pairs, call what is cheap."""

from collections.abc import Mapping
from random import Random

from holdem.actions import Call, Move, Wager
from holdem.players import Style
from holdem.tally import Tally
from holdem.view import HandView


def decide(style: Style, view: HandView, reads: Mapping[int, Tally], random: Random) -> Move:
    assert view.you is not None
    passive, last = view.legal_actions[1], view.legal_actions[-1]
    paired = view.you.cards[0][0] == view.you.cards[1][0]
    if paired and isinstance(last, Wager) and "aggressive" in style and random.random() < 0.5:
        return Move(last.type, size="half_pot")
    if isinstance(passive, Call) and not paired and passive.amount > view.big_blind:
        return Move("fold")
    return Move(passive.type)
