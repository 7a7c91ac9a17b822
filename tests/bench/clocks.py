"""Tables at which a clock runs out every second: how late they fire, and who has to wait."""

import asyncio
from contextlib import closing
from statistics import median, quantiles
from time import perf_counter, sleep

from api.store import event_log, tables
from api.store.database import connect
from api.wall_clock import now
from holdem import Options, Table
from holdem.hand.events import PlayerActed, TurnStarted
from tests.bench.report import compare, report
from tests.bench.wire import Player
from tests.support.server import Server
from tests.support.watching import metric

TABLES, TOO_MANY, SECONDS = 400, 3000, 12


def abandon(database, count):
    """Tables where ten people let their turns run out, which takes 20 clocks. Returns their ids.

    They are stored from here, a few at a time over a second or more: HTTP would take much longer.
    """
    ids, started = [], perf_counter()
    options = Options(size=10, bots=0, turn_seconds=1, auto_deal_seconds=1)
    while len(ids) < count:
        sleep(max(started + len(ids) / count - perf_counter(), 0))
        with database.write() as connection:
            for _ in range(10):
                table = Table.open("0", "Ada", options)
                for guest in "123456789":
                    table.join(guest, "Ben")
                table.deal("0")
                tables.save(connection, (tables.add(connection, table), table.publish(now())))
                ids.append(table.id)
    return ids


def lateness(database, table_id, since):
    """The milliseconds from each deadline to the action that was made for the player."""
    with database.read() as connection:
        events = event_log.events_after(connection, tables.load(connection, table_id), 0, 1000)
    for event in events:
        if isinstance(event, TurnStarted):
            deadline = event.deadline
        elif isinstance(event, PlayerActed) and deadline > since:
            yield (event.at - deadline).total_seconds() * 1e3


async def unhurried(player, seconds):
    """The milliseconds of each request, at about twenty a second."""
    times, until = [], perf_counter() + seconds
    while perf_counter() < until:
        times += await player.play(1)
        await asyncio.sleep(0.05)
    return [each * 1e3 for each in times]


async def clocks(databases):
    for kind in databases.kinds:
        url = databases.new(kind)
        with Server(url) as server, closing(connect(url)) as database:
            player = await Player.new(server.url)
            alone = await unhurried(player, 5)  # by when the server's clocks are running
            ids, since = abandon(database, TABLES), now()
            await unhurried(player, SECONDS)
            late = [each for table_id in ids for each in lateness(database, table_id, since)]
            assert len(late) > TABLES * SECONDS / 2
            work = f"A clock's lateness, with {TABLES} a second"
            report(f"{work}, median: {kind}", median(late), "ms")
            report(f"{work}, worst: {kind}", max(late), "ms", at_most=250)

            abandon(database, TOO_MANY)
            before = _fired(server)
            beside = await unhurried(player, 10)
            count, seconds = (a - b for a, b in zip(_fired(server), before, strict=True))
        work = f"Past capacity, with {TOO_MANY:,} such tables"
        report(f"{work}: {kind}", count / 10, "clocks/s")
        report(f"{work}, mean lateness: {kind}", seconds / count, "s")
        slowest = (quantiles(each, n=20)[18] for each in (beside, alone))
        compare(f"{work}, a request's 95th percentile: {kind}", *slowest, "ms")


def _fired(server):
    return [metric(server, f"holdem_clock_lateness_seconds_{part}") for part in ("count", "sum")]
