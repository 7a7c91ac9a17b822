"""One caller plays five experts as fast as they answer, while another plays a default game."""

import asyncio
import multiprocessing
from contextlib import contextmanager
from statistics import median, quantiles

import psutil

from tests.bench.floods import slowest
from tests.bench.report import compare, cpu_seconds, interleaved, megabytes, report, worker_of
from tests.bench.wire import Player
from tests.support.server import Server

FIVE_EXPERTS = {"bot_styles": ["expert"] * 5}


def play_experts(url, playing):
    async def for_ever():
        player = await Player.new(url, **FIVE_EXPERTS)
        await player.play(3)
        playing.set()
        while True:
            await player.step()

    asyncio.run(for_ever())


@contextmanager
def experts_playing(url):
    """From a process of its own, so that it is not the measuring client that is held up."""
    forking = multiprocessing.get_context("fork")
    playing = forking.Event()
    process = forking.Process(target=play_experts, args=(url, playing))
    process.start()
    try:
        assert playing.wait(60)
        yield
        assert process.is_alive()
    finally:
        process.kill()
        process.join()


async def bot_turns(databases):
    for kind in databases.kinds:
        with Server(databases.new(kind), bot_wait_seconds=60) as server:
            times = await interleaved(*measures(server, await Player.new(server.url)))
            compare(f"99th percentile while five experts play: {kind}", *times, "ms", at_most=3)
            seconds = await (await Player.new(server.url, **FIVE_EXPERTS)).play(60)
            work = f"A request that waits for five experts: {kind}"
            report(f"{work}, median", median(seconds) * 1e3, "ms")
            report(f"{work}, 99th percentile", quantiles(seconds, n=100)[98] * 1e3, "ms")
            helpers = sum(map(megabytes, worker_of(server.process).children()))
            report(f"Memory of the processes that think and count: {kind}", helpers, "MB")


def measures(server, player):
    def used():
        return sum(map(cpu_seconds, psutil.Process(server.process.pid).children(recursive=True)))

    async def beside_experts():
        with experts_playing(server.url):
            return await slowest(player)

    async def quiet():
        while True:  # until the experts have finished their hand
            before = used()
            await asyncio.sleep(0.5)
            if used() - before < 0.03:
                return await slowest(player)

    return beside_experts, quiet
