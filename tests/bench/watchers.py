"""1,000 watchers of one table: the time from an action until the last of them has been told."""

import asyncio
import re
from time import perf_counter

from tests.bench.report import compare, interleaved
from tests.bench.streams import Watcher, allow_many_sockets
from tests.bench.wire import Connection, Player
from tests.support.server import Server
from tests.support.watching import metric

WATCHERS = 1000


class Poller(Connection):
    """It asks again as soon as it is answered, as a real client does."""

    async def follow(self, table):
        self._table = table
        self._ask((await self.send("GET", table))["last_event_id"])

    async def snapshot(self):
        head = await self.reader.readuntil(b"\r\n\r\n")
        body = await self.reader.readexactly(int(re.search(rb"Length: (\d+)", head)[1]))
        last_event_id = int(re.search(rb'"last_event_id":(\d+)', body)[1])
        self._ask(last_event_id)
        return perf_counter(), last_event_id

    def _ask(self, after):
        self.start("GET", f"{self._table}/events?after={after}&wait=60")


async def audience(server, kind, tokens, waiting):
    """A measure of how long they take to be told. Meanwhile `waiting` watchers should be in all."""
    player = await Player.new(server.url, visibility="public")
    watchers = [await kind.to(server.url, token) for token in tokens]
    for watcher in watchers:
        await watcher.follow(player.table)

    async def measure():
        while metric(server, "holdem_open_streams") < waiting:
            await asyncio.sleep(0.1)
        arrivals = asyncio.gather(*(watcher.snapshot() for watcher in watchers))
        sent = perf_counter()
        await player.step()
        times, told = zip(*await arrivals, strict=True)
        assert not player.hand or set(told) == {player.hand["last_event_id"]}
        return (max(times) - sent) * 1e3

    return measure, watchers


async def watchers(databases):
    allow_many_sockets()
    for kind in databases.kinds:
        with Server(databases.new(kind)) as server:
            connection = await Connection.to(server.url)
            made = [
                await connection.send("POST", "/v1/players", {"name": "Ben"})
                for _ in range(WATCHERS)
            ]
            tokens = [player["token"] for player in made]
            crowds = {
                "anonymous streams": (Watcher, [None] * WATCHERS),
                "signed-in streams": (Watcher, tokens),
                "anonymous long polls": (Poller, [None] * WATCHERS),
                "signed-in long polls": (Poller, tokens),
            }
            waiting = len(crowds) * WATCHERS
            audiences = [await audience(server, *crowd, waiting) for crowd in crowds.values()]
            baseline, *others = await interleaved(*(measure for measure, _ in audiences), rounds=5)
            for watcher in (each for _, crowd in audiences for each in crowd):
                watcher.close()
        for name, ours in zip(list(crowds)[1:], others, strict=True):
            work = f"1,000 {name} told, against anonymous streams: {kind}"
            compare(work, ours, baseline, "ms", at_most=2)
