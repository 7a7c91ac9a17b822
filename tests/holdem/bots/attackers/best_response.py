"""A local best response (Lisý and Bowling, 2017) to the expert, heads-up, on every street.

It knows the expert's strategy for its whole range. It makes whichever move wins most, supposing
that the hand is then checked down.
"""

from random import Random

from msgspec.structs import replace

from holdem.bots.analysis.analyse import analyse
from holdem.bots.analysis.limit import EXPERT
from holdem.equity.equity import equities
from holdem.equity.holdings import possible, shares
from holdem.hand.actions import WAGERS, Move, Wager
from holdem.hand.replay import resume, views
from holdem.hand.view import OwnHand, view_hand

SIZES = (0.2, 0.5, 1.25, 2.5, 1000)  # pots; none is one of the expert's own


class BestResponse:
    def __init__(self, earlier=None):
        self.earlier = earlier  # a strategy for the first two rounds, if it is to wait

    def __call__(self, view, reads, random):
        if self.earlier and len(view.board) < 4:
            return self.earlier(view, reads, random)
        hand, held = resume(view, Random(0)), experts_range(view)
        own = view.seat(view.you.seat)
        _, stay, *wager = view.legal_actions
        call = getattr(stay, "amount", 0)
        worth = {Move(stay.type): equity(view, held) * (view.pot + call) - call, Move("fold"): 0}
        for move in wagers(view, own.bet + call, view.pot + call, *wager):
            tried = hand.fork()
            tried.act(move)
            theirs = view_hand(tried, view.seat(tried.to_act).player_id)
            folds, chips = how_often(theirs, Move("fold")), move.to - own.bet
            called = equity(view, held * (1.000001 - folds)) * (view.pot + 2 * chips - call) - chips
            worth[move] = held @ folds * view.pot + (1 - held @ folds) * called
        return max(worth, key=worth.get)


def equity(view, held):
    return equities([view.you.cards, held], view.board, Random(0), trials=5000).hands[0].equity


def wagers(view, bet, pot, legal=None):
    if not isinstance(legal, Wager):
        return []
    totals = {min(max(bet + round(size * pot), legal.min), legal.max) for size in SIZES}
    return [Move(legal.type, to) for to in sorted(totals)]


def experts_range(view):
    (seat,) = [each.seat for each in view.seats if each.seat != view.you.seat]
    held = shares(possible((*view.board, *view.you.cards)))
    for before, action in views(replace(view, you=OwnHand(seat, (), view.board))):
        if before.legal_actions:
            move = Move(action.type, action.to if action.type in WAGERS else None)
            held = shares(held * (how_often(before, move) + 1e-6))
    return held


def how_often(view, move):
    """That the expert, whose view this is, makes a move: by holding."""
    analysis = analyse(replace(view, you=replace(view.you, cards=())), EXPERT)
    return analysis.strategy[[each == move for each in analysis.moves]].sum(axis=0)
