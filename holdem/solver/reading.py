"""The ranges that the betting suggests, if everyone plays much as the blueprint does."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.cards import Card
from holdem.equity.holdings import HOLDINGS, Range, possible, shares
from holdem.hand.actions import BOARD_SIZES, WAGERS, Action, Street
from holdem.hand.view import HandView
from holdem.solver.blueprint import menu, play
from holdem.solver.blueprint.situations import Betting, follow
from holdem.solver.equity import weakest_first

Frequencies: TypeAlias = NDArray[np.float64]  # by holding, and by move of the menu
# How a seat is thought to play, given the board and the range that it has come this far with.
Model: TypeAlias = Callable[[Betting, int, tuple[Card, ...], Range], Frequencies]

# People stray from any blueprint. So much of an opponent's range takes an action whatever its
# cards, and so much of it bets some size other than the one that the blueprint would.
_SURPRISE, _ANY_SIZE = 0.04, 0.25
_BY_THUMB = 0.35


def by_the_book(betting: Betting, seat: int, board: tuple[Card, ...], held: Range) -> Frequencies:
    """The blueprint or, where it has nothing to say, a rule of thumb."""
    often = play.frequencies(betting, seat, board)
    if often is not None and often.any(axis=1).all():
        return often
    rough = _rule_of_thumb(betting, seat, _standing(board, held))
    return rough if often is None else np.where(often.any(axis=1, keepdims=True), often, rough)


def as_people_play(
    betting: Betting, seat: int, board: tuple[Card, ...], held: Range
) -> Frequencies:
    """After the flop, partly by rule of thumb. So a bet that the blueprint seldom makes is read
    as most bets are, and not as the few odd hands that training left making it.
    """
    often = by_the_book(betting, seat, board, held)
    if not board:
        return often
    return often + _BY_THUMB * (_rule_of_thumb(betting, seat, _standing(board, held)) - often)


def _standing(board: tuple[Card, ...], held: Range) -> Range:
    """For each holding, the share of a range that is no stronger."""
    order = weakest_first(board)
    below = np.empty(len(HOLDINGS))
    below[order] = held[order].cumsum()
    return below


def _rule_of_thumb(betting: Betting, seat: int, places: Range) -> Frequencies:
    """Fold what the price allows, bet the best of the range, and bluff with some of the worst."""
    size, best = betting.situation(seat).size, 0.1 if betting.raisers else 0.3
    wagers = np.select([places > 1 - best, places < best], [0.8, 0.3], 0.02)
    often = np.zeros((len(HOLDINGS), len(menu.MENU)))
    often[:, menu.SMALL :] = wagers[:, None] / 3
    often[:, menu.FOLD] = (1 - wagers) * (places < size / (1 + size))
    often[:, menu.STAY] = 1 - wagers - often[:, menu.FOLD]
    return often


def read_ranges(
    view: HandView, before: Street | None = None, model: Model = by_the_book
) -> dict[int, Range]:
    """By seat, for all who have not folded: now, or as a street began.

    They are made from public actions alone, so the viewer's is what the others may take it for.
    """
    own = view.you.seat if view.you else None
    ranges = {seat.seat: shares(possible(())) for seat in view.seats if seat.status != "folded"}
    for betting, action in follow(view):
        if action is None or action.street == before:
            break
        if action.seat in ranges:
            board = view.board[: BOARD_SIZES[action.street]]
            held = shares(ranges[action.seat] * possible(board))
            often = model(betting, action.seat, board, held)
            ranges[action.seat] = _narrowed(held, betting, action, often, action.seat == own)
    return {seat: shares(held * possible(view.board)) for seat, held in ranges.items()}


def _narrowed(
    held: Range, betting: Betting, action: Action, often: Frequencies, is_own: bool
) -> Range:
    taken = play.likelihood(betting, action, often)
    if action.type in WAGERS and not is_own:
        taken = taken + _ANY_SIZE * often[:, menu.SMALL :].sum(axis=1)
    return shares(shares(held * taken) + (1e-3 if is_own else _SURPRISE) * held)
