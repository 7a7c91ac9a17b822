"""Reading files, studying 100,000 hands, and playing beside imports and reviews."""

import asyncio
import tempfile
import time
import tracemalloc
from collections import deque
from statistics import median

from holdem.formats.files import read_hands
from tests.bench.floods import slowest
from tests.bench.report import compare, interleaved, report
from tests.bench.wire import Player
from tests.holdem.formats.samples import STARS
from tests.support.client import Client
from tests.support.histories import imported, session
from tests.support.server import Server

FEW, MANY = 1000, 100_000
READS = {
    "My hands": "/v1/me/hands",
    "My hands by net, on the button": "/v1/me/hands?sort=net&position=button",
    "My played hands": "/v1/me/hands?source=played",
    "My statistics": "/v1/me/stats?source=imported",
    "My winnings, asked again": "/v1/me/winnings",
}


def showdowns(numbers):
    """Four players and a side pot: longer than most hands."""
    return "\n".join(STARS.replace("#101", f"#{n}") for n in numbers).encode()


def cost_of_reading(hands):
    """CPU seconds, and the most megabytes in use."""
    with tempfile.TemporaryFile() as file:
        file.write(showdowns(range(hands)))
        started = time.process_time()
        deque(read_hands(file, "file"), 0)
        seconds = time.process_time() - started
        tracemalloc.start()
        deque(read_hands(file, "file"), 0)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return seconds, peak / 1e6


async def reading_files(databases):
    cost_of_reading(100)  # warms up
    (few_seconds, few_peak), (seconds, peak) = cost_of_reading(FEW), cost_of_reading(10 * FEW)
    report("Reading a hand", seconds / (10 * FEW) * 1e3, "ms", at_most=1)
    compare("Reading 10,000 hands, against 1,000", seconds, few_seconds, "s", at_most=11)
    compare("Memory for 10,000 hands, against 1,000", peak, few_peak, "MB", at_most=1.1)


def asking(player, path):
    async def measure():
        player.seconds = []
        for _ in range(10):
            await player.send("GET", path)
        return median(player.seconds) * 1e3

    return measure


async def with_imports(server, hands):
    client = Client(server.url).player()
    for first in range(0, hands, 50_000):
        imported(client, session(range(first, min(first + 50_000, hands))))
    return client.token


async def reviewing(databases):
    for kind in databases.kinds:
        with Server(databases.new(kind)) as full, Server(databases.new(kind)) as empty:
            started = time.perf_counter()
            many = await with_imports(full, MANY)
            report(f"Importing a hand: {kind}", (time.perf_counter() - started) / MANY * 1e3, "ms")
            few = await with_imports(empty, FEW)
            players = await Player.to(full.url, many), await Player.to(empty.url, few)
            for player in players:
                await player.send("GET", "/v1/me/winnings")
            first = [player.seconds[0] * 1e3 for player in players]
            compare(f"My winnings, first asked, after 100,000 hands: {kind}", *first, "ms")
            for work, path in READS.items():
                times = await interleaved(*(asking(player, path) for player in players))
                compare(f"{work}, after 100,000 hands: {kind}", *times, "ms", at_most=2)


async def hint(player):
    """Advice on the player's turn, in milliseconds."""
    times = []
    while len(times) < 20:
        await player.step()
        if player.hand and player.hand["legal_actions"]:
            await player.send("GET", f"{player.table}/hands/current/advice")
            times.append(player.seconds[-1])
    return median(times) * 1e3


async def beside_imports(databases):
    for kind in databases.kinds:
        with Server(databases.new(kind)) as server:
            for name, measure in (("99th percentile", slowest), ("A hint", hint)):
                times = await interleaved(*busy_and_quiet(server, measure), rounds=3)
                compare(f"{name} beside an import and reviews: {kind}", *times, "ms", at_most=3)


def busy_and_quiet(server, measure):
    async def quiet():
        await asyncio.sleep(3)  # for the last review to end
        return await measure(await Player.new(server.url))

    async def busy():
        importer, student = (Client(server.url).player() for _ in range(2))
        imported(student, showdowns(range(500)))
        student.get("/v1/me/leaks")
        made = importer.post("/v1/me/imports", data=session(range(50_000)).encode())
        measured = await measure(await Player.new(server.url))
        assert importer.get(f"/v1/me/imports/{made['id']}")["status"] == "reading"
        for each in (importer, student):
            each.ok("DELETE", "/v1/me")
        return measured

    return busy, quiet
