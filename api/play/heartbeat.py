"""One process keeps the stored heartbeat going. The others watch it, and take over if it stops."""

import threading
import time

from api.store import heartbeat
from api.store.database import Database
from api.wall_clock import now

BEAT_SECONDS = 0.5
TAKE_OVER_SECONDS = 1  # soon enough that losing one process of several is no outage
LOOK_SECONDS = 0.25


class Heartbeat:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.is_beating = False  # until it is, an outage may still have to be recorded

    def run(self, stop: threading.Event) -> None:
        last, moved_at, ours = None, 0.0, False
        try:
            while not stop.is_set():
                with self._database.read() as connection:
                    latest = heartbeat.read(connection)
                if latest != last:
                    self.is_beating = last is not None
                    last, moved_at, ours = latest, time.monotonic(), False
                if self._should_beat(latest, time.monotonic() - moved_at, ours):
                    with self._database.write() as connection:
                        new = heartbeat.beat(connection, latest, now())
                    if new:
                        last, moved_at, ours, self.is_beating = new, time.monotonic(), True, True
                stop.wait(LOOK_SECONDS)
        finally:
            self.is_beating = False

    def _should_beat(self, latest: heartbeat.Beat, still_for: float, ours: bool) -> bool:
        if self.is_beating:
            return still_for >= (BEAT_SECONDS if ours else TAKE_OVER_SECONDS)
        # This process has just started, or got its database back. If others are up, it will see
        # them beat. If not, it lets the beat become overdue, so that even a quick restart counts.
        return latest.is_overdue(now())
