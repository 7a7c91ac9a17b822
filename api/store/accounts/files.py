"""The database as a whole: a copy of it, and giving its free space back to the disk."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from psycopg.conninfo import make_conninfo
from sqlalchemy import select

from api.errors import StartupError
from api.store import heartbeat, schema
from api.store.database import DB_TIMEOUT_SECONDS, Database, SQLite
from api.wall_clock import now


def back_up(database: Database, file: Path) -> None:
    """As it was at one moment. The file is its owner's alone, and appears only once it is whole."""
    if os.path.lexists(file):
        raise StartupError(f"{file} exists already. Give the backup a new name.")
    try:
        with tempfile.TemporaryDirectory(prefix=f"{file.name}.part-", dir=file.parent) as folder:
            part = Path(folder, "backup").resolve()
            part.touch(mode=0o600)
            (_copy if isinstance(database, SQLite) else _dump)(database, part)
            with part.open("rb+") as written:
                os.fsync(written.fileno())
            part.rename(file)
    except OSError as error:
        raise StartupError(f"Can't write {file}: {error.strerror}.") from None


def shrink(database: Database) -> None:
    """It writes everything anew, and play waits meanwhile."""
    with _clocks_stopped(database), database.engine.connect() as connection:
        if isinstance(database, SQLite):
            database.execute_when_unlocked(connection, "VACUUM")
        else:
            names = schema.metadata.tables.keys() - {schema.heartbeat.name}
            connection.exec_driver_sql(f"VACUUM FULL {', '.join(sorted(names))}")
    database.truncate_wal(DB_TIMEOUT_SECONDS)


@contextmanager
def _clocks_stopped(database: Database) -> Iterator[None]:
    """Hold the heartbeat still, which stops every clock, so that the wait costs nobody a turn."""
    with database.write_lock(DB_TIMEOUT_SECONDS), database.engine.connect() as connection:
        if not isinstance(database, SQLite):  # where the turn to write is enough
            database.begin(connection)
            connection.exec_driver_sql(
                "SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
            )
            connection.execute(select(schema.heartbeat).with_for_update())
        while not heartbeat.read(connection).is_overdue(now()):  # a shorter gap is no outage
            time.sleep(0.1)
        yield


def _copy(database: Database, file: Path) -> None:
    with database.engine.connect() as connection:  # with no limit on its time
        connection.exec_driver_sql("VACUUM INTO ?", (str(file),))


def _dump(database: Database, file: Path) -> None:
    with database.read():  # connecting finds out whether there is a pooler
        if database.is_pooled:
            # pg_dump would leave its settings on a connection that the server then gets.
            raise StartupError(
                "A backup can't go through a pooler such as PgBouncer. "
                "Give PostgreSQL's direct URL with --database."
            )
    if not (pg_dump := shutil.which("pg_dump")):
        raise StartupError("A backup of PostgreSQL needs pg_dump. Install postgresql-client.")
    _, given = database.engine.dialect.create_connect_args(database.url)
    options = {name: value for name, value in given.items() if name != "context"}
    # Any user can read a command line, so the password goes in the environment.
    secret = {"PGPASSWORD": options.pop("password")} if "password" in options else {}
    where = f"--dbname={make_conninfo(**options)}"
    done = subprocess.run(
        [pg_dump, "--format=custom", "--no-password", f"--file={file}", where],
        env={**os.environ, **secret},
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise StartupError(f"The backup failed. {' '.join(done.stderr.split())}")
