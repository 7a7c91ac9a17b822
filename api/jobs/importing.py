"""Reads uploaded files in the background, and stores their hands a few at a time.

The file is not stored. If its process is killed the import fails, and keeps the hands so far.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import IO, Any, NamedTuple, TypeVar

from api.errors import ImportLimit, RateLimited, Unavailable
from api.jobs.pool import Pool, Priority, Run, job
from api.pacing import throttle
from api.store.accounts import player_games
from api.store.batches import Entry
from api.store.database import DB_TIMEOUT_SECONDS, OUTAGES, Database, Locked
from api.store.receipts import Claim
from api.store.study import imports
from api.wall_clock import now
from holdem.errors import Refusal
from holdem.randomness import new_id

MAX_IMPORTS = 5000  # of one player
MAX_READING, MAX_READING_EACH = 100, 30  # in one process, and of those for one player
HANDS_IN_A_JOB = 500
BLOCK = 256 * 1024
WAIT_SECONDS = 2  # the request waits this long, which is enough for a small file

T = TypeVar("T")

log = logging.getLogger("holdem")


class Upload(NamedTuple):
    file: IO[bytes]
    name: str
    hero: str | None


class Importing:
    def __init__(self, database: Database, pool: Pool, most_hands: int) -> None:
        self._database, self._pool, self._most_hands = database, pool, most_hands
        self._reading: dict[str, str] = {}  # each import's player

    def start(self, player_id: str, upload: Upload, claim: Claim | None) -> str:
        """Refuse the file, or return the id of its import. Either way the file gets closed."""
        import_id = new_id()
        try:
            with self._pool.slot(Priority.HINT, player_id) as run:
                _send(run, import_id, upload, tables=[])
                run(_job("check", import_id, upload.name))
            self._require_room(player_id)
            _write(self._database, imports.begin, player_id, import_id, upload.name, claim)
        except BaseException:
            upload.file.close()
            raise
        self._reading[import_id] = player_id
        thread = threading.Thread(
            target=self._run, args=(player_id, import_id, upload), daemon=True
        )
        thread.start()
        thread.join(WAIT_SECONDS)
        return import_id

    def delete(self, player_id: str, import_id: str) -> None:
        while _write(self._database, imports.delete_some, player_id, import_id):
            pass

    def keep_alive(self) -> None:
        """Call it every few seconds, or other processes report these imports as failed."""
        if self._reading:
            _write(self._database, imports.keep_alive, list(self._reading))

    def _require_room(self, player_id: str) -> None:
        if len(self._reading) >= MAX_READING:
            raise Unavailable("The server is reading too many files. Try again shortly.", 10)
        if [*self._reading.values()].count(player_id) >= MAX_READING_EACH:
            raise RateLimited(f"{MAX_READING_EACH} of your files are being read. Send a zip.", 10)
        with self._database.read() as connection:
            count, hands = imports.usage(connection, player_id)
        if count >= MAX_IMPORTS or hands >= self._most_hands:
            raise self._full()

    def _run(self, player_id: str, import_id: str, upload: Upload) -> None:
        failure = None
        try:
            self._read(player_id, import_id, upload)
        except (*OUTAGES, Unavailable):
            failure = imports.STOPPED
        except Refusal as refusal:
            failure = str(refusal)
        except Exception:
            log.exception("Import %s failed", import_id)
            failure = imports.STOPPED
        with suppress(*OUTAGES):  # it is then reported as failed once `alive_at` is stale
            _write(self._database, imports.end, import_id, failure)
        del self._reading[import_id]
        with suppress(Unavailable):
            self._pool.run(_job("forget", import_id), Priority.BACKGROUND, player_id)

    def _read(self, player_id: str, import_id: str, upload: Upload) -> None:
        """Background jobs all go to one process, so each finds the file that the first sent."""
        with upload.file:
            with self._database.read() as connection:
                tables = player_games.every_table(connection, player_id)
            with self._pool.slot(Priority.BACKGROUND, player_id) as run:
                _send(run, import_id, upload, tables)
        read_some = _job("read_some", import_id, HANDS_IN_A_JOB)
        while read := self._pool.run(read_some, Priority.BACKGROUND, player_id):
            with self._database.read() as connection:
                room = max(self._most_hands - imports.usage(connection, player_id)[1], 0)
            beyond = [place for place, each in enumerate(read) if isinstance(each, Entry)][room:]
            read = read[: beyond[0]] if beyond else read
            for start in range(0, len(read), imports.BATCH_SIZE):
                some = read[start : start + imports.BATCH_SIZE]
                _write(self._database, imports.add, player_id, import_id, some)
            if beyond:
                raise self._full()

    def _full(self) -> ImportLimit:
        return ImportLimit(
            f"You may have {MAX_IMPORTS:,} imports, with {self._most_hands:,} hands between them, "
            "duplicates included. Delete one to make room."
        )


def _job(function: str, *arguments: object) -> Callable[[], Any]:
    return job(f"api.jobs.importing_child:{function}", *arguments)


def _send(run: Run, import_id: str, upload: Upload, tables: list[str]) -> None:
    run(_job("start", import_id, upload.name, upload.hero, now(), tables))
    upload.file.seek(0)
    for block in iter(partial(upload.file.read, BLOCK), b""):
        run(_job("receive", import_id, block))


def _write(database: Database, change: Callable[..., T], *arguments: object) -> T:
    """One transaction, retried while the player is locked, and then a pause for other requests."""
    give_up = time.monotonic() + DB_TIMEOUT_SECONDS
    while True:
        started = time.perf_counter()
        try:
            with database.write() as connection:
                return change(connection, *arguments)
        except Locked:
            if time.monotonic() > give_up:
                raise
        finally:
            throttle(time.perf_counter() - started)
