"""Loading, saving and listing tables."""

from datetime import datetime
from typing import Literal, TypeAlias

from sqlalchemy import Connection, bindparam, insert, select, true, update

from api.store import event_log, members
from api.store.schema import members as member_rows
from api.store.schema import milliseconds, tables
from api.store.snapshots import SNAPSHOT, SavedTable, Snapshot, unpack
from holdem.table.cash import Table
from holdem.table.events import Event

# Whether to lock the row and, if another transaction has it, to wait or to find nothing.
Lock: TypeAlias = Literal["wait", "skip"] | None

_SAVED = select(tables.c.key, tables.c.revision, tables.c.snapshot)
_LOAD = _SAVED.where(tables.c.id == bindparam("id"))
_LOADS = {
    None: _LOAD,
    "wait": _LOAD.with_for_update(key_share=True),
    "skip": _LOAD.with_for_update(key_share=True, skip_locked=True),
}
_ADD = insert(tables).returning(tables.c.key)
_UPDATE = update(tables).where(tables.c.key == bindparam("saved"))
_LOBBY = (
    _SAVED.where(tables.c.listed == true(), tables.c.key < bindparam("before"))
    .order_by(tables.c.key.desc())
    .limit(bindparam("limit"))
)
_OF_PLAYER = (
    _SAVED.add_columns(member_rows.c.key)
    .join_from(member_rows, tables)
    .where(member_rows.c.player_id == bindparam("player"), member_rows.c.key < bindparam("before"))
    .order_by(member_rows.c.key.desc())
    .limit(bindparam("limit"))
)
_DUE = (
    select(tables.c.id)
    .where(tables.c.due_at <= bindparam("now"))
    .order_by(tables.c.due_at)
    .limit(bindparam("limit"))
)


def load(connection: Connection, table_id: str, lock: Lock = None) -> SavedTable | None:
    row = connection.execute(_LOADS[lock], {"id": table_id}).first()
    return unpack(*row) if row else None


def add(connection: Connection, table: Table, now: datetime) -> SavedTable:
    """Give a new table its row, for `save` to fill in the same transaction."""
    row = {"id": table.id, "revision": 0, "listed": False, "snapshot": b""}
    key = connection.execute(_ADD, {**row, "created_at": milliseconds(now)}).scalar_one()
    return SavedTable(key, 0, table, [])


def save(connection: Connection, saved: SavedTable, published: list[Event]) -> bytes:
    """Store a table and its new events, and return the snapshot as it was stored."""
    table = saved.table
    members.save(connection, saved, published)
    event_log.append(connection, saved, published)
    saved.revision += 1
    stored = SNAPSHOT.pack(Snapshot(table, saved.recent))
    due = table.timer.due
    values = {
        "saved": saved.key,
        "revision": saved.revision,
        "listed": table.settings.visibility == "public" and not table.closed_reason,
        "due_at": milliseconds(due) if due else None,
        "snapshot": stored,
    }
    connection.execute(_UPDATE, values)
    return stored


def lobby(connection: Connection, before: int, limit: int) -> list[tuple[int, Table]]:
    """Open public tables, newest first, each with its place in that order."""
    rows = connection.execute(_LOBBY, {"before": before, "limit": limit})
    return [(row.key, unpack(*row).table) for row in rows]


def of_player(
    connection: Connection, player_id: str, before: int, limit: int
) -> list[tuple[int, Table]]:
    """Where a player sits or sat, the latest they came to first, each with its place."""
    rows = connection.execute(_OF_PLAYER, {"player": player_id, "before": before, "limit": limit})
    return [(place, unpack(*saved).table) for *saved, place in rows]


def due(connection: Connection, now: datetime, limit: int) -> list[str]:
    return list(connection.scalars(_DUE, {"now": milliseconds(now), "limit": limit}))
