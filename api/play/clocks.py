"""Fires the timers of tables and tournaments. Every process tries, and the first to lock wins."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from api.pacing import throttle, yield_to_others
from api.play.commands import POLL_SECONDS, Commands, TableCommand
from api.play.heartbeat import Heartbeat
from api.play.unit_of_work import UnitOfWork
from api.server import metrics
from api.store import tables, tournaments
from api.store.database import OUTAGES, Locked
from api.store.snapshots import GRACE_SECONDS
from api.wall_clock import now
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament

BUSY_SECONDS = 0.02  # lets clocks that run out close together share a transaction
BLOCKED_SECONDS = 0.2  # while all that is due is locked or broken
BATCH = 200
PER_TRANSACTION = 8
RETRY_BROKEN_SECONDS = 60
STUCK_SECONDS = 1

log = logging.getLogger("holdem")


class _Clocks:
    def __init__(self, commands: Commands, heartbeat: Heartbeat) -> None:
        self._commands, self._heartbeat = commands, heartbeat
        self._broken: dict[str, float] = {}  # whose clock failed, and when to try it again

    def _wait(
        self, seconds_until_due: Callable[[Connection], float], changed: threading.Event
    ) -> bool:
        """Sleep until a clock runs out or `changed` is set. False if one has run out already."""
        changed.clear()
        with self._commands.database.read() as connection:
            seconds = seconds_until_due(connection)
        if seconds > 0:
            changed.wait(min(max(seconds, BUSY_SECONDS), POLL_SECONDS))
        return seconds > 0

    def _due(self, find: Callable[..., list[str]], most: int) -> list[str]:
        if not self._heartbeat.is_beating:
            return []
        self._broken = {each: at for each, at in self._broken.items() if at > time.monotonic()}
        with self._commands.database.read() as connection:
            due = find(connection, most + len(self._broken))
        return [each for each in due if each not in self._broken]

    def _try(self, game_id: str, change: Callable[[], object]) -> bool:
        """False if it is locked. The other clocks must not wait for it, nor stop if it fails."""
        try:
            change()
        except Locked:
            return False
        except OUTAGES:
            raise
        except Exception:
            log.exception("The clock of %s failed", game_id)
            self._broken[game_id] = time.monotonic() + RETRY_BROKEN_SECONDS
        return True


class TableClocks(_Clocks):
    """Times players out, and deals. Storing a table also reschedules an overdue bot's turn."""

    def __init__(self, commands: Commands, heartbeat: Heartbeat) -> None:
        super().__init__(commands, heartbeat)
        self._locked: dict[str, float] = {}  # tables that are due and locked, and since when

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            if self._wait(tables.seconds_until_due, self._commands.table_due_soon):
                self._locked = {}
                continue
            fired = self.fire(self._due(tables.due, BATCH + len(self._locked)))
            stop.wait(0 if fired >= BATCH else BUSY_SECONDS if fired else BLOCKED_SECONDS)

    def fire(self, table_ids: list[str]) -> int:
        """Tick these tables in batches, yielding to requests. Returns how many were not locked."""
        since = {each: self._locked.get(each, time.monotonic()) for each in table_ids}
        long_ago = time.monotonic() - STUCK_SECONDS
        batch = [
            TableCommand(each, partial(_tick, each, since[each] < long_ago)) for each in table_ids
        ]
        self._locked = {}
        for start in range(0, len(batch), PER_TRANSACTION):
            started, some = time.perf_counter(), batch[start : start + PER_TRANSACTION]
            for queued, done in zip(some, self._commands.commit_batch(some), strict=True):
                if not (done or self._fire_alone(queued)):
                    self._locked[queued.table_id] = since[queued.table_id]
            throttle(time.perf_counter() - started, is_due=True)
        return len(table_ids) - len(self._locked)

    def _fire_alone(self, queued: TableCommand) -> bool:
        yield_to_others()
        return self._try(queued.table_id, partial(self._commands.commit, queued.command))


def _tick(table_id: str, was_stuck: bool, work: UnitOfWork) -> Dealer:
    table = work.lock_if_free(table_id)
    if was_stuck:  # nobody could act at it, so this was an outage for one table
        table.timer.allow(GRACE_SECONDS, after=now())
    if (due := table.timer.due) and due <= now():
        metrics.count_clock((now() - due).total_seconds())
    table.tick(now())  # it looks at its timer again, so a deadline fires only once
    return table


class TournamentClocks(_Clocks):
    """Starts tournaments, raises their blinds, and deals where there are only computer players.

    One request can seat 999 of those, so it goes a hand at a time, and rests after each.
    """

    def run(self, stop: threading.Event) -> None:
        changed = self._commands.tournament_changed
        while not stop.is_set():
            if self._wait(tournaments.seconds_until_due, changed):
                continue
            started = time.perf_counter()
            if any(map(self._fire, self._due(tournaments.due, most=10))):
                throttle(time.perf_counter() - started)
            else:
                changed.wait(BLOCKED_SECONDS)

    def _fire(self, tournament_id: str) -> bool:
        def tick(work: UnitOfWork) -> Tournament:
            director = work.lock_tournament(tournament_id, "skip")
            director.tick(now())
            return director.tournament

        return self._try(tournament_id, partial(self._commands.commit, tick))
