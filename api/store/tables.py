"""Loading, saving and listing tables."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Connection, Update, bindparam, func, insert, select, update

from api.store import (
    clubs,
    event_log,
    heartbeat,
    members,
    rows,
    schema,
    snapshots,
    statistics,
    tournaments,
)
from api.store.heartbeat import Beat
from api.store.rows import Lock
from api.store.schema import tables
from api.store.snapshots import SavedTable
from api.wall_clock import milliseconds, now
from holdem.hand.events import HandCompleted
from holdem.table.dealer import Dealer
from holdem.table.events import Event

Listing: TypeAlias = rows.Listing[Dealer]

# A thinker's turn is left so long to the process that stored it, and then any may take it up.
TAKE_UP_SECONDS, LONGEST_TAKE_UP_SECONDS = 2, 20

_LOADS, _LOBBY = rows.loads(tables), rows.lobby(tables)
_FREE = (
    rows.saved(tables)
    .where(tables.c.id.in_(bindparam("ids", expanding=True)))
    .with_for_update(key_share=True, of=tables, skip_locked=True)
)
_OF_PLAYER = rows.of_player(tables, schema.members).add_columns(schema.members.c.last_seat)
_ADD = insert(tables).returning(tables.c.key)
_UPDATE = update(tables).where(tables.c.key == bindparam("saved"))
_UPDATE_AND_COUNT = _UPDATE.values(count_at=bindparam("now"))
# The index is spared while `count_at` stays as it is.
_UPDATE_AND_COUNT_LATER = _UPDATE.values(
    count_at=func.coalesce(tables.c.count_at, bindparam("later"))
)
FILTERS: dict[str, Callable[[Any], ColumnElement[bool]]] = {
    "structure": lambda structure: tables.c.structure == structure,
    "min_big_blind": lambda least: tables.c.big_blind >= least,
    "max_big_blind": lambda most: tables.c.big_blind <= most,
    "joinable": lambda joinable: tables.c.open_seats > 0 if joinable else tables.c.open_seats == 0,
}
_OWN_FILTERS: dict[str, Callable[[Any], ColumnElement[bool]]] = {
    "status": lambda status: tables.c.ended_at.is_(None) == (status == "open"),
    "your_turn": lambda own: tables.c.to_act.is_not_distinct_from(bindparam("player")) == own,
}
_NEXT_DUE = rows.next_due(tables)
_DUE = (
    select(tables.c.id)
    .where(tables.c.due_at <= bindparam("uptime"))
    .order_by(tables.c.due_at)
    .limit(bindparam("limit"))
)


def load(connection: Connection, table_id: str, lock: Lock = None) -> SavedTable | None:
    row = connection.execute(_LOADS[lock], {"id": table_id}).first()
    return _unpack(row, heartbeat.alongside(connection, row)) if row else None


def load_free(connection: Connection, table_ids: Sequence[str]) -> list[SavedTable]:
    """Lock those of these tables that no other transaction has."""
    found = connection.execute(_FREE, {"ids": table_ids}).all()
    beat = heartbeat.alongside(connection, found[0]) if found else None
    return [_unpack(row, beat) for row in found if beat]


def add(connection: Connection, table: Dealer) -> SavedTable:
    """Give a new table its row, for `save` to fill in the same transaction."""
    row = {"id": table.id, "revision": 0, "listed": False, "snapshot": b"", "count_at": None}
    row["club_id"] = None if table.belongs_to() else table.settings.club_id
    table.created_at = now()
    key = connection.execute(
        _ADD, row | {"created_at": milliseconds(table.created_at)}
    ).scalar_one()
    return SavedTable(key, 0, table, [], heartbeat.read(connection).downtime(now()))


def save(connection: Connection, saved: SavedTable, published: list[Event]) -> bytes:
    """Store a table and its new events, and return the snapshot as it was stored."""
    return save_all(connection, [(saved, published)])[0]


def save_all(
    connection: Connection, changed: Iterable[tuple[SavedTable, list[Event]]]
) -> list[bytes]:
    """As `save`, with no wait for PostgreSQL between one row and the next."""
    updates: defaultdict[Update, list[dict[str, Any]]] = defaultdict(list)
    stored = []
    for saved, published in changed:
        members.save(connection, saved, published)
        event_log.append(connection, saved, published)
        saved.revision += 1
        stored.append(snapshots.pack(saved))
        statement, count_at = _counting(published)
        updates[statement].append({**_columns(saved), **count_at, "snapshot": stored[-1]})
    for statement, values in updates.items():
        connection.execute(statement, values)
    return stored


def lobby(connection: Connection, wanted: Mapping[str, Any], before: int, limit: int) -> Listing:
    """Open public tables, newest first. `wanted` has a value for any of `FILTERS`."""
    conditions = [fits(wanted[name]) for name, fits in FILTERS.items() if name in wanted]
    query = _LOBBY.where(*conditions) if conditions else _LOBBY
    found = connection.execute(query, {"before": before, "limit": limit}).all()
    return Listing(found, lambda row: _unpack(row, Beat.of(row)).table)


def of_player(
    connection: Connection, player_id: str, wanted: Mapping[str, Any], before: int, limit: int
) -> Listing:
    """Where a player sits or sat, but not a table that a ban or its club hides from them."""
    left = tournaments.left_by(connection, player_id)
    left.update(connection.scalars(clubs.closed_to(player_id)))

    def unless_hidden(row: Any) -> Dealer | None:
        table = _unpack(row, Beat.of(row)).table
        is_hidden = row.last_seat and table.hides_from(members.SEAT.unpack(row.last_seat))
        return None if is_hidden or (table.belongs_to() or table.id) in left else table

    page = {"player": player_id, "before": before, "limit": limit}
    conditions = [fits(wanted[name]) for name, fits in _OWN_FILTERS.items() if name in wanted]
    query = _OF_PLAYER.where(*conditions, *rows.during(tables, wanted))
    return Listing(connection.execute(query, page).all(), unless_hidden)


def due(connection: Connection, limit: int) -> list[str]:
    """The tables whose clocks have run out or whose thinkers are late, the earliest first."""
    uptime = heartbeat.read(connection).uptime_at(now())
    return list(connection.scalars(_DUE, {"uptime": uptime, "limit": limit}))


def seconds_until_due(connection: Connection) -> float:
    return rows.seconds_until(connection.execute(_NEXT_DUE).one(), now())


def _columns(saved: SavedTable) -> dict[str, Any]:
    due, ended_at, to_act = _due_at(saved.table), saved.table.ended_at, saved.table.to_act
    return {
        "saved": saved.key,
        "revision": saved.revision,
        "due_at": milliseconds(due) - saved.downtime if due else None,
        "ended_at": ended_at and milliseconds(ended_at),
        "to_act": to_act and to_act.player_id,
        **_in_lobby(saved.table),
    }


def _counting(published: list[Event]) -> tuple[Update, dict[str, int]]:
    """How to store a table so that the hands which have just ended get into the statistics."""
    ended = [event.hand or 0 for event in published if isinstance(event, HandCompleted)]
    if not ended:
        return _UPDATE, {}
    if any(number % statistics.HANDS_AT_ONCE == 0 for number in ended):
        return _UPDATE_AND_COUNT, {"now": milliseconds(now())}
    return _UPDATE_AND_COUNT_LATER, {"later": statistics.after_a_wait()}


def _due_at(table: Dealer) -> datetime | None:
    if not table.thinker:
        return table.timer.due
    # Taking a turn up is a write, so a server that is behind does it less and less often.
    seconds = min(max(table.timer.waited(now()), TAKE_UP_SECONDS), LONGEST_TAKE_UP_SECONDS)
    return now() + timedelta(seconds=seconds)


def _in_lobby(table: Dealer) -> dict[str, Any]:
    if table.settings.visibility != "public" or table.closed_reason or table.belongs_to():
        return {"listed": False, "structure": None, "big_blind": None, "open_seats": None}
    return {
        "listed": True,
        "structure": table.settings.structure,
        "big_blind": table.settings.big_blind,
        "open_seats": table.open_seats(),
    }


def _unpack(row: Any, beat: Beat) -> SavedTable:
    saved = snapshots.unpack(row.key, row.revision, row.snapshot, beat, now())
    saved.table.created_at, saved.table.ended_at = rows.dates(row)
    return saved
