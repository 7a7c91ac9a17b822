"""One caller floods a costly route, while another plays."""

import asyncio
import multiprocessing
import re
from contextlib import closing, contextmanager
from statistics import quantiles

from api.store.database import connect
from tests.bench.coach import TURN
from tests.bench.report import compare, cpu_seconds, interleaved, worker_of
from tests.bench.wire import Connection, Player
from tests.support.games import play_hands
from tests.support.server import Server

CONNECTIONS = 100
WIDE_RANGES = {"ranges": ["any", "any"], "board": ["Kc", "9h", "7d"]}
RIVER = {**TURN, "board": [*TURN["board"], "2c"]}


async def hammer(url, token, request):
    """Asks again as soon as it is answered, whatever the answer."""
    connection = await Connection.to(url, token)
    while True:
        connection.start(*request)
        head = await connection.reader.readuntil(b"\r\n\r\n")
        if length := re.search(rb"Length: (\d+)", head):
            await connection.reader.readexactly(int(length[1]))
        else:
            while size := int(await connection.reader.readline(), 16):
                await connection.reader.readexactly(size + 2)
            await connection.reader.readline()


def flood(*arguments):
    async def crowd():
        await asyncio.gather(*(hammer(*arguments) for _ in range(CONNECTIONS)))

    asyncio.run(crowd())


@contextmanager
def flooding(*arguments):
    """From a process of its own, so that it is not the measuring client that is held up."""
    process = multiprocessing.get_context("fork").Process(target=flood, args=arguments)
    process.start()
    try:
        yield
        assert process.is_alive()
    finally:
        process.kill()
        process.join()


async def slowest(player):
    """The 99th percentile, in milliseconds."""
    return quantiles(await player.play(300), n=100)[98] * 1e3


async def river_of(host, url):
    """The path of a hand that was checked down, and whose turn 7 was the host's, on the river."""
    guest = await Player.new(url)
    table = await host.send("POST", "/v1/tables", {"bots": 0, "visibility": "public"})
    path = f"/v1/tables/{table['id']}"
    await guest.send("POST", f"{path}/seats")
    await host.send("POST", f"{path}/hands")
    for player, kind in zip(
        [host, guest] + [guest, host] * 3, ["call"] + ["check"] * 7, strict=True
    ):
        await player.send("POST", f"{path}/hands/1/actions", {"type": kind})
    return f"{path}/hands/1"


async def floods(databases):
    for kind in databases.kinds:
        with Server(databases.new(kind)) as server:
            player, flooder = await Player.new(server.url), await Player.new(server.url)
            for _ in range(100):
                await flooder.send("POST", "/v1/tables", {"visibility": "public", "size": 10})
            with closing(connect(server.database_url)) as database:
                table = f"/v1/tables/{play_hands(database, 200, bots=9, host_id=flooder.id)}"
            await flooder.step()
            river = await river_of(flooder, server.url)
            routes = {
                "equities": ("POST", "/v1/equities", {"hands": [None] * 10}),
                "advice": ("GET", f"{flooder.table}/hands/1/advice?turn=0"),
                "range equities": ("POST", "/v1/equities", WIDE_RANGES),
                "recommendations": ("GET", f"{river}/recommendation?turn=7"),
                "reviews": ("GET", f"{river}/review"),
                "solutions": ("POST", "/v1/solutions", RIVER),
                "pages of hands": ("GET", f"{table}/hands?limit=100"),
                "events": ("GET", f"{table}/events?limit=1000"),
                "exports": ("GET", f"{table}/history"),
                "the lobby": ("GET", "/v1/tables?limit=100"),
            }
            for name, request in routes.items():
                times = await interleaved(*measures(server, player, flooder, request), rounds=3)
                compare(f"99th percentile in a flood of {name}: {kind}", *times, "ms", at_most=3)


def measures(server, player, flooder, request):
    async def flooded():
        with flooding(server.url, flooder.token, request):
            await asyncio.sleep(1)
            return await slowest(player)

    async def quiet():
        while True:  # until what the flood left waiting is done
            before = cpu_seconds(worker_of(server.process))
            await asyncio.sleep(0.5)
            if cpu_seconds(worker_of(server.process)) - before < 0.03:
                return await slowest(player)

    return flooded, quiet
