"""How a process hears of the changes that others commit. A notification is only a hint to read.

On SQLite a trigger writes each one in the change's own transaction. On PostgreSQL it is sent
afterwards: a commit with a NOTIFY in it holds one lock, for which all other such commits queue.
"""

import threading
import time
from collections.abc import Mapping
from typing import Any, Protocol

from sqlalchemy import Connection, bindparam, exc, func, select

from api.store import games
from api.store.database import Database, SQLite, db_timeout
from api.store.schema import notices

# In seconds. SQLite has to be asked: often during play, and seldom after a lull.
_BUSY_POLL, _IDLE_POLL, _LULL = 0.002, 0.025, 1
_UNWATCHED = 0.1
_LISTEN_SECONDS = 5
_BATCH_SIZE = 200  # tables in one statement. A NOTIFY holds 8,000 bytes.

_SINCE = select(notices).where(notices.c.key > bindparam("seen")).order_by(notices.c.key)
_NOTIFY = select(func.pg_notify("holdem", bindparam("changes")))


class Subscribers(Protocol):
    @property
    def present(self) -> bool: ...

    def watched(self) -> list[str]: ...

    def notify(self, table_id: str, revision: int) -> None: ...

    def notify_all(self) -> None:
        """For when some notifications may have been missed."""


class Notifier:
    """Tells other processes of this one's commits, as many at a time as are waiting."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[str, int] = {}
        self._wake = threading.Event()

    def send(self, revisions: Mapping[str, int]) -> None:
        if not (isinstance(self._database, SQLite) or self._database.is_pooled):
            self._waiting |= revisions
            self._wake.set()
            time.sleep(0)  # so that it is sent while the reply is being made

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            self._wake.wait(1)
            self._wake.clear()
            waiting, self._waiting = self._waiting, {}
            changes = [f"{table_id} {revision}" for table_id, revision in waiting.items()]
            for some in _batched(changes):
                with self._database.read() as connection:
                    connection.execute(_NOTIFY, {"changes": ",".join(some)})


def listen(database: Database, subscribers: Subscribers, stop: threading.Event) -> None:
    """Pass notifications on until stopped. Raises one of `OUTAGES` if the database goes away."""
    (_poll if isinstance(database, SQLite) else _listen)(database, subscribers, stop)


def poll_for_missed(database: Database, subscribers: Subscribers) -> None:
    """A notification is lost if its process dies after the commit, or a connection goes silent."""
    for some in _batched(subscribers.watched()):
        with database.read() as connection:
            revisions = games.revisions(connection, some)
        for table_id, revision in revisions.items():
            subscribers.notify(table_id, revision)


def _batched(items: list[str]) -> list[list[str]]:
    return [items[start : start + _BATCH_SIZE] for start in range(0, len(items), _BATCH_SIZE)]


def _poll(database: Database, subscribers: Subscribers, stop: threading.Event) -> None:
    seen, last_change = 0, 0.0
    while not stop.wait(_BUSY_POLL if time.monotonic() < last_change + _LULL else _IDLE_POLL):
        if not subscribers.present:
            stop.wait(_UNWATCHED)
            continue
        with database.read() as connection:
            found = connection.execute(_SINCE, {"seen": seen}).all()
        for key, table_id, revision in found:
            if key != seen + 1:  # only the latest are kept
                subscribers.notify_all()
            subscribers.notify(table_id, revision)
            seen, last_change = key, time.monotonic()


def _listen(database: Database, subscribers: Subscribers, stop: threading.Event) -> None:
    with database.engine.connect() as connection:
        if database.is_pooled:  # it would hand our notifications to its other clients
            connection.close()
            stop.wait()
            return
        driver: Any = connection.connection.driver_connection
        connection.detach()  # it is busy for good, so it should not count against the pool
        try:
            _subscribe(connection)
            subscribers.notify_all()
            while not stop.is_set():
                for notice in driver.notifies(timeout=_LISTEN_SECONDS):
                    for table_id, revision in map(str.split, notice.payload.split(",")):
                        subscribers.notify(table_id, int(revision))
                _subscribe(connection)  # again, only to find out if the connection has died
        except driver.Error as error:
            connection.invalidate()
            raise exc.OperationalError(None, None, error) from error


def _subscribe(connection: Connection) -> None:
    with db_timeout():
        connection.exec_driver_sql("LISTEN holdem")
