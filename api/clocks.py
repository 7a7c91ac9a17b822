"""Fires stored deadlines, and sweeps out old receipts. Every process does both."""

import logging
import threading
from datetime import UTC, datetime, timedelta

from api.fairness import give_way
from api.play import Play, now
from api.store import receipts, tables
from api.store.database import OUTAGES
from holdem import Table

TICK_SECONDS = 0.2
SWEEP_SECONDS = 60
BATCH = 200
# A process, or a database, that is frozen for this long is down as far as players can tell.
STALL = timedelta(seconds=2)
RETRY_BROKEN = timedelta(minutes=1)

log = logging.getLogger("holdem")


class Clocks:
    """Made anew whenever the service comes back up, and charges nobody for the time before."""

    def __init__(self, play: Play) -> None:
        self._play = play
        # The service is not up until the database has answered.
        self._up_since = self._last_alive = datetime.min.replace(tzinfo=UTC)
        self._broken: dict[str, datetime] = {}  # tables whose clock failed, and when to try again

    def run(self, stop: threading.Event) -> None:
        while not stop.wait(0 if self.fire() >= BATCH else TICK_SECONDS):
            pass

    def fire(self) -> int:
        """Move on the tables that are due, and count them."""
        self._broken = {table_id: at for table_id, at in self._broken.items() if at > now()}
        with self._play.database.read() as connection:
            due = tables.due(connection, now(), BATCH + len(self._broken))
        self._note_alive()
        fired = 0
        for table_id in due:
            if table_id in self._broken:
                continue
            try:
                self._play.change(table_id, None, self._tick)
                fired += 1
            except OUTAGES:
                raise
            except Exception:  # one broken table must not stop the clocks of the rest
                log.exception("The clock of table %s failed", table_id)
                self._broken[table_id] = now() + RETRY_BROKEN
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
