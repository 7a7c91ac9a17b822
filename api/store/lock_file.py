"""Makes the processes that write one SQLite file take turns, checkpoints included.

SQLite lets go of its own lock before it checkpoints, and in older releases another process's commit
just then can corrupt the file: see `api.store.sqlite_versions`.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, event, exc
from sqlalchemy.pool import ConnectionPoolEntry

if sys.platform != "win32":
    import fcntl


class LockFile:
    """A file of its own, since closing the database's would drop SQLite's locks on it."""

    def __init__(self, engine: Engine, database_file: str) -> None:
        self._database_file, self._file = Path(database_file), f"{database_file}-lock"
        event.listen(engine, "checkin", self._let_go)

    def take(self, connection: Connection, seconds: float) -> None:
        """Until the connection goes back to its pool, or this process is killed."""
        if sys.platform == "win32":
            return None
        notes = connection.connection.record_info
        assert notes is not None
        notes["lock"] = descriptor = self._open()
        give_up = time.monotonic() + seconds
        while True:
            try:
                return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                if time.monotonic() > give_up:
                    raise exc.TimeoutError("the database is locked") from None
                time.sleep(0.001)

    @staticmethod
    def _let_go(_: object, entry: ConnectionPoolEntry) -> None:
        if entry.record_info and "lock" in entry.record_info:
            os.close(entry.record_info.pop("lock"))

    def _open(self) -> int:
        try:
            with suppress(FileNotFoundError):
                return os.open(self._file, os.O_RDONLY)
            like = self._database_file.stat()
            descriptor = os.open(self._file, os.O_CREAT | os.O_NOFOLLOW, like.st_mode & 0o666)
        except OSError as error:
            raise exc.OperationalError(None, None, error) from None
        with suppress(OSError):  # so that a command run as root does not lock the server out
            os.fchown(descriptor, like.st_uid, like.st_gid)
        return descriptor
