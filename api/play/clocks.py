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
from api.store.database import OUTAGES, Locked
from api.store.snapshots import GRACE_SECONDS
from api.wall_clock import now
from holdem import Table

TICK_SECONDS = 0.2
BATCH = 200
RETRY_BROKEN_SECONDS = 60
STUCK_SECONDS = 1

log = logging.getLogger("holdem")


class Clocks:
    def __init__(self, commands: Commands, heartbeat: Heartbeat) -> None:
        self._commands, self._heartbeat = commands, heartbeat
        self._broken: dict[str, float] = {}  # tables whose clock failed, and when to try again
        self._locked: dict[str, float] = {}  # tables that are due and locked, and since when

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
        self._locked = {each: at for each, at in self._locked.items() if each in due}
        return sum(self._fire(table_id) for table_id in due if table_id not in self._broken)

    def _fire(self, table_id: str) -> bool:
        give_way()
        locked_since = self._locked.pop(table_id, time.monotonic())
        was_stuck = time.monotonic() - locked_since > STUCK_SECONDS
        try:
            self._commands.commit(partial(_tick, table_id, was_stuck))
        except Locked:  # the other tables' clocks must not wait for it
            self._locked[table_id] = locked_since
            return False
        except OUTAGES:
            raise
        except Exception:  # one broken table must not stop the clocks of the rest
            log.exception("The clock of table %s failed", table_id)
            self._broken[table_id] = time.monotonic() + RETRY_BROKEN_SECONDS
            return False
        return True


def _tick(table_id: str, was_stuck: bool, work: Work) -> Table:
    table = work.lock_if_free(table_id)
    if was_stuck:  # nobody could act at it, so this was an outage for one table
        table.timer.allow(GRACE_SECONDS, after=now())
    table.tick(now())  # it looks at its timer again under the lock, so a deadline fires only once
    return table
