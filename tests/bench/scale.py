"""A long history and a full database, against a new table in an empty one."""

from contextlib import closing
from statistics import median

from sqlalchemy import insert

from api.store import schema
from api.store.database import connect
from api.store.migrate import migrate
from api.store.snapshots import SNAPSHOT, Snapshot
from api.wall_clock import EPOCH
from holdem import Options, Table
from holdem.randomness import new_id
from tests.bench.report import compare, interleaved, report
from tests.bench.wire import Player
from tests.support.client import Client
from tests.support.games import play_hands, size_on_disk
from tests.support.server import Server, eventually

HANDS, TABLES, PAGE = 20_000, 100_000, 20


def add_tables(database, count, player_id):
    """Half of them are public, and the player sits at a page of them, spread through the rest."""
    for first in range(0, count, 5000):
        rows, members = [], []
        for number in range(first, min(first + 5000, count)):
            host = new_id() if number % (count // PAGE) else player_id
            table = Table.open(host, "Ada", Options(visibility=("public", "private")[number % 2]))
            table.seating.outbox.clear()
            key, stored = 1_000_000 + number, SNAPSHOT.pack(Snapshot(table))
            row = {"key": key, "id": table.id, "listed": not number % 2, "snapshot": stored}
            rows.append({**row, "revision": 1, "created_at": EPOCH, "count_at": None})
            members += [
                {"table_key": key, "player_id": seat.player_id, "playing": not seat.style}
                for seat in table.seating.seats
            ]
        with database.write() as connection:
            connection.execute(insert(schema.tables), rows)
            connection.execute(insert(schema.members), members)


async def populated(server, hands, tables):
    """A player at a table with a past, and the bytes that each of its hands took."""
    player = await Player.new(server.url)
    player.close()
    with closing(connect(server.database_url)) as database:
        before = size_on_disk(database)
        table_id = play_hands(database, hands, host_id=player.id)
        each = (size_on_disk(database) - before) / hands
        add_tables(database, tables, player.id)
    counted = Client(server.url, player.token)
    eventually(lambda: counted.get("/v1/me/stats")["up_to_date"], seconds=600)
    return player.token, table_id, each


async def seated(server, token, table_id):
    player = await Player.to(server.url, token)
    player.sit_at(table_id)
    return player


def acting(player):
    async def measure():
        return median(await player.play(150)) * 1e3

    return measure


def reading(path):
    def of(player):
        async def measure():
            player.seconds = []
            for _ in range(30):
                await player.step()  # so that no one hand, short or long, decides it
                await player.send("GET", path.format(table=player.table))
            return median(player.seconds[1::2]) * 1e3

        return measure

    return of


def reading_statistics(path, again=False):
    """The first read after a hand has to count it, and takes several times as long as the next."""

    def of(player):
        async def measure():
            first, second = [], []
            for _ in range(10):
                await player.step()
                while (await player.send("GET", f"{player.table}/hands/current"))["legal_actions"]:
                    await player.step()
                for times in (first, second):
                    await player.send("GET", path.format(table=player.table))
                    times.append(player.seconds[-1])
            return median(second if again else first) * 1e3

        return measure

    return of


WORK = {
    "Acting after 20,000 hands": acting,
    "`GET T` after 20,000 hands": reading("{table}"),
    "A page of hands after 20,000": reading("{table}/hands"),
    "A page of 6 statistics after 20,000 hands": reading_statistics("{table}/stats?limit=6"),
    "`GET /v1/me/stats` after 20,000 hands": reading_statistics("/v1/me/stats"),
    "`GET /v1/me/stats` with no hand to count": reading_statistics("/v1/me/stats", again=True),
    "The lobby among 100,000 tables": reading("/v1/tables"),
    "My tables among 100,000": reading("/v1/me/tables"),
}


async def scale(databases):
    for kind in databases.kinds:
        with Server(databases.new(kind)) as full, Server(databases.new(kind)) as empty:
            *old, bytes_each = await populated(full, HANDS, TABLES)
            *new, _ = await populated(empty, PAGE, 2 * PAGE)  # just enough to fill each page
            players = await seated(full, *old), await seated(empty, *new)
            for work, measure in WORK.items():
                times = await interleaved(*map(measure, players), rounds=15)
                compare(f"{work}: {kind}", *times, "ms", at_most=1.2)
        report(f"Stored a hand, with indexes: {kind}", bytes_each, "bytes", at_most=4096)


async def storage(databases):
    """The worst case, since each action of a person is a save."""
    for kind in databases.kinds:
        with closing(connect(databases.new(kind))) as database:
            migrate(database)
            before = size_on_disk(database)
            play_hands(database, 500, people=10, bots=0)
            each = (size_on_disk(database) - before) / 500
        report(f"Stored a hand of ten people: {kind}", each, "bytes", at_most=4096)
