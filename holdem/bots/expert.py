"""The expert: as near to equilibrium as the solver can get, whoever it plays."""

from random import Random

from holdem.bots.analysis.analyse import analyse
from holdem.bots.analysis.limit import EXPERT
from holdem.bots.prizes import Prizes
from holdem.equity.holdings import index_of
from holdem.hand.actions import Move
from holdem.hand.view import HandView


def play(view: HandView, random: Random, prizes: Prizes | None = None) -> Move:
    assert view.you is not None
    return analyse(view, EXPERT, prizes=prizes).choose(index_of(view.you.cards), random)
