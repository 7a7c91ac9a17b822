"""A field of a thousand, against a cash table and against a field of a hundred."""

import asyncio
from statistics import mean, median
from time import perf_counter

from tests.bench.floods import slowest
from tests.bench.report import compare, interleaved, report
from tests.bench.wire import Player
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
