"""The preflop solver's answers for whole ranges, and a check of them by dealing."""

from random import Random
from statistics import fmean, stdev

import numpy as np

from holdem.bots.prizes import Prizes
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, STARTING_HANDS, index_of
from holdem.hand.actions import Move
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import blinds_after, clockwise
from holdem.hand.posts import Post, antes_and_blinds
from holdem.hand.setup import set_up
from holdem.hand.structures import STRUCTURES, Stakes
from holdem.hand.view import view_hand
from holdem.players import Player
from holdem.solver import preflop
from tests.holdem.helpers import position

EXAMPLES = {STARTING_HANDS[hand]: HOLDINGS[n] for n, hand in enumerate(STARTING_HAND_OF)}
PLACE = STARTING_HANDS.index


def solved(diagram, **terms):
    return preflop.solve(view_hand(position(diagram), None), **terms)


def chart(diagram, **terms):
    """How often each starting hand goes on."""
    solution = solved(diagram, **terms)
    return 1 - solution.strategy[0] * (solution.moves[0].type == "fold")


def width(diagram, **terms):
    return chart(diagram, **terms)[STARTING_HAND_OF].mean()


def first_in(players, behind, stack=1000):
    """A diagram in which it has been folded to the seat with so many players still to act."""
    folds = ", ".join(f"{(3 + n) % players} fold" for n in range(players - 1 - behind))
    return f"stacks {stack}* " + f"{stack} " * (players - 1) + (folds and f"\npreflop {folds}")


def prizes(stacks, *payouts):
    return Prizes(payouts, len(stacks), sum(stacks), ())


def push_dealt_out(stacks, name, deals):
    """The EV that is claimed for the first seat's push; what it wins, and that figure's error."""
    random, won = Random(name), []
    for _ in range(deals):
        deal = Deal.shuffled(range(len(stacks)), random, {0: EXAMPLES[name]})
        hand = set_up(Stakes(), stacks, len(stacks) - 3, deal)
        first = preflop.solve(view_hand(hand, None))
        hand.act(first.moves[-1])
        while not hand.record.complete:
            move = Move("check")
            if hand.record.street == "preflop":
                reply = preflop.solve(view_hand(hand, None))
                column = STARTING_HAND_OF[index_of(deal.hole_cards[hand.to_act])]
                move = random.choices(reply.moves, reply.strategy[:, column])[0]
            hand.act(move)
        won.append(hand.record.seats[0].stack - stacks[0])
    return first.evs[-1, PLACE(name)], fmean(won), stdev(won) / deals**0.5


def any_turns(random):
    """The turns of a round with any seats, stacks, structure and posts, played as people might."""
    hand = _any_hand(random)
    while hand.record.street == "preflop" and (legal := hand.legal_actions()):
        yield hand
        kind = random.choices(legal, [4, 4, 2][: len(legal)])[0]
        if kind.type == "raise":
            to = np.clip(round(kind.min * random.lognormvariate(0.5, 0.7)), kind.min, kind.max)
            hand.act(Move("raise", int(to)))
        else:
            hand.act(Move(kind.type))


def _any_hand(random):
    seats = random.sample(range(10), random.randint(2, 10))
    structure = random.choice(["no_limit", "no_limit", *STRUCTURES])
    ante, ante_by = random.choice([0, 2]), random.choice(["everyone", "big_blind"])
    stakes, blinds = Stakes(structure, ante=ante, ante_by=ante_by), blinds_after(seats, seats[0])
    posts = antes_and_blinds(stakes, seats, blinds)
    others = [seat for seat in clockwise(seats, blinds.big) if seat not in blinds[1:]]
    if others and random.random() < 0.3:
        posts.append(Post(others.pop(0), "straddle", 20))
    if others and random.random() < 0.3:
        posts.append(Post(others[-1], "missed_big_blind", 10))
        posts.append(Post(others[-1], "missed_small_blind", 5, dead=True))
    players = {seat: Player(f"player {seat}", "", None) for seat in seats}
    sizes = random.choice([[1, 4, 10, 13, 25, 60, 100, 900], [150, 400, 1000, 1000, 3000]])
    stacks = {seat: random.choice(sizes) for seat in seats}
    stacks |= {p.seat: max(stacks[p.seat], 25) for p in posts if p.kind == "straddle"}
    return Hand.start(stakes, players, stacks, blinds, posts, Deal.shuffled(seats, random))
