"""The one transaction that changes a table, shared by the routes and the clocks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hmac import compare_digest
from typing import NamedTuple

from sqlalchemy import Connection

from api.errors import IdempotencyKeyReused, TooManyTables
from api.play.feeds import Feeds
from api.play.heartbeat import Uptime, now
from api.server import metrics
from api.store import members, players, receipts, tables
from api.store.database import Database
from api.store.receipts import Claim
from api.store.snapshots import SavedTable
from holdem import Refusal, Table, play_bots
from holdem.chance import ID_PATTERN
from holdem.errors import NotFound
from holdem.table.events import Event, PlayerJoined


class Visitor(NamedTuple):
    """Whoever asks about a table: a player or a spectator, perhaps with an invite."""

    player_id: str | None
    invite: str | None = None

    def invited_to(self, table: Table) -> bool:
        if table.settings.visibility == "public":
            return True
        return compare_digest((self.invite or "").encode(errors="replace"), table.invite.encode())


class Outcome(NamedTuple):
    table: Table
    repeated: bool = False


class _Locked(Exception):
    pass


def visit(
    connection: Connection, table_id: str, visitor: Visitor, lock: tables.Lock = None
) -> SavedTable:
    """Load a table for a visitor who may know of it."""
    saved = tables.load(connection, table_id, lock) if ID_PATTERN.fullmatch(table_id) else None
    if saved and _admits(connection, saved, visitor):
        return saved
    raise NotFound("There is no such table, or it is private and you need its invite.")


def _admits(connection: Connection, saved: SavedTable, visitor: Visitor) -> bool:
    player_id = visitor.player_id
    if player_id and (
        saved.table.seating.find(player_id) or members.recall(connection, saved, player_id)
    ):
        return True
    return visitor.invited_to(saved.table)


@dataclass
class Play:
    database: Database
    feeds: Feeds
    max_tables: int
    uptime: Uptime = field(default_factory=Uptime)

    def open(self, table: Table, claim: Claim | None = None) -> Outcome:
        return self._once(lambda connection: tables.add(connection, table, now()), claim)

    def change(
        self,
        table_id: str,
        visitor: Visitor,
        command: Callable[[Table], None],
        claim: Claim | None = None,
    ) -> Outcome:
        def changed(connection: Connection) -> SavedTable:
            saved = self._resume(visit(connection, table_id, visitor, lock="wait"))
            command(saved.table)
            return saved

        return self._once(changed, claim)

    def tick(self, table_id: str) -> bool:
        """Do what is due at a table. False if it is locked: the other clocks must not wait."""

        def ticked(connection: Connection) -> SavedTable:
            saved = tables.load(connection, table_id, lock="skip")
            if saved is None:
                raise _Locked
            # The timer is looked at again under the lock, so a deadline fires only once.
            self._resume(saved).table.tick(now())
            return saved

        try:
            self._commit(ticked, None)
        except _Locked:
            return False
        return True

    def _resume(self, saved: SavedTable) -> SavedTable:
        self.uptime.note_alive()
        saved.table.timer.discount_until(self.uptime.since)
        return saved

    def _once(self, changed: Callable[[Connection], SavedTable], claim: Claim | None) -> Outcome:
        # Repeats are rare, so we play first. A repeat is refused by the game or by its taken
        # key, and only then is its receipt looked for.
        try:
            return Outcome(self._commit(changed, claim))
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

    def _commit(self, changed: Callable[[Connection], SavedTable], claim: Claim | None) -> Table:
        with self.database.write() as connection:
            saved = changed(connection)
            play_bots(saved.table)
            moment = now()
            published = saved.table.publish(moment)
            self._limit_tables(connection, published)
            snapshot = tables.save(connection, saved, published)
            if claim and not receipts.add(connection, claim, snapshot, moment):
                raise _key_taken()
        self.feeds.ring(saved.table.id, saved.revision)
        metrics.count_events(published)
        return saved.table

    def _limit_tables(self, connection: Connection, published: list[Event]) -> None:
        for event in published:
            if isinstance(event, PlayerJoined) and event.kind == "human":
                players.lock(connection, event.player_id)
                if members.open_tables(connection, event.player_id) >= self.max_tables:
                    raise TooManyTables(
                        f"You already sit at {self.max_tables} open tables. Leave or close one."
                    )


def _key_taken() -> IdempotencyKeyReused:
    return IdempotencyKeyReused(
        "This Idempotency-Key was used for a different request. Use a new key for each request."
    )
