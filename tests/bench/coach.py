"""The coach's speed, for `make bench`, and the long runs behind its claims.

`python -m tests.bench.coach` makes those, or one of them by its name.
"""

import asyncio
import sys
import tempfile
from contextlib import contextmanager
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import perf_counter, process_time

from holdem.bots.analysis import street
from holdem.cards import DECK
from holdem.coach.decisions import recommend
from holdem.solver.preflop import line
from holdem.solver.warm_up import warm_up
from tests.bench.report import heading, report
from tests.bench.wire import Connection, Player
from tests.holdem.coach.reviewed_players import hands_of, verdicts_of
from tests.support.client import Client, people
from tests.support.server import Server

TURN = {
    "board": ["Kc", "9h", "7d", "3s"],
    "pot": 100,
    "stack": 500,
    "ranges": ["22+, A2s+, K9s+, QTs+, JTs, ATo+, KJo+", "22-JJ, A2s-AQs, KTs+, 65s-JTs, AJo, KQo"],
    "bets": [0.5, 1],
    "raises": [1],
}


MAX_MS = {"preflop": 1000, "flop": 2000, "turn": 1000, "river": 200}


async def hints(databases=None, hands=100):
    """A recommendation's CPU time at a default table, for a player who sees many flops.

    A street's solve serves the later streets, as when each turn is asked about. The next hand
    starts with nothing kept.
    """
    warm_up()
    played = [made for _, made in hands_of("loose_passive", hands, seed=7)]
    for against in "labels", "equilibrium":
        times = {name: [] for name in MAX_MS}
        for decisions in played:
            _forget_solves()
            for view, _ in decisions:
                started = process_time()
                recommend(view, against=against)
                times[view.street].append((process_time() - started) * 1e3)
        for name, each in times.items():
            work = f"A recommendation against {against}, {name}, of {len(each)}"
            report(f"{work}: median", median(each), "ms")
            report(f"{work}: 99th percentile", _slowest(each), "ms", MAX_MS[name])


def _forget_solves():
    street.solve.cache_clear()
    line._solved.cache_clear()


async def coach(databases):
    """Over HTTP, for a player who calls down a default table while a turn is being solved."""
    with Server(databases.new("SQLite")) as server:
        player = await Player.new(server.url)
        await _asked(player, 3)  # which starts the process that calculates
        for when in ("", ", while a turn is solved"):
            solving = asyncio.create_task(_keep_solving(server.url, player.token)) if when else None
            advice, reviews = await _asked(player, 50)
            report(f"Advice{when}, median", median(advice), "ms")
            report(f"Advice{when}, 99th percentile", _slowest(advice), "ms", at_most=50)
            report(f"The review of a hand{when}, slowest", max(reviews), "ms", at_most=10_000)
            if solving:
                assert not solving.done()
                solving.cancel()


async def _asked(player, hands):
    """The milliseconds of each advice and each review."""
    advice, reviews = [], []

    async def ask(times, route):
        started = perf_counter()
        await player.send("GET", f"{player.table}/hands/current/{route}")
        times.append((perf_counter() - started) * 1e3)

    while len(reviews) < hands:
        await player.step()
        if player.hand and player.hand["legal_actions"]:
            await ask(advice, "advice")
        elif player.hand:
            await ask(reviews, "review")
    return advice, reviews


async def _keep_solving(url, token):
    connection = await Connection.to(url, token)
    while True:
        await connection.send("POST", "/v1/solutions", TURN)


def _slowest(times):
    return quantiles(times, n=100, method="inclusive")[98]


async def followed(url, hands):
    """Big blinds won in each hand by posting every `action`. Any refusal stops it."""
    player, won = await Player.new(url), []
    while len(won) < hands:
        if len(won) % 50 == 0:  # before the stacks have drifted far from the default
            await player.send("POST", f"{player.table}/close")
            player.sit_at((await player.send("POST", "/v1/tables", {"rebuys": True}))["id"])
        hand, now = (
            await player.send("POST", f"{player.table}/hands"),
            f"{player.table}/hands/current",
        )
        while hand["legal_actions"]:
            hint = await player.send("GET", f"{now}/recommendation")
            hand = await player.send("POST", f"{now}/actions", hint["action"])
        own = hand["seats"][0]
        won.append((own["stack"] - own["starting_stack"]) / hand["big_blind"])
        if not own["stack"]:
            await player.send("POST", f"{player.table}/seats/0/rebuys")
    player.close()
    return won


def twice_dealt(api, seed):
    """One hand's moves on two deals, alike only in seat 0's cards and the start of the board.

    For each, all that seat 0 is told about its turns until the boards part.
    """
    random, moves, told = Random(seed), [], []
    size, shared = random.choice([2, 3, 6]), random.choice([0, 3, 4, 5])
    known = random.sample(DECK, 2 + shared)
    for _ in range(2):
        table, players = people(api, size, sandbox=True, seed=seed)
        rest = random.sample([card for card in DECK if card not in known], 2 * size + 5)
        holdings = [known[:2], *([rest.pop(), rest.pop()] for _ in range(size - 1))]
        ada, now, answers = players[0], f"{table}/hands/1", []
        hand = ada.deal(
            table, button=seed % size, hole_cards=holdings, board=(known[2:] + rest)[:5]
        )
        while hand["to_act"] is not None:
            player = players[hand["to_act"]]
            if hand["turn"] == len(moves):
                moves.append(_any_move(player.get(now)["legal_actions"], random))
            if player is ada and len(hand["board"]) <= shared:
                answers += [ada.get(f"{now}/advice"), ada.get(f"{now}/recommendation")]
            hand = player.post(f"{now}/actions", moves[hand["turn"]])
        review = ada.get(f"{now}/review")["items"]
        told.append(answers + [item for item in review if len(item["board"]) <= shared])
    return told


def _any_move(legal, random):
    (move,) = random.choices(legal, [1, 8, 3][: len(legal)])
    wager = {"size": random.choice(["half_pot", "pot"])} if "min" in move else {}
    return {"type": move["type"], **wager}


def _per_hundred(work, blinds):
    margin = 1.96 * 100 * stdev(blinds) / len(blinds) ** 0.5
    report(f"{work}, over {len(blinds):,} hands, ± {margin:.1f}", 100 * fmean(blinds), "bb/100")


def losses(hands=300):
    for style in ("expert", "tight_aggressive", "loose_passive", "random"):
        lost = [sum(each.ev_loss for each in hand) for hand in verdicts_of(style, hands, seed=7)]
        _per_hundred(f"The `ev_loss` of {style}", lost)


def blindness(hands=100):
    with _server() as server:
        pairs = [
            pair
            for n in range(hands)
            for pair in zip(*twice_dealt(Client(server.url), n), strict=True)
        ]
    changed = sum(one != other for one, other in pairs)
    report(f"Answers that hidden cards changed, of {len(pairs):,}", changed, "", at_most=0)


@contextmanager
def _server():
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/db") as server:
        yield server


if __name__ == "__main__":
    heading()
    for run in (blindness, losses):
        if sys.argv[1:] in ([], [run.__name__]):
            run()
