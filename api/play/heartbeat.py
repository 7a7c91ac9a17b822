"""One process keeps the stored heartbeat going. The others watch it, and take over if it stops."""

import threading
import time

from api.store import heartbeat
from api.store.database import Database
from api.wall_clock import now

BEAT_SECONDS = 0.5
TAKE_OVER_SECONDS = 1  # soon enough that losing one process of several is no outage
POLL_SECONDS = 0.25
STOPPED_SECONDS = 3


class Heartbeat:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.is_beating = False  # until it is, an outage may still have to be recorded
        self._moved_at: float | None = None  # when it was last seen to beat

    @property
    def has_stopped(self) -> bool:
        """Which means that no process can write to the database."""
        return self._moved_at is not None and time.monotonic() - self._moved_at > STOPPED_SECONDS

    def run(self, stop: threading.Event) -> None:
        last, ours = None, False
        self._moved_at = self._moved_at or time.monotonic()
        try:
            while not stop.is_set():
                with self._database.read() as connection:
                    latest = heartbeat.read(connection)
                if last and latest != last:
                    self._moved_at, self.is_beating, ours = time.monotonic(), True, False
                last = latest
                if self._should_beat(latest, time.monotonic() - self._moved_at, ours):
                    with self._database.write() as connection:
                        new = heartbeat.beat(connection, latest, now())
                    if new:
                        self._moved_at, self.is_beating, ours = time.monotonic(), True, True
                        last = new
                stop.wait(BEAT_SECONDS if ours else POLL_SECONDS)
        finally:
            self.is_beating = False

    def _should_beat(self, latest: heartbeat.Beat, still_for: float, ours: bool) -> bool:
        if self.is_beating:
            return still_for >= (BEAT_SECONDS if ours else TAKE_OVER_SECONDS)
        # This process has just started, or got its database back. If others are up, it will see
        # them beat. If not, it lets the beat become overdue, so that even a quick restart counts.
        return latest.is_overdue(now())
