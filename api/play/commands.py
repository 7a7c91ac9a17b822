"""Runs a command as a unit of work, once however often it is sent, and tells those who wait."""

import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple, TypeAlias

from api.errors import TryLater, Unavailable
from api.play import repeats
from api.play.feeds import Feeds
from api.play.lines import Lines
from api.play.work import Work
from api.server import metrics
from api.store import receipts
from api.store.database import PATIENCE_SECONDS, Database, Locked, patience
from api.store.notices import Announcer
from api.store.receipts import Claim
from api.wall_clock import now
from holdem import Refusal, Table

# It changes the tables that it locks or adds, and returns the one that the reply is about. It may
# be run again from the start, so it keeps nothing from one run to the next.
Command: TypeAlias = Callable[[Work], Table]

MOST_WAITING = 500  # for one table


class Outcome(NamedTuple):
    """The table as a command left it, be that now or when it was first sent."""

    table: Table
    repeated: bool = False


class Commands:
    def __init__(self, database: Database, feeds: Feeds, max_tables: int) -> None:
        self.database, self.feeds, self.max_tables = database, feeds, max_tables
        self.announcer = Announcer(database)
        self._lines = Lines(MOST_WAITING, lambda: Unavailable("This table is flooded. Try again."))

    def run(self, command: Command, claim: Claim | None = None, at: str | None = None) -> Outcome:
        """Commands `at` one table wait for each other here, and so take one connection in all."""
        try:
            with patience(), self._lines.turn(at) if at else nullcontext():
                return Outcome(self._insist(command, claim))
        except TryLater:
            raise
        except Refusal as refusal:
            kept = repeats.find(self.database, claim, refusal)
            return Outcome(repeats.restore(self.database, kept), repeated=True)

    def commit(self, command: Command, claim: Claim | None = None) -> Table:
        """One try, which raises `Locked` if another transaction is in the way."""
        with self.database.write() as connection:
            work = Work(connection, self.max_tables)
            table = command(work)
            changes = work.finish()
            if claim:
                receipts.add(connection, claim, repeats.keep(changes[table.id]), now())
        # Nothing from here on does any I/O, so nothing can fail a change that has been made.
        for table_id, change in changes.items():
            self.feeds.ring(table_id, change.saved.revision)
            self.announcer.announce(table_id, change.saved.revision)
            metrics.count_events(change.published)
        return table

    def _insist(self, command: Command, claim: Claim | None) -> Table:
        """Wait out a long lock with no connection in hand, so that other tables can have it."""
        pause, give_up = 0.02, time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                return self.commit(command, claim)
            except Locked:
                if time.monotonic() > give_up:
                    raise
                time.sleep(pause)
                pause = min(2 * pause, 1)
