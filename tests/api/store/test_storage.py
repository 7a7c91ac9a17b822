from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import event, update

from api.accounts.credentials import register
from api.app import create_app
from api.store import schema, tables
from api.store.codec import FORMAT
from api.store.database import OUTAGES, connect
from tests.support.client import Client, people
from tests.support.games import play_hands, size_on_disk
from tests.support.server import eventually
from tests.support.storage import transaction


def test_the_migrations_make_the_schema_that_the_code_expects(server):
    with transaction(server.database_url) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_commit_to_sqlite_is_durable(shared_server):
    with transaction(shared_server("sqlite").database_url) as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    assert values == ["wal", 2, 1]  # 2 is FULL


def test_a_new_sqlite_file_is_its_owners_alone(shared_server):
    file = Path(shared_server("sqlite").database_url.removeprefix("sqlite:///"))
    assert {each.stat().st_mode & 0o777 for each in file.parent.iterdir()} == {0o600}


def test_a_postgresql_that_has_turned_read_only_is_an_outage(shared_server):
    with closing(connect(shared_server("postgresql").database_url)) as database:
        with database.read() as connection:
            connection.exec_driver_sql("SET default_transaction_read_only = on")
        with pytest.raises(OUTAGES):
            register(database, "Ada")
        assert register(database, "Ada")  # on a new connection


def test_a_locked_table_holds_up_no_other_tables_clock(shared_server):
    server = shared_server("postgresql")
    locked, (ada, _) = people(Client(server.url), 2, turn_seconds=1)
    free, (ben, _) = people(Client(server.url), 2, turn_seconds=1)
    hand = ada.deal(locked)
    with transaction(server.database_url) as connection:
        tables.load(connection, hand["table_id"], lock="wait")
        ben.deal(free)
        # Were the clocks to wait for this lock, the database would end this transaction first.
        eventually(lambda: ben.get(free)["hand"]["status"] == "complete")
        assert connection.exec_driver_sql("SELECT 1").scalar() == 1
    eventually(lambda: ada.get(locked)["hand"]["status"] == "complete")


def test_a_hand_takes_under_4_kb_on_disk(service):
    before = size_on_disk(service.database)
    play_hands(service.database, 100)
    assert 200 < (size_on_disk(service.database) - before) / 100 < 4096


@pytest.mark.parametrize("database_kind", ["postgresql"])
@pytest.mark.usefixtures("clock")
def test_a_request_in_play_takes_at_most_8_statements(service):
    client = create_app(service).test_client()
    token = client.post("/v1/players", json={"name": "Ada"}).json["token"]
    statements, counts = [], []
    for kind in ("before_cursor_execute", "commit"):  # BEGIN is among the former
        event.listen(service.database.engine, kind, lambda *_: statements.append(1))

    def post(path, body):
        statements.clear()
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(len(counts))}
        reply = client.post(path, json=body, headers=headers)
        assert reply.status_code < 300
        counts.append(len(statements))
        return reply.json

    # Stacks so short that hands end at the deal, which may also replace a computer player.
    settings = {"size": 2, "sandbox": True, "seed": 1, "starting_stack": 5}
    table = f"/v1/tables/{post('/v1/tables', settings)['id']}"
    for stack in [1000, 5] * 10:
        hand = post(f"{table}/hands", {"stacks": [stack]})
        while hand["legal_actions"]:
            hand = post(
                f"{table}/hands/current/actions", {"type": hand["legal_actions"][1]["type"]}
            )
    assert max(counts[1:]) == 8


def test_a_table_saved_by_a_newer_release_is_refused_and_left_alone(server, ada):
    table = ada.open()
    own = schema.tables.c.id == table.rpartition("/")[2]
    future = bytes([FORMAT + 1]) + b"whatever it may be"
    with transaction(server.database_url) as connection:
        connection.execute(update(schema.tables).where(own).values(snapshot=future))
    assert "newer release" in ada.refused("POST", f"{table}/hands")["detail"]
    with transaction(server.database_url) as connection:
        assert connection.execute(schema.tables.select().where(own)).one().snapshot == future
