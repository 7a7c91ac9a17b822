"""The database as a whole: a copy of it, and giving its free space back to the disk."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from api.errors import StartupError
from api.store.database import DB_TIMEOUT_SECONDS, Database, SQLite
from api.store.schema import metadata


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
    """It writes everything anew, and others wait meanwhile."""
    with database.engine.connect() as connection:
        if isinstance(database, SQLite):
            database.lock_file.take(connection, DB_TIMEOUT_SECONDS)
            database.when_free(connection, "VACUUM")
            connection.exec_driver_sql("PRAGMA busy_timeout = 5000")  # for readers to move on
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        else:
            connection.exec_driver_sql(f"VACUUM FULL {', '.join(metadata.tables)}")


def _copy(database: Database, file: Path) -> None:
    with database.engine.connect() as connection:  # with no limit on its time
        connection.exec_driver_sql("VACUUM INTO ?", (str(file),))


def _dump(database: Database, file: Path) -> None:
    from psycopg.conninfo import make_conninfo  # slow to load, and SQLite does without it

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
