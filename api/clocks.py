"""Fires stored deadlines, and sweeps out old receipts. Every process does both."""

import logging
import threading
from datetime import timedelta

from api.fairness import give_way
from api.play import Play, now
from api.store import receipts, tables
from api.store.database import OUTAGES
from holdem import Table

TICK_SECONDS = 0.2
SWEEP_SECONDS = 60
BATCH = 200
# A process that has not run for this long was suspended, which to players is being down.
STALL = timedelta(seconds=5)

log = logging.getLogger("holdem")


class Clocks:
    """Made anew whenever the service comes back up, and charges nobody for the time before."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._up_since = self._last_alive = now()

    def run(self, stop: threading.Event) -> None:
        while not stop.wait(0 if self.fire() == BATCH else TICK_SECONDS):
            pass

    def fire(self) -> int:
        """Move on the tables that are due, and count them."""
        with self._play.database.read() as connection:
            due = tables.due(connection, now(), BATCH)
        self._note_alive()
        fired = 0
        for table_id in due:
            try:
                self._play.change(table_id, None, self._tick)
                fired += 1
            except OUTAGES:
                raise
            except Exception:  # one broken table must not stop the clocks of the rest
                log.exception("The clock of table %s failed", table_id)
            give_way()
        return fired

    def _tick(self, table: Table) -> None:
        # This runs under the table's lock and looks at the timer again, so a deadline that
        # several processes saw fires once.
        self._note_alive()
        table.timer.discount_until(self._up_since)
        table.tick(now())

    def _note_alive(self) -> None:
        moment = now()
        if moment - self._last_alive > STALL:
            self._up_since = moment
        self._last_alive = moment


def sweep_receipts(play: Play, stop: threading.Event) -> None:
    swept = BATCH
    while not stop.wait(0.01 if swept == BATCH else SWEEP_SECONDS):
        with play.database.write() as connection:
            swept = receipts.sweep(connection, now(), BATCH)
