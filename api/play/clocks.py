"""Fires stored deadlines. Every process does, and whichever locks a table first moves it on."""

import logging
import threading
from datetime import datetime, timedelta

from api.play.commands import Play
from api.play.event_loop import give_way
from api.play.heartbeat import now
from api.store import tables
from api.store.database import OUTAGES

TICK_SECONDS = 0.2
BATCH = 200
RETRY_BROKEN = timedelta(minutes=1)

log = logging.getLogger("holdem")


class Clocks:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._broken: dict[str, datetime] = {}  # tables whose clock failed, and when to try again

    def run(self, stop: threading.Event) -> None:
        try:
            while not stop.wait(0 if self.fire() >= BATCH else TICK_SECONDS):
                pass
        finally:
            self._play.uptime.note_down()

    def fire(self) -> int:
        """Move on the tables that are due, and count them."""
        self._broken = {table_id: at for table_id, at in self._broken.items() if at > now()}
        with self._play.database.read() as connection:
            due = tables.due(connection, now(), BATCH + len(self._broken))
        self._play.uptime.note_alive()
        fired = 0
        for table_id in due:
            if table_id in self._broken:
                continue
            try:
                fired += self._play.tick(table_id)
            except OUTAGES:
                raise
            except Exception:  # one broken table must not stop the clocks of the rest
                log.exception("The clock of table %s failed", table_id)
                self._broken[table_id] = now() + RETRY_BROKEN
            give_way()
        return fired
