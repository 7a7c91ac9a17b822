"""What each release stored still opens, whole, and plays on."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, select

from api.store import event_log, schema, tables, tournaments
from api.store.codec import zstd
from api.store.database import connect
from api.store.migrate import migrate
from api.store.snapshots import SNAPSHOT
from api.wall_clock import milliseconds, now
from tests.releases.keep import like, play_on
from tests.support.server import Server
from tests.support.storage import transaction

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))


def restore(dump, url):
    in_sqlite = url.startswith("sqlite")
    with closing(sqlite3.connect(url.removeprefix("sqlite:///") if in_sqlite else "")) as kept:
        kept.executescript(dump.read_text("utf-8"))
        with kept:  # or a day after it was kept, its receipts would be swept as the server starts
            kept.execute("UPDATE receipts SET created_at = ?", [milliseconds(now())])
        if not in_sqlite:
            copy_to_postgresql(kept, url)


def copy_to_postgresql(kept, url):
    """Into the schema of the dump's own day."""
    kept.row_factory = sqlite3.Row
    migrate(connect(url), kept.execute("SELECT * FROM alembic_version").fetchone()[0])
    with transaction(url) as connection:
        then = MetaData()
        then.reflect(connection, only=lambda name, _: name != "alembic_version")
        for table in then.sorted_tables:
            connection.execute(table.delete())  # a migration may have made a row
            if rows := [*map(dict, kept.execute(f"SELECT * FROM {table}"))]:
                connection.execute(table.insert(), rows)
            if "key" in table.c:
                sequence = f"pg_get_serial_sequence('{table}', 'key')"
                connection.exec_driver_sql(f"SELECT setval({sequence}, max(key)) FROM {table}")


def test_there_is_a_release_to_open():
    assert DUMPS


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_no_stored_field_is_dropped_in_reading(dump):
    """As one would be, without a word, if a field that has a default were renamed."""
    with closing(sqlite3.connect("")) as kept:
        kept.executescript(dump.read_text("utf-8"))
        snapshots = [stored for (stored,) in kept.execute("SELECT snapshot FROM tables")]
    assert snapshots
    for stored in snapshots:
        again = SNAPSHOT.pack(SNAPSHOT.unpack(stored))
        old, new = (json.loads(zstd.decompress(each[1:])) for each in (stored, again))
        # Dropped on purpose: a copy of a setting, and notes that only the shark read.
        if dump.stem == "0.1.0":
            copy = old["table"]["seating"].pop("starting_stack")
            assert copy == new["table"]["settings"]["starting_stack"]
        if table := old["table"] or old.get("tournament_table"):
            for seat in [*table["seating"]["seats"], *table["seating"]["former"].values()]:
                seat["tally"].pop("tendencies", None)
                seat["tally"].pop("read", None)
        assert like(old, new) == old


def test_the_tournaments_of_an_earlier_release_count_as_open_games(database_url):
    restore(Path(__file__).with_name("0.2.0.sql"), database_url)
    with closing(connect(database_url)) as database:
        migrate(database)
    with transaction(database_url) as connection:
        ids = connection.scalars(select(schema.tournaments.c.id)).all()
        held = [tournaments.load(connection, each).tournament for each in ids]
        playing = Counter(who for each in held for who, is_in in each.members.items() if is_in)
        assert playing
        stored = select(schema.entrants.c.player_id).where(schema.entrants.c.playing)
        assert Counter(connection.scalars(stored)) == playing


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_the_games_of_an_earlier_release_get_their_dates_turns_and_chat(release, database_url):
    restore(Path(__file__).with_name(f"{release}.sql"), database_url)
    with closing(connect(database_url)) as database:
        migrate(database)
    with transaction(database_url) as connection:
        rows = connection.execute(select(schema.tables)).all()
        assert any(row.to_act for row in rows)
        assert any(connection.scalars(select(schema.event_batches.c.is_message))) == (
            release > "0.2"
        )
        for row in rows:
            saved = tables.load(connection, row.id)
            table, events = saved.table, event_log.events_after(connection, saved, 0, 10**6)
            assert table.created_at <= events[0].at
            assert table.ended_at == (events[-1].at if table.closed_reason else None)
            said = [event for event in reversed(events) if event.type == "message_posted"]
            assert event_log.messages(connection, saved, 10**6, 100) == said
            assert row.to_act == (table.to_act and table.to_act.player_id)
        for row in connection.execute(select(schema.tournaments)).all():
            saved = tournaments.load(connection, row.id)
            held, events = saved.tournament, tournaments.events_after(connection, saved, 0, 10**6)
            assert held.ended_at == (events[-1].at if held.is_over else None)
            assert row.status == held.status


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
@pytest.mark.long
def test_a_database_of_an_earlier_release_reads_the_same_and_plays_on(dump, database_url):
    known = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    restore(dump, database_url)
    with Server(database_url) as server:
        play_on(known, server)
