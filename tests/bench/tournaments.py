"""A field of a thousand, against a cash table and against a field of a hundred."""

import asyncio
from statistics import mean, median
from time import perf_counter

from tests.bench.floods import slowest
from tests.bench.report import compare, cpu_seconds, interleaved, report, worker_of
from tests.bench.streams import Watcher, allow_many_sockets
from tests.bench.wire import Connection, Player
from tests.support.server import Server

DEEP = {
    "starting_stack": 10**6,
    "levels": [{"small_blind": 5, "big_blind": 10}],
    "level_hands": 1000,
}


class Entrant(Player):
    async def enter(self, **settings):
        made = await self.send("POST", "/v1/tournaments", settings)
        self.tournament = f"/v1/tournaments/{made['id']}"
        self.sit_at(made["you"]["table_id"])
        return self

    async def step(self):
        if self.hand and self.hand["legal_actions"]:
            await super().step()
            return
        while not (table := await self.look(self.table))["you"] or not table["you"]["can_deal"]:
            self.sit_at((await self.look(self.tournament))["you"]["table_id"])
        self.hand = await self.send("POST", f"{self.table}/hands")

    async def look(self, path):
        """It is not timed."""
        seen = await self.send("GET", path)
        self.seconds.pop()
        return seen


async def entrant(server, **settings):
    return await (await Entrant.new(server.url)).enter(**settings)


def acting(player):
    """The mean, since it is the actions that end a hand which go to the tournament."""

    async def measure():
        return mean(await player.play(100)) * 1e3

    return measure


def standings(player):
    async def measure():
        player.seconds = []
        for _ in range(50):
            await player.send("GET", f"{player.tournament}/standings")
        return median(player.seconds) * 1e3

    return measure


async def tournaments(databases):
    for kind in databases.kinds:
        with Server(databases.new(kind)) as server, Server(databases.new(kind)) as quiet:
            large, small = await entrant(server, size=1000, **DEEP), await entrant(server, size=100)
            times = await interleaved(standings(large), standings(small))
            compare(f"Standings of 1,000, against 100: {kind}", *times, "ms", at_most=2)

            cash = await Player.new(quiet.url, size=9, starting_stack=10**6)
            times = await interleaved(acting(large), without(large, acting(cash)))
            compare(
                f"Acting in a field of 1,000, against at a cash table: {kind}", *times, "ms", 1.5
            )
            await large.send("POST", f"{large.tournament}/cancel")
            await finishing(server, kind)
            await pausing(server, kind)
            await following(quiet, kind)


def without(player, measure):
    """The other tables of the player's tournament stop catching up meanwhile."""

    async def in_a_break():
        await player.send("PATCH", player.tournament, {"paused": True})
        result = await measure()
        await player.send("PATCH", player.tournament, {"paused": False})
        return result

    return in_a_break


async def finishing(server, kind):
    cash, gone = await Player.new(server.url), await entrant(server, size=1000, turn_seconds=600)
    await gone.send("DELETE", f"{gone.tournament}/entries/{gone.id}")

    async def beside_it():
        return await slowest(cash)

    times = await interleaved(beside_it, without(gone, beside_it), rounds=5)
    assert (await gone.look(gone.tournament))["status"] == "running"
    compare(f"99th percentile while 999 bots finish a tournament: {kind}", *times, "ms", at_most=3)
    await gone.send("POST", f"{gone.tournament}/cancel")

    started, whole = perf_counter(), await entrant(server, size=1000, turn_seconds=600)
    await whole.send("DELETE", f"{whole.tournament}/entries/{whole.id}")
    while (await whole.look(whole.tournament))["status"] == "running":
        await asyncio.sleep(1)
    report(
        f"999 bots finish a tournament, on an idle server: {kind}", perf_counter() - started, "s"
    )


async def pausing(server, kind):
    cash, host = await Player.new(server.url), await entrant(server, size=1000, table_size=2)

    async def alone():
        return median(await cash.play(200)) * 1e3

    async def beside_it():
        playing = asyncio.ensure_future(alone())
        while not playing.done():
            for paused in (True, False):
                await host.send("PATCH", host.tournament, {"paused": paused})
        return playing.result()

    times = await interleaved(beside_it, alone, rounds=3)
    compare(f"A request while 500 tables are paused and resumed: {kind}", *times, "ms", at_most=3)
    await host.send("POST", f"{host.tournament}/cancel")


async def following(server, kind, entrants=1000):
    """Every entrant follows the tournament's stream, and a hand changes its leaders."""
    allow_many_sockets()
    api = await Connection.to(server.url)
    made = [await api.send("POST", "/v1/players", {"name": "Ben"}) for _ in range(entrants)]
    tokens = {player["id"]: player["token"] for player in made}
    settings = {"size": entrants, "bots": 0, "sandbox": True, "visibility": "public"}
    api.token = made[0]["token"]
    path = f"/v1/tournaments/{(await api.send('POST', '/v1/tournaments', settings))['id']}"
    for player in made[1:]:
        api.token = player["token"]
        started = await api.send("POST", f"{path}/entries")
    watchers = [await Watcher.to(server.url, token) for token in tokens.values()]
    for watcher in watchers:
        await watcher.follow(path)
    tables = iter(started["table_ids"])

    async def hand_ends():
        table, api.token = f"/v1/tables/{next(tables)}", made[0]["token"]
        hand = await api.send("POST", f"{table}/hands")
        await asyncio.sleep(1)
        while hand["to_act"] is not None:
            (seat,) = (seat for seat in hand["seats"] if seat["seat"] == hand["to_act"])
            api.token, before = tokens[seat["player_id"]], cpu_seconds(worker_of(server.process))
            hand = await api.send("POST", f"{table}/hands/current/actions", {"type": "fold"})
        await asyncio.gather(*(watcher.snapshot() for watcher in watchers))
        return (cpu_seconds(worker_of(server.process)) - before) * 1e3

    (cost,) = await interleaved(hand_ends, rounds=3)
    for watcher in watchers:
        watcher.close()
    report(f"CPU to tell {entrants:,} entrants of new leaders: {kind}", cost, "ms")
