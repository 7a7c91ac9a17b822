"""What a move is worth where no strategy has a value for it: equity, set against the price."""

from random import Random

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem.cards import DECK, Card
from holdem.coach.facts import Facts
from holdem.coach.table_reading import likely_ranges
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, Range, outcomes, possible, shares
from holdem.hand.actions import Action, Move
from holdem.solver.equity import equity
from holdem.solver.preflop.equities import equities

_REALISED = 0.85  # of its equity, by a hand that may yet be bet out of the pot
_ALWAYS_CALLS = 0.02  # the best of any range
_RUNOUTS = 24


def of_staying(facts: Facts) -> float:
    share = facts.equity if facts.is_last_bet else facts.equity * _REALISED
    return _showdown(facts, share, facts.pot, facts.call)


def of_wager(facts: Facts, move: Move) -> float:
    """Each opponent calls with the hands that have the price against what the wager suggests.

    The first who calls is taken to play on alone, and nobody bets again.
    """
    chips, board = facts.chips_for(move), facts.view.board
    to, unblocked = facts.own.bet + chips, possible((*board, *facts.cards))
    against_us = _equities_against(_suggested(facts, move), board)
    all_in = [facts.ranges[s.seat] for s in facts.opponents if s.status == "all_in"]
    pot, worth, chance = facts.view.pot_for(facts.own, chips), 0.0, 1.0
    for seat in (each for each in facts.opponents if each.status == "active"):
        owed, held = min(to - seat.bet, seat.stack), shares(facts.ranges[seat.seat] * unblocked)
        risked = max(seat.bet + owed - facts.own.bet, facts.call)
        realised = 1 if len(board) == 5 or owed == seat.stack or to >= facts.depth else _REALISED
        callers = held * _calling(held, against_us * realised, owed / (pot + risked + owed))
        share = equity(facts.holding, board, [callers, *all_in]) * realised
        worth += chance * callers.sum() * _showdown(facts, share, pot + owed, risked)
        chance *= 1 - callers.sum()
    share = equity(facts.holding, board, all_in) if all_in else 1
    return float(worth + chance * _showdown(facts, share, pot, facts.call))


def _showdown(facts: Facts, share: float, winnings: int, risked: int) -> float:
    return share * winnings - (1 - share) * risked * facts.risk_premium(risked)


def _suggested(facts: Facts, move: Move) -> Range:
    """The player's range as an opponent reads it after a wager, if they only half believe it."""
    view, own = facts.view, facts.own
    assert move.to is not None
    chips = move.to - own.bet
    wager = Action(view.turn, own.seat, view.street, move.type, chips, move.to, chips == own.stack)
    read = likely_ranges(replace(view, you=None, actions=[*view.actions, wager]))[own.seat]
    return shares(read + facts.ranges[own.seat])


def _calling(held: Range, share: Range, price: float) -> NDArray[np.bool_]:
    order = (-share).argsort(kind="stable")
    best = order[held[order].cumsum().searchsorted(_ALWAYS_CALLS)]
    calls: NDArray[np.bool_] = share >= min(price, float(share[best]))
    return calls


def _equities_against(held: Range, board: tuple[Card, ...]) -> Range:
    """For every holding. Before the river it is from a sample of runouts, which repeats."""
    if not board:
        before: Range = (equities() @ np.bincount(STARTING_HAND_OF, held))[STARTING_HAND_OF]
        return before
    unseen, to_come = [card for card in DECK if card not in board], 5 - len(board)
    Random("".join(board)).shuffle(unseen)
    endings = {tuple(unseen[n * to_come : (n + 1) * to_come]) for n in range(_RUNOUTS)}
    total = np.zeros((3, len(HOLDINGS)))
    for ending in sorted(each for each in endings if len(each) == to_come):
        total += outcomes(held, (*board, *ending))
    won, tied, met = total
    share: Range = (won + tied / 2) / np.maximum(met, 1e-12)
    return share
