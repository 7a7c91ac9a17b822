"""Adds complete hands to the statistics: in the background, and before a reply that shows them.

Play only notes that a table has hands to count. They are read back in batches, and a child process
counts them. The sums are stored in one transaction with the table's mark of how far it is counted,
so each hand is in them once, whichever processes try and whenever one is killed.
"""

import logging
import time
from collections.abc import Iterable
from typing import NamedTuple

from api.errors import Unavailable
from api.jobs.pool import Pool, Priority, Run, job
from api.store import event_log, statistics, tables
from api.store.database import OUTAGES, Database
from api.store.snapshots import SavedTable
from holdem.statistics.totals import GameKind, StatsGroup
from holdem.study.hands import OwnHandStats

CATCH_UP_SECONDS = 2  # after which a reply starts no more batches, and shows what there is

log = logging.getLogger("holdem")


class Count(NamedTuple):
    hands: range
    parts: dict[str, list[StatsGroup]]  # by player
    summaries: dict[str, list[OwnHandStats]]  # by person
    missing: list[int]  # hands that lack events, and were left out


class Counting:
    def __init__(self, database: Database, pool: Pool) -> None:
        self._database, self._pool = database, pool

    def catch_up(self, table_ids: Iterable[str]) -> bool:
        """Count these tables' hands now, as far as time allows. True if none were left."""
        give_up, is_done = time.monotonic() + CATCH_UP_SECONDS, True
        for table_id in table_ids:
            try:
                is_done &= self._catch_up(table_id, give_up)
            except (*OUTAGES, Unavailable):  # the sums can still be shown as they stand
                return False
            except Exception:
                log.exception("The hands of %s could not be counted", table_id)
                is_done = False
        return is_done

    def count_all(self, table_id: str) -> None:
        while not self._count_batch(table_id, Priority.HINT):
            pass

    def _catch_up(self, table_id: str, give_up: float) -> bool:
        while time.monotonic() < give_up:
            if self._count_batch(table_id, Priority.HINT):
                return True
        return False

    def count_next_due(self) -> bool:
        """False if no table is due. One that fails waits out its lease, and blocks no other."""
        with self._database.read() as connection:
            table_id = statistics.next_due(connection)
        if table_id is None:
            return False
        with self._database.write() as connection:
            is_ours = statistics.lease(connection, table_id)
        if is_ours:
            self._count_batch(table_id, Priority.BACKGROUND)
        return True

    def _count_batch(self, table_id: str, priority: Priority) -> bool:
        """True if it was the table's last."""
        with self._pool.slot(priority, owner="statistics") as run:
            # Only now, since the hands may have been counted during the wait.
            with self._database.read() as connection:
                if not (saved := tables.load(connection, table_id)):
                    return True
                waiting = statistics.uncounted(connection, saved)
            count = self._count(run, saved, waiting[: statistics.HANDS_PER_BATCH])
            with self._database.write() as connection:
                is_first = statistics.add(
                    connection, saved, count.hands, count.parts, count.summaries
                )
        if count.missing:
            log.error("Table %s lacks events of hands %s: not counted", table_id, count.missing)
        return is_first and len(count.hands) == len(waiting)

    def _count(self, run: Run, saved: SavedTable, hands: range) -> Count:
        if not hands:
            return Count(range(hands.start, hands.start), {}, {}, [])
        with self._database.read() as connection:
            stored = event_log.batches_of(connection, saved, hands[0], hands[-1])
            recounted = statistics.to_recount(connection, saved)
        game: GameKind = "tournament" if saved.table.belongs_to() else "cash"
        work = job(
            "api.jobs.counting_child:count_hands",
            saved.table.id,
            stored,
            saved.recent,
            hands,
            game,
            recounted,
        )
        return Count(*run(work))
