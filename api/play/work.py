"""The unit of work: one transaction, which changes any number of tables or none.

Locks are always taken in one order, so no two units can wait for each other: tables by id, then
players by id.
"""

from typing import NamedTuple

from sqlalchemy import Connection

from api.errors import TooManyTables
from api.play.visitors import Visitor, visit
from api.store import members, players, tables
from api.store.database import Locked
from api.store.snapshots import SavedTable
from api.wall_clock import now
from holdem import Table, play_bots
from holdem.errors import NotFound
from holdem.table.events import Event, PlayerJoined


class Change(NamedTuple):
    """A table as it was stored, and the events that came with that."""

    saved: SavedTable
    published: list[Event]
    snapshot: bytes


class Work:
    def __init__(self, connection: Connection, max_tables: int) -> None:
        self.connection = connection
        self._max_tables = max_tables
        self._held: dict[str, SavedTable] = {}
        self._last_locked = ""

    def add(self, table: Table) -> Table:
        return self._hold(tables.add(self.connection, table))

    def visit(self, table_id: str, visitor: Visitor) -> Table:
        """Lock a table for a person who may know of it, and has a command for it."""
        self._keep_order(table_id)
        table = self._hold(visit(self.connection, table_id, visitor, lock="wait"))
        table.unattended = 0
        return table

    def lock(self, *table_ids: str) -> list[Table]:
        """Lock several tables. They come back in the order that they were asked for."""
        for table_id in sorted(set(table_ids) - self._held.keys()):
            self._keep_order(table_id)
            if not (saved := tables.load(self.connection, table_id, lock="wait")):
                raise NotFound("There is no such table.")
            self._hold(saved)
        return [self._held[table_id].table for table_id in table_ids]

    def lock_if_free(self, table_id: str) -> Table:
        self._keep_order(table_id)
        if not (saved := tables.load(self.connection, table_id, lock="skip")):
            raise Locked
        return self._hold(saved)

    def recall(self, table: Table, player_id: str) -> None:
        """Fetch the chips that a player once left a table with, for them to sit down again."""
        if seat := members.last_seat(self.connection, self._held[table.id], player_id):
            table.seating.former[player_id] = seat

    def finish(self) -> dict[str, Change]:
        """Let the computer players answer, and store every table."""
        changes = {table_id: self._save(saved) for table_id, saved in self._held.items()}
        newcomers = {
            event.player_id
            for change in changes.values()
            for event in change.published
            if isinstance(event, PlayerJoined) and event.kind == "human"
        }
        for player_id in sorted(newcomers):
            self._limit_tables(player_id)
        return changes

    def _hold(self, saved: SavedTable) -> Table:
        self._held[saved.table.id] = saved
        return saved.table

    def _save(self, saved: SavedTable) -> Change:
        play_bots(saved.table)
        published = saved.table.publish(now())
        return Change(saved, published, tables.save(self.connection, saved, published))

    def _keep_order(self, table_id: str) -> None:
        if table_id <= self._last_locked:
            raise RuntimeError("Tables are locked in the order of their ids. Lock them together.")
        self._last_locked = table_id

    def _limit_tables(self, player_id: str) -> None:
        players.lock(self.connection, player_id)
        if members.open_tables(self.connection, player_id) > self._max_tables:
            raise TooManyTables(
                f"You already sit at {self._max_tables} open tables. Leave or close one."
            )
