"""The matches behind the promises. They are short unless HOLDEM_BOT_HANDS gives them a length."""

import os
from collections import Counter, defaultdict
from functools import cache
from random import Random

from holdem import Options, Table, play_bots
from holdem.arena.match import Match
from holdem.bots.strategy import decide
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.players import STYLES
from holdem.statistics.tally import Tally
from tests.holdem.arena.totals import combined
from tests.holdem.bots.observer import Observer
from tests.holdem.tournament.in_memory import InMemoryTournament

TAG, ROCK, LAG, STATION = STYLES
MIXED = (*STYLES, TAG, STATION)
SEED = int(os.environ.get("HOLDEM_BOT_SEED", 1))


def length(quick):
    return int(os.environ.get("HOLDEM_BOT_HANDS", quick))


def play(players, hands, structure="no_limit"):
    match = Match(tuple(players), length(hands), SEED, Stakes(structure))
    return combined(session.run() for session in match.sessions)


@cache
def mixed_table():
    """The scores at a six-player table, and what an observer made of it."""
    sessions = Match(MIXED, length(7_200), SEED).sessions
    observer = Observer()
    for session in sessions:
        for record in session.hands():
            observer.watch(record)
    return combined(session.scores for session in sessions), observer


def by_style(scores):
    return _pooled((score.player, score.tally) for score in scores)


def real_table(hands):
    """Tallies by style at a table where stacks drift, and a broke bot gives way to a new one."""
    options = Options(bot_styles=MIXED[:-1], rebuys=True, sandbox=True, seed=SEED)
    table = Table.open("host", "Host", options)
    seating, random = table.seating, Random(SEED)
    for _ in range(length(hands)):
        if not seating.at(0).stack:
            table.rebuy("host", 0)
        table.deal("host")
        play_bots(table)
        while table.to_act:
            reads = {seat.seat: seat.tally for seat in seating.seats}
            table.act("host", decide(STATION, view_hand(table.hand, "host"), reads, random))
            play_bots(table)
        seating.outbox.clear()
    everyone = [*seating.seats, *seating.former.values()]
    return _pooled((seat.style or STATION, seat.tally) for seat in everyone)


def _pooled(tallies):
    pooled = defaultdict(Tally)
    for style, tally in tallies:
        pooled[style].merge(tally)
    return dict(pooled)


def sit_and_go(styles, seed):
    """The prizes of each style, in buy-ins. The host plays as the last one would."""
    *bots, hosts = styles
    game = InMemoryTournament(
        "Ada", size=len(styles), bots=len(bots), bot_styles=tuple(bots), seed=seed
    )
    while tables := game.open_tables():
        (table,) = tables
        game.deal(table)
        while table.to_act:
            reads = {seat.seat: seat.tally for seat in table.seating.seats}
            view, dice = view_hand(table.hand, "Ada"), table.random_source("decision")
            table.act("Ada", decide(hosts, view, reads, dice, table.prizes()))
            game.follow(table)
    prizes = Counter()
    for entrant in game.standings():
        prizes[entrant.style or hosts] += (entrant.prize or 0) / game.tournament.settings.buy_in
    return prizes
