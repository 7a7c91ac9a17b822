"""Takes much of the board's luck out of a match, so that fewer hands tell as much.

A street's cards move each player's equity, by nothing on average. So any multiple of that move can
be taken from the winnings without bias, as long as it was settled before the cards came.
"""

from collections import Counter
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import mean, stdev

import numpy as np

from holdem.arena.score import MAX_RUNOUTS, MILLS
from holdem.equity.equity import equities
from holdem.hand.actions import BOARD_SIZES, STREETS

# In pots. Equity counts for more while there is betting to come.
WEIGHTS = {"flop": 1.9, "turn": 1.5, "river": 1.2}


def board_luck(record, seed, since="preflop"):
    """By seat, in chips. Streets after an all-in are left out: a match shares those pots itself."""
    luck, pot = Counter(), sum(post.amount for post in record.posts)
    live = list(record.seats)
    for before, street in pairwise(STREETS[: STREETS.index(record.actions[-1].street) + 1]):
        for action in record.actions:
            if action.street == before:
                pot += action.amount
                live = [seat for seat in live if (seat, "fold") != (action.seat, action.type)]
        if STREETS.index(before) < STREETS.index(since):
            continue
        was, now = (_equities(record, live, each, seed) for each in (before, street))
        luck.update(dict(zip(live, WEIGHTS[street] * pot * (now - was), strict=True)))
    return luck


def _equities(record, live, street, seed):
    hands = [record.seats[seat].cards for seat in live]
    dead = [card for n, seat in record.seats.items() if n not in live for card in seat.cards]
    board = record.board[: BOARD_SIZES[street]]
    return np.array(
        [h.equity for h in equities(hands, board, Random(seed), dead, MAX_RUNOUTS).hands]
    )


def first_players_rates(session, watch=lambda record: None):
    """For each deal, in bb/100."""
    players, luck = len(session.scores), Counter()
    for record in session.hands():
        watch(record)
        (own,) = [number for number, seat in record.seats.items() if int(seat.player_id, 16) == 1]
        seed = f"{session.match.seed}/{session.hand_number}/luck"
        luck[record.number] += board_luck(record, seed)[own]
    chips = [won[0] / MILLS - luck[deal] for deal, won in enumerate(session.winnings, 1)]
    return [100 * each / players / session.match.stakes.big_blind for each in chips]


def win_rate(match, each=map):
    """The first player's, and its 95% margin."""
    rates = [rate for rates in each(first_players_rates, match.sessions) for rate in rates]
    return mean(rates), 1.96 * stdev(rates) / sqrt(len(rates))
