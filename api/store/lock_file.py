"""Makes the processes that write one SQLite file take turns, checkpoints included.

SQLite lets go of its own lock before it checkpoints, and in older releases another process's commit
just then can corrupt the file: see `api.store.sqlite_versions`.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import exc

if sys.platform != "win32":
    import fcntl


@contextmanager
def held(database_file: str, seconds: float) -> Iterator[None]:
    """The system frees it if this process is killed."""
    if sys.platform == "win32":
        yield
        return
    descriptor, give_up = _open(database_file), time.monotonic() + seconds
    try:
        while True:
            with suppress(BlockingIOError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            if time.monotonic() > give_up:
                raise exc.TimeoutError("the database is locked")
            time.sleep(0.001)
        yield
    finally:
        os.close(descriptor)


def _open(database_file: str) -> int:
    """A file of its own, since closing the database's would drop SQLite's locks on it."""
    name = f"{database_file}-lock"
    try:
        with suppress(FileNotFoundError):
            return os.open(name, os.O_RDONLY)
        like = os.stat(database_file)  # noqa: PTH116
        descriptor = os.open(name, os.O_RDONLY | os.O_CREAT | os.O_NOFOLLOW, like.st_mode & 0o666)
    except OSError as error:
        raise exc.OperationalError(None, None, error) from None
    with suppress(OSError):  # so that a command run as root does not lock the server out
        os.fchown(descriptor, like.st_uid, like.st_gid)
    return descriptor
