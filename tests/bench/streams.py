"""2,000 streams on one process, while the play goes through another."""

import asyncio
import re
import resource
from statistics import median
from time import perf_counter

from tests.bench.report import compare, megabytes, report, worker_of
from tests.bench.wire import Connection, Player
from tests.support.server import Server

TABLES, WATCHERS = 500, 4  # at each table, its player and three spectators


class Watcher(Connection):
    async def follow(self, table):
        self.start("GET", f"{table}/stream")
        await self.snapshot()

    async def snapshot(self):
        """When the next events and their snapshot have come, and the last id that it names."""
        await self.reader.readuntil(b'"snapshot"')
        table = await self.reader.readuntil(b"\n\n")
        return perf_counter(), int(re.search(rb'"last_event_id":(\d+)', table)[1])


async def watch(server, player):
    watchers = [await Watcher.to(server.url, player.token)]
    watchers += [await Watcher.to(server.url) for _ in range(WATCHERS - 1)]
    for watcher in watchers:
        await watcher.follow(player.table)
    return watchers


def allow_many_sockets():
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (5000, hard))


async def streams(databases):
    allow_many_sockets()
    for kind in databases.kinds:
        url = databases.new(kind)
        with Server(url) as playing, Server(url) as streaming:
            players = [await Player.new(playing.url, visibility="public") for _ in range(TABLES)]
            for player in players:
                await player.play(1)
            worker = worker_of(streaming.process)
            before = megabytes(worker)
            audiences = [await watch(streaming, player) for player in players]
            own, delays = [], []
            for player, watchers in [*zip(players, audiences, strict=True)] * 3:
                arrivals = asyncio.gather(*(watcher.snapshot() for watcher in watchers))
                sent = perf_counter()
                own += await player.play(1)
                for arrived, last_event_id in await arrivals:
                    assert not player.hand or last_event_id == player.hand["last_event_id"]
                    delays.append(arrived - sent)
            grown = (megabytes(worker) - before) * 1000 / (TABLES * WATCHERS)
            for connection in (*players, *(each for watchers in audiences for each in watchers)):
                connection.close()
        work = f"To another process's stream, with 2,000 open, against the action: {kind}"
        compare(work, median(delays) * 1e3, median(own) * 1e3, "ms", at_most=2)
        report(f"Memory a stream: {kind}", grown, "KB", at_most=50)
