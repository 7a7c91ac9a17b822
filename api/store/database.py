"""Connections and transactions, which are where the two databases differ."""

import re
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, exc, make_url
from sqlalchemy.engine import ExceptionContext

from api.errors import StartupError

# What the drivers and the pool raise when the database is away, busy or full.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)

LOCK_WAIT_SECONDS = 10

# psycopg calls these internal errors: read-only after a failover, and ended for being idle.
_LOST_SESSION = ("25006", "25P03")

_URL_HINT = "Use sqlite:///path/to/holdem.db or postgresql://user:password@host/database."


class Database:
    def __init__(self, url: URL, **options: Any) -> None:
        self.url = url
        # Autocommit spares a read its BEGIN and ROLLBACK; `write` begins its own transaction.
        self.engine = create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_timeout=LOCK_WAIT_SECONDS,
            **options,
        )

    def read(self) -> Connection:
        return self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is committed, durably, if the block raises nothing."""
        with self.engine.connect() as connection:
            self.begin(connection)
            yield connection
            connection.commit()

    def begin(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def close(self) -> None:
        self.engine.dispose()


class PostgreSQL(Database):
    def __init__(self, url: URL, pool_size: int) -> None:
        # Without these, a host that vanishes holds a request for many minutes.
        timeouts = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 10_000}
        connect_args = {name: value for name, value in timeouts.items() if name not in url.query}
        super().__init__(
            url,
            pool_size=pool_size,
            max_overflow=0,
            connect_args={"client_encoding": "utf8", **connect_args},
        )
        event.listen(self.engine, "connect", self._configure)
        event.listen(self.engine, "handle_error", self._notice_outage)

    def __str__(self) -> str:
        where = {name: self.url.query[name] for name in ("host", "port") if name in self.url.query}
        public = self.url.set(drivername="postgresql", query=where)  # other options may be secret
        return public.render_as_string(hide_password=True)

    @staticmethod
    def _configure(connection: Any, _: object) -> None:
        # A frozen process must not hold its table's lock for good.
        connection.execute(
            f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s';"
            "SET idle_in_transaction_session_timeout = '30s';"
            "SET default_transaction_isolation = 'read committed'"
        )

    @staticmethod
    def _notice_outage(context: ExceptionContext) -> Exception | None:
        error = context.original_exception
        if getattr(error, "sqlstate", None) not in _LOST_SESSION:
            return None
        context.is_disconnect = True
        return exc.OperationalError(None, None, error)


class SQLite(Database):
    def __init__(self, url: URL, pool_size: int) -> None:
        super().__init__(url, pool_size=pool_size, max_overflow=0)
        self._writer = threading.Lock()
        event.listen(self.engine, "connect", self._configure)

    def __str__(self) -> str:
        return str(Path(self.url.database or "").resolve())

    @contextmanager
    def write(self) -> Iterator[Connection]:
        if not self._writer.acquire(timeout=LOCK_WAIT_SECONDS):
            raise exc.TimeoutError("the database is locked")
        try:
            with super().write() as connection:
                yield connection
        finally:
            self._writer.release()

    def begin(self, connection: Connection) -> None:
        self.when_free(connection, "BEGIN IMMEDIATE")

    @staticmethod
    def when_free(connection: Connection, statement: str) -> None:
        """Wait for another process's lock here, where other requests run meanwhile."""
        give_up = time.monotonic() + LOCK_WAIT_SECONDS
        while True:
            try:
                connection.exec_driver_sql(statement)
                return
            except exc.OperationalError as error:
                code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
                if code != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
                time.sleep(0.001)

    @staticmethod
    def _configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        # SQLite's own wait stops every greenlet, so it only covers a reader's rare, brief one.
        connection.execute("PRAGMA busy_timeout = 50")


def connect(text: str, pool_size: int = 5) -> Database:
    """The database at a URL. Nothing is opened until it is used."""
    try:
        url = make_url(text)
        backend = url.get_backend_name()
        if backend in ("postgres", "postgresql"):
            if re.search("//.*:.*@.*@", text):  # the password's end would be shown as the host
                raise StartupError("The database URL has an @ too many. In a password, write %40.")
            return PostgreSQL(url.set(drivername="postgresql+psycopg"), pool_size)
        if backend == "sqlite" and url.database not in (None, "", ":memory:") and not url.query:
            return SQLite(url.set(drivername="sqlite"), pool_size)
    except (exc.ArgumentError, ValueError):
        raise StartupError(f"The database URL can't be read. {_URL_HINT}") from None
    fault = "is not a plain file's" if backend == "sqlite" else f"is for {backend}"
    raise StartupError(f"The database URL {fault}. {_URL_HINT}")


def cause(error: Exception) -> str:
    """The driver's own words, on one line and without the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
