"""Connections and transactions, which are where the two databases differ."""

import os
import re
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, ClassVar, TypeVar

import gevent
from filelock import lock_descriptor, unlock_descriptor
from msgspec import Struct
from sqlalchemy import URL, Connection, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine import ExceptionContext

from api.errors import StartupError

S = TypeVar("S", bound=Struct)

# What the drivers and the pool raise when the database is away, busy or full.
OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)

# The longest that a request waits for the database, so that it is answered within ten seconds.
DB_TIMEOUT_SECONDS = 9

# psycopg calls these internal errors: read-only after a failover, and ended for being idle.
_LOST_SESSION = ("25006", "25P03")
_LOCK_NOT_AVAILABLE = "55P03"

_URL_HINT = "Use sqlite:///path/to/holdem.db or postgresql://user:password@host/database."


class Locked(exc.TimeoutError):
    """Another transaction holds what this one needs. Nothing was changed, so try again."""


@contextmanager
def db_timeout() -> Iterator[None]:
    """Give up on a block that waits too long. A frozen server would not time out by itself."""
    timeout = gevent.Timeout(DB_TIMEOUT_SECONDS)
    try:
        with timeout:
            yield
    except gevent.Timeout as expired:
        if expired is not timeout:
            raise
        raise exc.TimeoutError("the database did not answer in time") from None


