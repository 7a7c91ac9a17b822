"""How an opponent strays from the blueprint, going by how often they fold and bet."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from holdem.analysis.tally import Tally
from holdem.analysis.tendencies import kind_of_turn
from holdem.cards import Card
from holdem.hand.view import HandView
from holdem.solver.blueprint.menu import FOLD, SMALL, STAY
from holdem.solver.blueprint.situations import Betting
from holdem.solver.equity import weakest_first
from holdem.solver.holdings import Range
from holdem.solver.reading import Frequencies, by_the_book

_DOUBT = 12  # a player is taken to have had so many turns of each kind already, all by the book


class Leaks:
    """A model of the opponents, in which they play by the book but for their tendencies."""

    def __init__(self, view: HandView, reads: Mapping[int, Tally]) -> None:
        own = view.you.seat if view.you else None
        self._view, self._reads = view, {seat: reads[seat] for seat in reads if seat != own}

    def __call__(
        self, betting: Betting, seat: int, board: tuple[Card, ...], held: Range
    ) -> Frequencies:
        often = by_the_book(betting, seat, board, held)
        if seat not in self._reads:
            return often
        folds, wagers = often[:, FOLD], often[:, SMALL:].sum(axis=1)
        folded, stayed, wagered = self._reads[seat].tendencies.at(self._kind(betting, seat))
        turns = folded + stayed + wagered + _DOUBT
        to_fold = (folded + _DOUBT * float(held @ folds)) / turns
        to_wager = (wagered + _DOUBT * float(held @ wagers)) / turns

        order = weakest_first(board)
        # Half of a change in betting goes by strength, and half is as likely with any cards.
        by_strength = _resized(wagers, 1, to_wager, held, order[::-1])
        new_wagers = (by_strength + _scaled(wagers, to_wager, held)) / 2
        left = 1 - new_wagers
        new_folds = _resized(np.minimum(folds, left), left, to_fold, held, order)
        sizes = often[:, SMALL:] + 1e-3 * (held @ often[:, SMALL:]) + 1e-9
        tilted = np.empty_like(often)
        tilted[:, FOLD], tilted[:, STAY] = new_folds, left - new_folds
        tilted[:, SMALL:] = sizes * (new_wagers / sizes.sum(axis=1))[:, None]
        return tilted

    def _kind(self, betting: Betting, seat: int) -> int:
        behind = list(betting.stacks)[list(betting.stacks).index(seat) + 1 :]
        return kind_of_turn(
            betting.street,
            self._view.seat(seat).position,
            betting.situation(seat).size,
            has_wagered=seat in betting.raisers,
            is_leading=bool(betting.past) and betting.past[-1].aggressor in behind,
        )


def _resized(
    often: Range, most: Range | float, target: float, held: Range, order: NDArray[np.intp]
) -> Range:
    """Have a share of a range do something: add the first in `order`, or drop the last."""
    missing = target - held @ often
    room, order = (most - often, order) if missing > 0 else (-often, order[::-1])
    before = np.empty(len(held))
    before[order] = np.abs(room * held)[order].cumsum()
    moved: Range = often + room * (before <= abs(missing))
    return moved


def _scaled(often: Range, target: float, held: Range) -> Range:
    """The same, by changing all holdings alike."""
    share = float(held @ often)
    scaled: Range = (
        often * target / share
        if target < share
        else 1 - (1 - often) * (1 - target) / max(1 - share, 1e-9)
    )
    return scaled
