"""Accounts and the operator's commands on 100,000 hands: python -m tests.bench.operator_commands

One player has played them all. Another folds hand after hand meanwhile, and times each request.
"""

import os
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import insert, literal, select

from api.store import schema, snapshots, tables
from api.store.database import connect
from api.store.migrate import migrate
from api.wall_clock import EPOCH
from holdem.randomness import new_id
from tests.support.client import Client
from tests.support.concurrency import in_background
from tests.support.games import play_hands, size_on_disk
from tests.support.postgres import Postgres, programs
from tests.support.server import HOLDEM, Server, environment

TABLES, HANDS, PLAYERS = 1000, 100, 10_000
VETERAN = new_id()


def fill(database):
    """Every table is a copy of one, and is counted."""
    migrate(database)
    first = play_hands(database, HANDS, host_id=VETERAN)
    with database.engine.connect() as connection:
        database.begin(connection)
        people = [VETERAN, *(new_id() for _ in range(PLAYERS - 1))]
        rows = [{"id": each, "name": "Ada", "created_at": EPOCH} for each in people]
        connection.execute(insert(schema.players), rows)
        saved = tables.load(connection, first)
        for _ in range(TABLES - 1):
            saved.table.id, saved.table.closed_reason = new_id(), "host"
            key = tables.add(connection, saved.table).key
            row = schema.tables.update().where(schema.tables.c.key == key)
            connection.execute(row.values(snapshot=snapshots.pack(saved), hands_counted=HANDS))
            for rows in (schema.event_batches, schema.members):
                rest = [each for each in rows.c if each.name not in ("key", "table_key")]
                copy = select(literal(key), *rest).where(rows.c.table_key == saved.key)
                connection.execute(insert(rows).from_select([rows.c.table_key, *rest], copy))
        connection.execute(schema.members.update().values(playing=False))
        connection.commit()


def beside_play(name, player, work):
    started, waits, table = time.perf_counter(), [], player.open(size=2, rebuys=True)
    done = in_background(work)
    while not done.done():
        asked = time.perf_counter()
        hand = player.send("POST", f"{table}/hands")
        waits.append(time.perf_counter() - asked)
        if not hand.ok:
            player.post(f"{table}/seats/0/rebuys")
        elif hand.json()["legal_actions"]:
            player.act(table, "fold")
        time.sleep(0.1)
    done.result()
    seconds = time.perf_counter() - started
    print(f"  {name}: {seconds:.1f} s, longest of {len(waits)} deals {1000 * max(waits):.0f} ms")


def measure(url, folder):
    def command(*words):
        env = environment(database_url=url) | {"PATH": f"{programs()}:{os.environ['PATH']}"}
        return lambda: subprocess.run([*HOLDEM, *words], env=env, check=True, capture_output=True)

    with closing(connect(url)) as database:
        fill(database)
        print(database.engine.name)
        with Server(url, log_level="warning") as server:
            player = Client(server.url).player()
            beside_play("backup", player, command("backup", Path(folder, new_id())))
            beside_play("players delete", player, command("players", "delete", VETERAN))
            before = size_on_disk(database)
            beside_play("prune", player, command("prune", "--older-than", "0", "--shrink"))
            print(f"  size: {before / 1e6:.0f} MB, then {size_on_disk(database) / 1e6:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        for url in (f"sqlite:///{folder}/holdem.db", postgres.new_database()):
            measure(url, folder)
