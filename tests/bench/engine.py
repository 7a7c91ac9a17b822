"""One workload for both engines: six players, 100 big blinds, no-limit, to the last chip paid.

At each turn a player reads the legal actions, then folds (15%), makes the least raise (20%), or
checks or calls (65%). Where checking is free a fold becomes a check, since PokerKit frowns on it,
and where raising is closed a raise becomes a call. The choices come from equally seeded sources,
so both engines play the same betting. Each function returns the number of actions it played.
"""

from random import Random

from pokerkit import Automation, Mode, NoLimitTexasHoldem

from holdem.hand.actions import Move, Wager
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.positions import blinds_after
from holdem.hand.posts import antes_and_blinds
from holdem.hand.structures import Stakes
from holdem.players import Player

SEATS = range(6)
SMALL_BLIND, BIG_BLIND, STACK = 5, 10, 1000
FOLD_BELOW, RAISE_FROM = 0.15, 0.80


def play_ours(hands):
    choices, cards = Random(0), Random(1)
    stakes = Stakes("no_limit", SMALL_BLIND, BIG_BLIND)
    players = {seat: Player(str(seat), str(seat), None) for seat in SEATS}
    stacks = dict.fromkeys(SEATS, STACK)
    actions = 0
    for _ in range(hands):
        blinds = blinds_after(SEATS, button=SEATS[-1])
        posts = antes_and_blinds(stakes, SEATS, blinds)
        hand = Hand.start(stakes, players, stacks, blinds, posts, Deal.shuffled(SEATS, cards))
        while legal := hand.legal_actions():
            passive, last = legal[1], legal[-1]
            roll = choices.random()
            if roll < FOLD_BELOW and passive.type == "call":
                hand.act(Move("fold"))
            elif roll >= RAISE_FROM and isinstance(last, Wager):
                hand.act(Move(last.type, last.min))
            else:
                hand.act(Move(passive.type))
            actions += 1
    return actions


def play_pokerkit(hands):
    choices = Random(0)
    game = NoLimitTexasHoldem(
        tuple(Automation), True, 0, (SMALL_BLIND, BIG_BLIND), BIG_BLIND, mode=Mode.CASH_GAME
    )
    actions = 0
    for _ in range(hands):
        state = game(STACK, len(SEATS))
        while state.status:
            owed = state.checking_or_calling_amount
            least = state.min_completion_betting_or_raising_to_amount
            roll = choices.random()
            if roll < FOLD_BELOW and owed:
                state.fold()
            elif roll >= RAISE_FROM and least is not None:
                state.complete_bet_or_raise_to(least)
            else:
                state.check_or_call()
            actions += 1
    return actions