class Database:
    is_pooled = False  # whether connections go through a pooler such as PgBouncer

    def __init__(self, url: URL, **options: Any) -> None:
        self.url = url
        # Autocommit spares a read its BEGIN and ROLLBACK; `write` begins its own transaction.
        self.engine = create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_timeout=DB_TIMEOUT_SECONDS,
            **options,
        )

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with db_timeout(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is committed, durably, if the block raises nothing."""
        with (
            db_timeout(),
            self.write_lock(DB_TIMEOUT_SECONDS),
            self.engine.connect() as connection,
        ):
            self.begin(connection)
            yield connection
            connection.commit()

    def write_in_batches(self, part: Callable[[Connection], bool]) -> None:
        """A transaction for each part, until one says False, with time between them for play."""
        has_more = True
        while has_more:
            started = time.perf_counter()
            with self.write() as connection:
                has_more = part(connection)
            time.sleep(time.perf_counter() - started)

    def begin(self, connection: Connection) -> None:
        raise NotImplementedError

    def truncate_wal(self, timeout: float) -> bool:
        """Drop the old rows that SQLite's write-ahead log keeps. False if it is being read."""
        return True

    def close(self) -> None:
        self.engine.dispose()

    def write_lock(self, timeout: float) -> AbstractContextManager[object]:
        return nullcontext()


class PostgreSQL(Database):
    # Set for each transaction, since a pooler may give the next one another session. A lock is
    # waited for only briefly, and a frozen process must not hold its own for good.
    _BEGIN = (
        "BEGIN ISOLATION LEVEL READ COMMITTED;"
        "SET LOCAL lock_timeout = '150ms';"
        "SET LOCAL idle_in_transaction_session_timeout = '30s'"
    )
    # Without these, a host that vanishes is not missed for many minutes.
    _TIMEOUTS: ClassVar = {
        "connect_timeout": 5,
        "keepalives_idle": 5,
        "keepalives_interval": 1,
        "keepalives_count": 5,
        "tcp_user_timeout": 10_000,
    }

    def __init__(self, url: URL, pool_size: int) -> None:
        timeouts = {name: value for name, value in self._TIMEOUTS.items() if name not in url.query}
        super().__init__(
            url,
            pool_size=pool_size,
            max_overflow=0,
            connect_args={"client_encoding": "utf8", **timeouts},
        )
        event.listen(self.engine, "connect", self._detect_pooler)
        event.listen(self.engine, "handle_error", self._translate_error)

    def __str__(self) -> str:
        where = {name: self.url.query[name] for name in ("host", "port") if name in self.url.query}
        public = self.url.set(drivername="postgresql", query=where)  # other options may be secret
        return public.render_as_string(hide_password=True)

    def begin(self, connection: Connection) -> None:
        connection.exec_driver_sql(self._BEGIN)

    def _detect_pooler(self, connection: Any, _: object) -> None:
        """A pooler makes up the process id that it greets a client with."""
        (real,) = connection.execute("SELECT pg_backend_pid()").fetchone()
        self.is_pooled = real != connection.info.backend_pid
        if self.is_pooled:
            connection.prepare_threshold = None  # a prepared statement stays with its session

    @staticmethod
    def _translate_error(context: ExceptionContext) -> Exception | None:
        error = context.original_exception
        state = getattr(error, "sqlstate", None)
        if isinstance(error, gevent.Timeout):
            # After a silent failover the pool's other connections are as dead as this one.
            context.invalidate_pool_on_disconnect = True
        elif state == _LOCK_NOT_AVAILABLE:
            return Locked("a lock was held for too long")
        elif state in _LOST_SESSION:
            context.is_disconnect = True
            return exc.OperationalError(None, None, error)
        return None


class SQLite(Database):
    def __init__(self, url: URL, pool_size: int) -> None:
        super().__init__(url, pool_size=pool_size, max_overflow=0)
        self._writer = threading.Lock()
        event.listen(self.engine, "connect", self._configure)
        self.file = Path(url.database or "").resolve()

    def __str__(self) -> str:
        return str(self.file)

    @contextmanager
    def write_lock(self, timeout: float) -> Iterator[None]:
        """Writers take turns by a lock file, their checkpoints included.

        SQLite lets go of its own lock before it checkpoints. Before 3.51.3, another process's
        commit just then can corrupt the database: https://sqlite.org/wal.html#walresetbug
        """
        give_up = time.monotonic() + timeout
        with ExitStack() as held:
            if not self._writer.acquire(timeout=timeout):
                raise exc.TimeoutError("the database is locked")
            held.callback(self._writer.release)
            held.callback(os.close, lock_file := self._open_lock_file())
            while not lock_descriptor(lock_file, blocking=False):
                if time.monotonic() > give_up:
                    raise exc.TimeoutError("the database is locked")
                time.sleep(0.001)
            held.callback(unlock_descriptor, lock_file)
            yield

    def truncate_wal(self, timeout: float) -> bool:
        give_up = time.monotonic() + timeout
        while True:
            with self.write_lock(DB_TIMEOUT_SECONDS), self.engine.connect() as connection:
                is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            if not is_busy or time.monotonic() > give_up:
                return not is_busy
            time.sleep(0.2)

    def begin(self, connection: Connection) -> None:
        self.execute_when_unlocked(connection, "BEGIN IMMEDIATE")

    @staticmethod
    def execute_when_unlocked(connection: Connection, statement: str) -> None:
        """Wait for another process's lock here, where other requests run meanwhile."""
        give_up = time.monotonic() + DB_TIMEOUT_SECONDS
        while True:
            try:
                connection.exec_driver_sql(statement)
                return
            except exc.OperationalError as error:
                code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
                if code != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
                time.sleep(0.001)

    def _open_lock_file(self) -> int:
        """A file of its own, since closing the database's would drop SQLite's locks on that."""
        path = f"{self.file}-lock"
        try:
            with suppress(FileNotFoundError):
                return os.open(path, os.O_RDONLY)
            like = self.file.stat()
            made = os.open(path, os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), like.st_mode & 0o666)
        except OSError as error:
            raise exc.OperationalError(None, None, error) from None
        # So that a command run as root does not lock the server out. Windows has no such call.
        with suppress(OSError, AttributeError):
            os.fchown(made, like.st_uid, like.st_gid)
        return made

    @staticmethod
    def _configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")  # or a deleted name stays in a free page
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


def insert_on(connection: Connection) -> Any:
    """The `insert` that knows ON CONFLICT, which each database spells its own way."""
    return sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert


def upsert(connection: Connection, table: Table, rows: Any, keys: list[str], *updated: str) -> None:
    """Insert rows or, where one with the same `keys` exists, change its `updated` columns."""
    new = insert_on(connection)(table)
    values = {name: new.excluded[name] for name in updated}
    connection.execute(new.on_conflict_do_update(index_elements=keys, set_=values), rows)


def from_row(kind: type[S], row: Any) -> S:
    """A struct from the columns that are named as its fields are."""
    return kind(**{name: getattr(row, name) for name in kind.__struct_fields__})


def cause(error: Exception) -> str:
    """The driver's own words, on one line and without the statement."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]
