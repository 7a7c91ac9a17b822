"""The push-or-fold solver's answers for whole ranges, and a check of them by dealing."""

from random import Random
from statistics import fmean, stdev

import numpy as np
from msgspec.structs import replace

from holdem.equity import icm
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, STARTING_HANDS
from holdem.hand.actions import Move
from holdem.hand.deal import Deal
from holdem.hand.structures import Stakes
from holdem.solver.push_fold import plan
from tests.holdem.kit import start
from tests.holdem.solver.rivers import view_of

EXAMPLES = {STARTING_HANDS[hand]: HOLDINGS[n] for n, hand in enumerate(STARTING_HAND_OF)}


def entering(hand, name, worth=None):
    """The option of pushing or calling, if the player to act held this starting hand."""
    view = view_of(hand)
    return plan(replace(view, you=replace(view.you, cards=EXAMPLES[name])), worth).options[-1]


def chart(hand):
    return np.array([entering(hand, name).frequency for name in STARTING_HANDS])


def width(hand):
    return chart(hand)[STARTING_HAND_OF].mean()


def prizes(*payouts):
    def worth(stacks):
        left = [seat for seat in stacks if stacks[seat]]
        shares = dict(zip(left, icm.exact([stacks[seat] for seat in left], payouts), strict=True))
        unplaced = sum(payouts[len(left) : len(stacks)]) / max(len(stacks) - len(left), 1)
        return {seat: shares.get(seat, unplaced) for seat in stacks}

    return worth


def push_dealt_out(stacks, name, deals):
    """The EV that is claimed for the first seat's push; what it wins, and that figure's error."""
    random, seats, won = Random(name), list(range(len(stacks))), []
    for _ in range(deals):
        deal = Deal.shuffled(seats, random, {0: EXAMPLES[name]})
        hand = start(Stakes(), dict(enumerate(stacks)), len(stacks) - 3, deal)
        push = plan(view_of(hand)).options[-1]
        hand.act(push.move)
        while not hand.record.complete:
            if hand.record.street == "preflop":
                hand.act(plan(view_of(hand)).choose(random))
            else:
                hand.act(Move("check"))
        won.append(hand.record.seats[0].stack - stacks[0])
    return push.ev, fmean(won), stdev(won) / deals**0.5
