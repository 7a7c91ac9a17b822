"""What older releases of SQLite lack. It is Python's own copy that counts, not the program's."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from api.errors import StartupError
from api.store.database import Database, SQLite

_REMEDY = "a Python with a newer SQLite, or PostgreSQL"


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < (3, 35):  # for RETURNING
        raise StartupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. "
            f"Use {_REMEDY}."
        )


def corruption_warning(database: Database, workers: int) -> str | None:
    """For https://sqlite.org/wal.html#walresetbug. Call it with no connection open.

    The bug takes a commit during another connection's checkpoint. A worker does both under one
    lock, so it is safe alone.
    """
    if not isinstance(database, SQLite) or _has_wal_reset_fix():
        return None
    if workers == 1 and not _is_in_use(database):
        return None
    return (
        f"SQLite {sqlite3.sqlite_version} can, rarely, corrupt a file that several processes "
        f"write (the WAL-reset bug, fixed in 3.51.3). Use one server with one worker, {_REMEDY}."
    )


def _has_wal_reset_fix() -> bool:
    version = sqlite3.sqlite_version_info
    return (
        version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45)
    )


def _is_in_use(database: SQLite) -> bool:
    """The last connection to close clears the WAL, even one that a crash left."""
    with suppress(OSError):
        return Path(f"{database}-wal").stat().st_size > 0
    return False
