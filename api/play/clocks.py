"""Fires stored deadlines. Every process does, and whichever locks a table first moves it on."""

import logging
import threading
import time
from functools import partial

from api.play.commands import Commands
from api.play.heartbeat import Heartbeat
from api.play.work import Work
from api.server.event_loop import give_way
from api.store import tables
from api.store.database import OUTAGES
from api.wall_clock import now
from holdem import Table

TICK_SECONDS = 0.2
BATCH = 200
RETRY_BROKEN_SECONDS = 60

log = logging.getLogger("holdem")


class _Locked(Exception):
    """Somebody else has the table, and the other tables' clocks must not wait for them."""


class Clocks:
    def __init__(self, commands: Commands, heartbeat: Heartbeat) -> None:
        self._commands, self._heartbeat = commands, heartbeat
        self._broken: dict[str, float] = {}  # tables whose clock failed, and when to try again

    def run(self, stop: threading.Event) -> None:
        while not stop.wait(0 if self.fire() >= BATCH else TICK_SECONDS):
            pass

    def fire(self) -> int:
        """Move on the tables that are due, and count them."""
        if not self._heartbeat.is_beating:
            return 0
        self._broken = {each: at for each, at in self._broken.items() if at > time.monotonic()}
        with self._commands.database.read() as connection:
            due = tables.due(connection, BATCH + len(self._broken))
        return sum(self._fire(table_id) for table_id in due if table_id not in self._broken)

    def _fire(self, table_id: str) -> bool:
        give_way()
        try:
            self._commands.run(partial(_tick, table_id))
        except _Locked:
            return False
        except OUTAGES:
            raise
        except Exception:  # one broken table must not stop the clocks of the rest
            log.exception("The clock of table %s failed", table_id)
            self._broken[table_id] = time.monotonic() + RETRY_BROKEN_SECONDS
            return False
        return True


def _tick(table_id: str, work: Work) -> Table:
    table = work.lock_if_free(table_id)
    if table is None:
        raise _Locked
    table.tick(now())  # it looks at its timer again under the lock, so a deadline fires only once
    return table
