"""Hears of the changes that any process commits. A notice is only a hint to read the table."""

import threading
import time
from typing import Any, Protocol

from sqlalchemy import bindparam, exc, select

from api.store.database import Database, SQLite
from api.store.schema import notices

# In seconds. SQLite has to be asked: often during play, and seldom after a lull.
_BUSY_POLL, _IDLE_POLL, _LULL = 0.002, 0.025, 1

_SINCE = select(notices).where(notices.c.key > bindparam("seen")).order_by(notices.c.key)


class Audience(Protocol):
    @property
    def present(self) -> bool: ...

    def ring(self, table_id: str, revision: int) -> None: ...

    def ring_all(self) -> None:
        """Some notices may have been missed."""


def listen(database: Database, audience: Audience, stop: threading.Event) -> None:
    """Pass notices on until told to stop. Raises one of `OUTAGES` if the database goes away."""
    (_poll if isinstance(database, SQLite) else _listen)(database, audience, stop)


def _poll(database: Database, audience: Audience, stop: threading.Event) -> None:
    seen, last_change = 0, 0.0
    while not stop.wait(_BUSY_POLL if time.monotonic() < last_change + _LULL else _IDLE_POLL):
        if not audience.present:
            continue
        with database.read() as connection:
            rows = connection.execute(_SINCE, {"seen": seen}).all()
        for key, table_id, revision in rows:
            if key != seen + 1:  # only the latest are kept
                audience.ring_all()
            audience.ring(table_id, revision)
            seen, last_change = key, time.monotonic()


def _listen(database: Database, audience: Audience, stop: threading.Event) -> None:
    with database.read() as connection:
        driver: Any = connection.connection.driver_connection
        connection.detach()  # it is busy for good, so it should not count against the pool
        connection.exec_driver_sql("LISTEN holdem")
        audience.ring_all()
        try:
            while not stop.is_set():
                for notice in driver.notifies(timeout=1):
                    table_id, _, revision = notice.payload.partition(" ")
                    audience.ring(table_id, int(revision))
        except driver.Error as error:
            connection.invalidate()
            raise exc.OperationalError(None, None, error) from error
