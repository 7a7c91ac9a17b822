"""Loading, saving and listing tables."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias

from sqlalchemy import ColumnElement, Connection, bindparam, insert, select, true, update

from api.store import event_log, heartbeat, members, schema, snapshots
from api.store.heartbeat import Beat
from api.store.schema import tables
from api.store.snapshots import SavedTable
from api.wall_clock import milliseconds, now
from holdem.table.cash import Table
from holdem.table.events import Event

# Whether to lock the row and, if another transaction has it, to wait or to find nothing.
Lock: TypeAlias = Literal["wait", "skip"] | None

# Tables with their places in a list's order; None for one that is damaged, or hidden from the
# player. Each is decoded as it is asked for, which needs no connection.
Listing: TypeAlias = Iterator[tuple[int, Table | None]]

log = logging.getLogger("holdem")

# The heartbeat comes along with each table, to save a round trip.
_SAVED = select(
    tables.c.key, tables.c.revision, tables.c.snapshot, *heartbeat.COLUMNS, tables.c.id
).outerjoin_from(tables, schema.heartbeat, schema.heartbeat.c.key == 1)
_LOAD = _SAVED.where(tables.c.id == bindparam("id"))
_LOADS = {
    None: _LOAD,
    "wait": _LOAD.with_for_update(key_share=True, of=tables),
    "skip": _LOAD.with_for_update(key_share=True, of=tables, skip_locked=True),
}
_ADD = insert(tables).returning(tables.c.key)
_UPDATE = update(tables).where(tables.c.key == bindparam("saved"))
_LOBBY = (
    _SAVED.where(tables.c.listed == true(), tables.c.key < bindparam("before"))
    .order_by(tables.c.key.desc())
    .limit(bindparam("limit"))
)
FILTERS: dict[str, Callable[[Any], ColumnElement[bool]]] = {
    "structure": lambda structure: tables.c.structure == structure,
    "min_big_blind": lambda least: tables.c.big_blind >= least,
    "max_big_blind": lambda most: tables.c.big_blind <= most,
    "joinable": lambda joinable: tables.c.open_seats > 0 if joinable else tables.c.open_seats == 0,
}
_PLACE = schema.members.c.key
_OF_PLAYER = (
    _SAVED.add_columns(_PLACE.label("place"), schema.members.c.last_seat)
    .join_from(tables, schema.members)
    .where(schema.members.c.player_id == bindparam("player"), bindparam("before") > _PLACE)
    .order_by(_PLACE.desc())
    .limit(bindparam("limit"))
)
_DUE = (
    select(tables.c.id)
    .where(tables.c.due_at <= bindparam("uptime"))
    .order_by(tables.c.due_at)
    .limit(bindparam("limit"))
)


def load(connection: Connection, table_id: str, lock: Lock = None) -> SavedTable | None:
    row = connection.execute(_LOADS[lock], {"id": table_id}).first()
    if row is None:
        return None
    beat = Beat(*row[3:6])
    # It may only seem overdue, having been read before a wait for the table's lock.
    if row.beat_at is None or beat.is_overdue(now()):
        beat = heartbeat.read(connection)
    return snapshots.unpack(row.key, row.revision, row.snapshot, beat, now())


def add(connection: Connection, table: Table) -> SavedTable:
    """Give a new table its row, for `save` to fill in the same transaction."""
    row = {"id": table.id, "revision": 0, "listed": False, "snapshot": b""}
    key = connection.execute(_ADD, {**row, "created_at": milliseconds(now())}).scalar_one()
    return SavedTable(key, 0, table, [], heartbeat.read(connection).downtime(now()))


def save(connection: Connection, saved: SavedTable, published: list[Event]) -> bytes:
    """Store a table and its new events, and return the snapshot as it was stored."""
    table = saved.table
    members.save(connection, saved, published)
    event_log.append(connection, saved, published)
    saved.revision += 1
    stored = snapshots.pack(saved)
    due = table.timer.due
    values = {
        "saved": saved.key,
        "revision": saved.revision,
        **_in_lobby(table),
        "due_at": milliseconds(due) - saved.downtime if due else None,
        "snapshot": stored,
    }
    connection.execute(_UPDATE, values)
    return stored


def lobby(connection: Connection, wanted: Mapping[str, Any], before: int, limit: int) -> Listing:
    """Open public tables, newest first. `wanted` has a value for any of `FILTERS`."""
    conditions = [fits(wanted[name]) for name, fits in FILTERS.items() if name in wanted]
    rows = connection.execute(
        _LOBBY.where(*conditions) if conditions else _LOBBY, {"before": before, "limit": limit}
    ).all()
    return ((row.key, _unpack_if_whole(row)) for row in rows)


def of_player(connection: Connection, player_id: str, before: int, limit: int) -> Listing:
    """Where a player sits or sat, the latest they came to first."""
    page = {"player": player_id, "before": before, "limit": limit}
    rows = connection.execute(_OF_PLAYER, page).all()
    return ((row.place, _unpack_if_whole(row, row.last_seat)) for row in rows)


def due(connection: Connection, limit: int) -> list[str]:
    """The tables whose clocks have run out, the earliest first."""
    uptime = heartbeat.read(connection).uptime_at(now())
    return list(connection.scalars(_DUE, {"uptime": uptime, "limit": limit}))


def revisions(connection: Connection, table_ids: Sequence[str]) -> dict[str, int]:
    found = select(tables.c.id, tables.c.revision).where(tables.c.id.in_(table_ids))
    return dict(connection.execute(found).all())


def _in_lobby(table: Table) -> dict[str, Any]:
    if table.settings.visibility != "public" or table.closed_reason:
        return {"listed": False, "structure": None, "big_blind": None, "open_seats": None}
    return {
        "listed": True,
        "structure": table.settings.structure,
        "big_blind": table.settings.big_blind,
        "open_seats": table.open_seats(),
    }


def _unpack_if_whole(row: Any, last_seat: bytes | None = None) -> Table | None:
    try:
        table = snapshots.unpack(row.key, row.revision, row.snapshot, Beat(*row[3:6]), now()).table
        is_hidden = last_seat and table.hides_from(members.SEAT.unpack(last_seat))
        return None if is_hidden else table
    except Exception:  # one table must not take the whole list with it
        log.exception("Table %s can't be read, and was left out of a list", row.id)
        return None
