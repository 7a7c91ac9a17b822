"""Runs a command as a unit of work, once however often it is sent, and tells those who wait."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from api.errors import IdempotencyKeyReused
from api.play.feeds import Feeds
from api.play.work import Work
from api.server import metrics
from api.store import receipts
from api.store.database import Database
from api.store.notices import Announcer
from api.store.receipts import Claim
from api.wall_clock import now
from holdem import Refusal, Table
from holdem.errors import NotFound

# It changes the tables that it locks or adds, and returns the one that the reply is about.
Command: TypeAlias = Callable[[Work], Table]


class Outcome(NamedTuple):
    """The table as a command left it, be that now or when it was first sent."""

    table: Table
    repeated: bool = False


@dataclass
class Commands:
    database: Database
    feeds: Feeds
    announcer: Announcer
    max_tables: int

    def run(self, command: Command, claim: Claim | None = None) -> Outcome:
        # Repeats are rare, so we play first. A repeat is refused by the game or by its taken
        # key, and only then is its receipt looked for.
        try:
            return Outcome(self._commit(command, claim))
        except Refusal as refusal:
            if claim is None:
                raise
            with self.database.read() as connection:
                receipt = receipts.find(connection, claim)
            if receipt and receipt.fingerprint == claim.fingerprint:
                return Outcome(receipt.table, repeated=True)
            if receipt and not isinstance(refusal, NotFound):  # a 404 comes before a 422
                raise _key_taken() from None
            raise

    def _commit(self, command: Command, claim: Claim | None) -> Table:
        with self.database.write() as connection:
            work = Work(connection, self.max_tables)
            table = command(work)
            changes = work.finish()
            if claim and not receipts.add(connection, claim, changes[table.id].snapshot, now()):
                raise _key_taken()
        for table_id, change in changes.items():
            self.feeds.ring(table_id, change.saved.revision)
            self.announcer.announce(table_id, change.saved.revision)
            metrics.count_events(change.published)
        return table


def _key_taken() -> IdempotencyKeyReused:
    return IdempotencyKeyReused(
        "This Idempotency-Key was used for a different request. Use a new key for each request."
    )
