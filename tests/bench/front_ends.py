"""What polling the lobby costs, and a stream of all one's games."""

from statistics import median
from time import perf_counter

import requests

from tests.bench.report import compare, cpu_seconds, interleaved, megabytes, worker_of
from tests.bench.streams import allow_many_sockets
from tests.bench.wire import Connection, Player
from tests.support.server import Server

POLLS, PLAYERS = 50, 300


async def lobby(databases):
    for kind in databases.kinds:
        with Server(databases.new(kind)) as server:
            for _ in range(20):
                player = await Player.new(server.url, visibility="public")
                await player.play(1)
                player.close()
            etag = requests.get(f"{server.url}/v1/tables", timeout=60).headers["ETag"]
            measures = _polling(server, 304, {"If-None-Match": etag}), _polling(server, 200, {})
            unchanged, full = await interleaved(*measures)
        work = f"CPU for a 304 of a lobby of 20, against the full reply: {kind}"
        compare(work, unchanged, full, "ms", at_most=0.5)


def _polling(server, status, headers):
    async def measure():
        worker = worker_of(server.process)
        before = cpu_seconds(worker)
        for _ in range(POLLS):
            reply = requests.get(f"{server.url}/v1/tables", headers=headers, timeout=60)
            assert reply.status_code == status
        return (cpu_seconds(worker) - before) / POLLS * 1e3

    return measure


async def my_streams(databases):
    allow_many_sockets()
    for kind in databases.kinds:
        url = databases.new(kind)
        with Server(url) as playing:
            players = [await Player.new(playing.url) for _ in range(PLAYERS)]
            for player in players:
                await player.play(1)
            own = await _follow(url, players, lambda player: "/v1/me/stream")
            tables = await _follow(url, players, lambda player: f"{player.table}/stream")
            for player in players:
                player.close()
        compare(f"Memory for my stream, against a table's: {kind}", own[0], tables[0], "KB", 1)
        compare(f"From an action to my stream, against a table's: {kind}", own[1], tables[1], "ms")


async def _follow(url, players, path_of):
    """On a process of its own: the KB that each stream takes, and the ms that news takes."""
    with Server(url) as streaming:
        worker, streams, delays = worker_of(streaming.process), [], []
        for player in players:
            if len(streams) == 20:  # by when everything has been loaded
                before = megabytes(worker)
            streams.append(stream := await Connection.to(streaming.url, player.token))
            stream.start("GET", path_of(player))
            await stream.reader.readuntil(b'"table":')
        for player, stream in zip(players, streams, strict=True):
            if player.hand and player.hand["legal_actions"]:
                sent = perf_counter()
                await player.play(1)
                await stream.reader.readuntil(b'"table":')
                delays.append(perf_counter() - sent)
        grown = (megabytes(worker) - before) * 1000 / (len(streams) - 20)
        for stream in streams:
            stream.close()
    return grown, median(delays) * 1e3
