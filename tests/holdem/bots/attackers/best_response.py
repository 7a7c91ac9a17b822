"""A local best response (Lisý and Bowling, 2017) to the expert, heads-up, on the turn and river.

It knows exactly how the expert plays every holding. It makes whichever move wins most, supposing
that the hand is then checked down.
"""

from random import Random

import numpy as np

from holdem.bots import expert
from holdem.equity.holdings import index_of, possible, shares
from holdem.hand.actions import WAGERS, Move, Wager
from holdem.hand.deal import Deal
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.solver.blueprint.situations import betting_now
from holdem.solver.equity import equity
from tests.holdem.kit import start

SIZES = (0.33, 0.75, 1.25, 2.5, 1000)  # pots


class BestResponse:
    def __init__(self, earlier):
        self.earlier = earlier  # the strategy for the first two rounds

    def __call__(self, view, reads, random):
        if len(view.board) < 4:
            return self.earlier(view, reads, random)
        hand, held = replayed(view)
        own, holding = view.seat(view.you.seat), index_of(view.you.cards)
        _, stay, *wager = view.legal_actions
        call = getattr(stay, "amount", 0)
        share = equity(holding, view.board, [held])
        worth = {Move(stay.type): share * (view.pot + call) - call, Move("fold"): 0}
        for move in wagers(view, own.bet + call, view.pot + call, *wager):
            tried = hand.fork()
            tried.act(move)
            folds = how_often(tried, Move("fold"))
            folded = 0 if folds is None else held @ folds
            share = equity(holding, view.board, [held if folds is None else held * (1 - folds)])
            chips = move.to - own.bet
            called = share * (view.pot + 2 * chips - call) - chips
            worth[move] = folded * view.pot + (1 - folded) * called
        return max(worth, key=worth.get)


def wagers(view, bet, pot, legal=None):
    if not isinstance(legal, Wager):
        return []
    totals = {min(max(bet + round(size * pot), legal.min), legal.max) for size in SIZES}
    return [Move(legal.type, to) for to in sorted(totals)]


def replayed(view):
    """The hand so far, with made-up cards for the expert, and the range that it really has."""
    seats, own = [seat.seat for seat in view.seats], view.you.seat
    deal = Deal.shuffled(seats, Random(0), {own: view.you.cards}, view.board)
    stakes = Stakes(view.structure, view.small_blind, view.big_blind)
    hand = start(stakes, {s.seat: s.starting_stack for s in view.seats}, view.button, deal)
    held = shares(possible((*view.board, *view.you.cards)))
    for action in view.actions:
        move = Move(action.type, action.to if action.type in WAGERS else None)
        if action.seat != own and (often := how_often(hand, move)) is not None:
            held = shares(held * (often + 1e-6))
        hand.act(move)
    return hand, held


def how_often(hand, move):
    """That the expert makes a move, by holding. None where it would only estimate."""
    view = view_hand(hand, f"player {hand.to_act}")
    betting = betting_now(view)
    strategy = expert.for_every_holding(view, betting)
    if strategy is None or move not in strategy.moves:
        return None
    return np.nan_to_num(strategy.frequencies[:, strategy.moves.index(move)])
