"""A blueprint at a real table: its moves in real chips, and what a real move says of a holding."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem.cards import Card
from holdem.equity.holdings import Range
from holdem.hand.actions import WAGERS, Action, LegalAction, Move
from holdem.solver.blueprint import menu
from holdem.solver.blueprint.lookup import blueprint, neighbours, pseudo_harmonic
from holdem.solver.blueprint.situations import Betting
from holdem.solver.plans import Option, Plan

_STRETCH = 2  # a stack that is deeper than this many times the trained one is not all put at risk


class Choices(NamedTuple):
    """A row for each holding, and a column for each move."""

    moves: tuple[Move, ...]
    frequencies: NDArray[np.float64]
    evs: NDArray[np.float64]  # in chips, or NaN

    def plan(self, holding: int) -> Plan | None:
        frequencies = self.frequencies[holding].tolist()
        evs = [None if np.isnan(ev) else ev for ev in self.evs[holding].tolist()]
        options = tuple(map(Option, self.moves, frequencies, evs))
        return Plan("blueprint", options) if any(frequencies) else None


def choices(
    betting: Betting, seat: int, board: tuple[Card, ...], legal: Sequence[LegalAction]
) -> Choices | None:
    """None where the betting has gone some way that was not trained."""
    trained, situation = blueprint(betting.game), betting.situation(seat)
    if (strategy := trained.strategy(situation)) is None:
        return None
    risked = min(_STRETCH * strategy.depth / situation.depth, 1)
    on_menu = menu.moves(betting, seat, legal, 1 if betting.game.fixed_limit else risked)
    moves = tuple(dict.fromkeys(on_menu))
    is_move = np.array([[each == move for move in moves] for each in on_menu])
    is_worth = is_move.copy()
    is_worth[menu.FOLD] &= on_menu[menu.FOLD].type == "fold"
    evs = np.fmax.reduce(np.where(is_worth, strategy.values[:, :, None], np.nan), axis=1)
    buckets = trained.buckets(board)
    return Choices(
        moves, (strategy.frequencies @ is_move)[buckets], evs[buckets] * betting.pot_for(seat)
    )


def frequencies(betting: Betting, seat: int, board: tuple[Card, ...]) -> NDArray[np.float64] | None:
    """A row for each holding, and a column for each move of the menu."""
    trained = blueprint(betting.game)
    strategy = trained.strategy(betting.situation(seat))
    return None if strategy is None else strategy.frequencies[trained.buckets(board)]


def likelihood(betting: Betting, action: Action, often: NDArray[np.float64]) -> Range:
    """That each holding takes this action, given how `often` it makes each move of the menu."""
    shares = np.zeros(len(menu.MENU))
    if action.type == "fold":
        shares[menu.FOLD] = 1
    elif action.type not in WAGERS:
        shares[menu.STAY] = 1
        shares[menu.FOLD] = action.type == "check"
        shares[menu.SMALL :] = action.all_in  # there was nothing left to raise with
    else:
        pot = betting.pot + betting.to_call(action.seat)
        sizes = [(to - betting.bet) / pot for to in menu.totals(betting, action.seat)]
        real = (action.to - betting.bet) / pot
        for size, share in neighbours(sorted({*sizes}), real, pseudo_harmonic):
            shares[menu.SMALL :] += share * (np.array(sizes) == size)
    taken: Range = often @ shares
    return taken
