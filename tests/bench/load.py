"""What a request costs, alone and in a crowd."""

import asyncio
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from statistics import median, quantiles
from time import perf_counter

import psutil

from tests.bench.report import compare, cpu_seconds, interleaved, megabytes, report, worker_of
from tests.bench.wire import Connection, Player
from tests.releases.released import COMMITS, check_out
from tests.support.server import HOLDEM, ROOT, Server

CLIENTS = 16


@contextmanager
def bare_server():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        options = "--worker-class gevent --keep-alive 75 --no-control-socket --log-level critical"
        process = subprocess.Popen(
            [
                sys.executable,
                "-m",
                "gunicorn",
                *options.split(),
                "tests.bench.bare:app",
                "--bind",
                f"fd://{listener.fileno()}",
            ],
            pass_fds=[listener.fileno()],
            cwd=ROOT,
        )
        try:
            yield process, f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            process.send_signal(signal.SIGINT)  # SIGTERM would wait for idle connections
            process.wait()


def cpu_each(worker, requests, count):
    """Each of `requests` is made `count` times over, by a client of its own."""

    async def repeat(request):
        for _ in range(count):
            await request()

    async def measure():
        before = cpu_seconds(worker)
        await asyncio.gather(*map(repeat, requests))
        return (cpu_seconds(worker) - before) / (count * len(requests)) * 1e6

    return measure


async def cpu(databases):
    """With the workers kept busy, since waking from idle would flatter the ratio."""
    for kind, target in (("SQLite", 6), ("PostgreSQL", 8)):
        with Server(databases.new(kind)) as server, bare_server() as (bare, bare_url):
            players = await crowd(server)
            idlers = [await Connection.to(bare_url) for _ in players]
            nothings = [partial(idler.send, "POST", "/") for idler in idlers]
            await nothings[0]()
            costs = await interleaved(
                cpu_each(worker_of(server.process), [player.step for player in players], 60),
                cpu_each(worker_of(bare), nothings, 500),
            )
        compare(f"Worker CPU a request, against a bare route: {kind}", *costs, "µs", target)


async def release(databases):
    """One client's requests, against the same game at the last release."""
    version, commit = max(COMMITS.items())
    game = {"sandbox": True, "seed": 1}
    for kind in databases.kinds:
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(databases.new(kind)) as today,
            Server(databases.new(kind), serving(check_out(commit, ROOT, folder))) as then,
        ):
            costs = await interleaved(
                *[
                    cpu_each(
                        worker_of(each.process), [(await Player.new(each.url, **game)).step], 300
                    )
                    for each in (today, then)
                ]
            )
        compare(f"Worker CPU a request, one client, against {version}: {kind}", *costs, "µs", 1.3)


def serving(code):
    return "env", f"PYTHONPATH={code}", *HOLDEM, "serve"


async def crowd(server):
    return [await Player.new(server.url) for _ in range(CLIENTS)]


async def all_play(players, requests):
    return [s for each in await asyncio.gather(*(p.play(requests) for p in players)) for s in each]


async def latency(databases):
    for kind in databases.kinds:
        with Server(databases.new(kind)) as server:
            players = await crowd(server)
            await all_play(players, 20)
            seconds = await all_play(players, 500)
        slowest, middle = quantiles(seconds, n=100)[98] * 1e3, median(seconds) * 1e3
        compare(
            f"16 clients: 99th percentile, against the median: {kind}", slowest, middle, "ms", 5
        )


async def workers(databases):
    def throughput(players, busy):
        async def measure():
            psutil.cpu_percent()
            started = perf_counter()
            rate = len(await all_play(players, 100)) / (perf_counter() - started)
            busy.append(psutil.cpu_percent())
            return rate

        return measure

    url, busy = databases.new("PostgreSQL"), {2: [], 1: []}
    with Server(url, workers=2) as two, Server(url) as one:
        rates = await interleaved(
            throughput(await crowd(two), busy[2]), throughput(await crowd(one), busy[1])
        )
    compare("Two workers on PostgreSQL, against one", *rates, "requests/s")
    compare("All cores busy, in those two runs", median(busy[2]), median(busy[1]), "%")


async def slow_commits(databases):
    """Each commit waits 100 ms, as it would for a distant replica. Tables wait side by side."""

    def throughput(players):
        async def measure():
            started = perf_counter()
            return len(await all_play(players, 10)) / (perf_counter() - started)

        return measure

    url = databases.new("PostgreSQL") + "?options=-c+commit_delay%3D100000+-c+commit_siblings%3D0"
    with Server(url) as server:
        players = [await Player.new(server.url) for _ in range(8)]
        rates = await interleaved(throughput(players), throughput(players[:1]))
    compare("Eight tables against one, with slow commits", *rates, "requests/s", at_least=4)


async def memory(databases):
    with Server(databases.new("SQLite")) as server:
        worker, players = worker_of(server.process), await crowd(server)
        report("A worker's memory at rest", megabytes(worker), "MB", at_most=100)
        await all_play(players, 5000 // CLIENTS)
        warm = megabytes(worker)
        await all_play(players, 100_000 // CLIENTS)
        compare("After 100,000 more requests, against after 5,000", megabytes(worker), warm, "MB")


async def start(databases):
    async def measure():
        url, started = databases.new("SQLite"), perf_counter()
        with Server(url):
            return perf_counter() - started

    report("From `holdem serve` to the first reply", *await interleaved(measure, rounds=5), "s")
