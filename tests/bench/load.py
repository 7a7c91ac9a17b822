"""What a request costs, alone and in a crowd."""

import asyncio
import socket
import subprocess
import sys
from contextlib import contextmanager
from statistics import median, quantiles
from time import perf_counter

import psutil

from tests.bench.report import compare, cpu_seconds, interleaved, megabytes, report, worker_of
from tests.bench.wire import Connection, Player
from tests.support.server import ROOT, Server

CLIENTS = 16


@contextmanager
def bare_server():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        options = "--worker-class gevent --keep-alive 75 --no-control-socket --log-level error"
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
            process.terminate()
            process.wait()


def cpu_each(worker, request, count):
    async def measure():
        before = cpu_seconds(worker)
        for _ in range(count):
            await request()
        return (cpu_seconds(worker) - before) / count * 1e6

    return measure


async def cpu(databases):
    for kind, target in (("SQLite", 15), ("PostgreSQL", 20)):
        with Server(databases.new(kind)) as server, bare_server() as (bare, bare_url):
            player, idler = await Player.new(server.url), await Connection.to(bare_url)
            await idler.send("POST", "/")
            costs = await interleaved(
                cpu_each(worker_of(server.process), player.step, 1000),
                cpu_each(worker_of(bare), lambda idler=idler: idler.send("POST", "/"), 8000),
            )
            idler.close()
            await asyncio.sleep(0)
        compare(f"Worker CPU a request, against a bare route: {kind}", *costs, "µs", target)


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


async def memory(databases):
    with Server(databases.new("SQLite")) as server:
        worker, players = worker_of(server.process), await crowd(server)
        report("A worker's memory at rest", megabytes(worker), "MB", at_most=150)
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
