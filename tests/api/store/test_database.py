"""Connections and transactions."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from sqlalchemy import event, exc

from api.store import database, receipts
from api.store.accounts import players
from api.store.database import OUTAGES
from api.store.receipts import Claim
from tests.api.store.saving import read, write
from tests.holdem.helpers import NOON

ADA = "ada", "Ada"


@pytest.fixture
def other_writer(service):
    """Holds SQLite's lock, as another process would."""
    with closing(sqlite3.connect(service.database.url.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


def test_a_transaction_that_fails_stores_nothing_and_its_error_holds_no_values(service):
    def add_twice(connection):
        for _ in range(2):
            players.add(connection, *ADA, NOON)

    with pytest.raises(exc.IntegrityError) as raised:
        write(service, add_twice)
    assert "parameters hidden" in str(raised.value)
    assert read(service, players.name_of, "ada") is None


def test_straight_after_a_migration_no_row_may_refer_to_a_player_who_is_not_there(service):
    with pytest.raises(exc.IntegrityError):
        write(service, receipts.add, Claim("nobody", "key", b""), b"", NOON)


@pytest.mark.parametrize("database_kind", ["postgresql"])
def test_on_postgresql_nobody_holds_a_lock_or_waits_for_one_for_good(service):
    with service.database.write() as connection:
        limits = ("lock_timeout", "idle_in_transaction_session_timeout")
        values = [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in limits]
    assert values == ["150ms", "30s"]


@pytest.mark.parametrize("database_kind", ["sqlite"])
class TestWhileSQLiteIsLocked:
    def test_a_write_waits_for_the_other_process(self, service, other_writer):
        event.listen(service.database.engine, "handle_error", lambda _: other_writer.rollback())
        write(service, players.add, *ADA, NOON)
        assert read(service, players.name_of, "ada") == "Ada"

    def test_too_long_a_wait_is_an_outage_that_ends_with_the_lock(
        self, service, other_writer, monkeypatch
    ):
        monkeypatch.setattr(database, "DB_TIMEOUT_SECONDS", 0)
        with pytest.raises(OUTAGES):
            write(service, players.add, *ADA, NOON)
        other_writer.rollback()
        write(service, players.add, *ADA, NOON)
        assert read(service, players.name_of, "ada") == "Ada"

    def test_so_is_too_long_a_wait_for_this_process(self, service, monkeypatch):
        monkeypatch.setattr(database, "DB_TIMEOUT_SECONDS", 0)
        with service.database.write(), pytest.raises(exc.TimeoutError):
            write(service, players.add, *ADA, NOON)

    def test_a_write_holds_the_lock_file_until_it_is_over_however_it_ends(
        self, service, monkeypatch
    ):
        monkeypatch.setattr(database, "DB_TIMEOUT_SECONDS", 0.05)
        with closing(database.connect(service.settings.database_url)) as other:
            with other.write_lock(0), pytest.raises(OUTAGES):  # with no lock of SQLite's own
                write(service, players.add, *ADA, NOON)
            monkeypatch.undo()
            with suppress(ZeroDivisionError), other.write() as connection:
                connection.invalidate()
                raise ZeroDivisionError
            write(service, players.add, *ADA, NOON)
        assert Path(f"{service.database}-lock").stat().st_mode & 0o777 == 0o600
