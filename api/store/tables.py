"""Loading, saving and listing tables."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, bindparam, func, update

from api.store import (
    clubs,
    event_log,
    heartbeat,
    members,
    schema,
    snapshots,
    statistics,
    tournaments,
)
from api.store.codec import Timestamp
from api.store.games import Games, Listing, Where, during
from api.store.heartbeat import Beat
from api.store.schema import tables
from api.store.snapshots import SavedTable
from api.wall_clock import milliseconds, now
from holdem.hand.events import HandCompleted
from holdem.table.dealer import Dealer
from holdem.table.events import Event

# An expert's or shark's turn is leased to the process that stored it. Then any process may play it.
BOT_LEASE_SECONDS, MAX_BOT_LEASE_SECONDS = 2, 20

_UPDATE = (
    update(tables)
    .where(tables.c.key == bindparam("saved"))
    .values(
        count_at=func.coalesce(
            bindparam("count_now", type_=Timestamp),
            tables.c.count_at,
            bindparam("count_later", type_=Timestamp),
        )
    )
)
_LOBBY_FILTERS: dict[str, Callable[[Any], Where]] = {
    "structure": lambda structure: tables.c.structure == structure,
    "min_big_blind": lambda least: tables.c.big_blind >= least,
    "max_big_blind": lambda most: tables.c.big_blind <= most,
    "joinable": lambda joinable: tables.c.open_seats > 0 if joinable else tables.c.open_seats == 0,
}


def _unpack(row: Any, beat: Beat) -> SavedTable:
    saved = snapshots.unpack(row.key, row.revision, row.snapshot, beat, now())
    # An older release's snapshot lacks these.
    saved.table.created_at, saved.table.ended_at = row.created_at, row.ended_at
    return saved


_GAMES = Games(tables, _unpack)
load, load_free = _GAMES.load, _GAMES.load_free
due, seconds_until_due = _GAMES.due, _GAMES.seconds_until_due


def add(connection: Connection, table: Dealer) -> SavedTable:
    """Give a new table its row, for `save` to fill in the same transaction."""
    table.created_at = made = now()
    club_id = None if table.belongs_to() else table.settings.club_id
    key = _GAMES.add(connection, id=table.id, club_id=club_id, created_at=made, count_at=None)
    return SavedTable(key, 0, table, [], heartbeat.read(connection).downtime(now()))


def save(connection: Connection, *changed: tuple[SavedTable, list[Event]]) -> list[bytes]:
    """Store tables with their new events, and return the snapshots as they were stored."""
    rows: list[dict[str, Any]] = []
    for saved, published in changed:
        members.save(connection, saved, published)
        event_log.append(connection, saved, published)
        saved.revision += 1
        rows.append(_columns(saved) | _in_lobby(saved.table) | _when_to_count(published))
    if rows:
        connection.execute(_UPDATE, rows)
    return [row["snapshot"] for row in rows]


def lobby(
    connection: Connection, wanted: Mapping[str, Any], before: int, limit: int
) -> Listing[Dealer]:
    """Open public tables, newest first."""
    where = [fits(wanted[name]) for name, fits in _LOBBY_FILTERS.items() if name in wanted]
    found = connection.execute(_GAMES.lobby(before, limit).where(*where)).all()
    return Listing(found, lambda row: _unpack(row, Beat.of(row)).table)


def of_player(
    connection: Connection, player_id: str, wanted: Mapping[str, Any], before: int, limit: int
) -> Listing[Dealer]:
    """Where a player sits or sat, but not a table that a ban or its club hides from them."""
    left = tournaments.left_by(connection, player_id)
    left.update(connection.scalars(clubs.closed_to(player_id)))

    def unless_hidden(row: Any) -> Dealer | None:
        table = _unpack(row, Beat.of(row)).table
        is_hidden = row.last_seat and table.hides_from(members.SEAT.unpack(row.last_seat))
        return None if is_hidden or (table.belongs_to() or table.id) in left else table

    where = list(during(tables, wanted))
    if "status" in wanted:
        where.append(tables.c.ended_at.is_(None) == (wanted["status"] == "open"))
    if "your_turn" in wanted:
        where.append(tables.c.to_act.is_not_distinct_from(player_id) == wanted["your_turn"])
    page = _GAMES.of_player(schema.members, player_id, before, limit).where(*where)
    found = connection.execute(page.add_columns(schema.members.c.last_seat)).all()
    return Listing(found, unless_hidden)


def _columns(saved: SavedTable) -> dict[str, Any]:
    due_at, to_act = _due_at(saved.table), saved.table.to_act
    return {
        "saved": saved.key,
        "revision": saved.revision,
        "snapshot": snapshots.pack(saved),
        "due_at": milliseconds(due_at) - saved.downtime if due_at else None,
        "ended_at": saved.table.ended_at,
        "to_act": to_act and to_act.player_id,
    }


def _when_to_count(published: list[Event]) -> dict[str, datetime | None]:
    """When to add the hands that have just ended to the statistics."""
    ended = [event.hand or 0 for event in published if isinstance(event, HandCompleted)]
    is_batch_full = any(number % statistics.HANDS_PER_BATCH == 0 for number in ended)
    return {
        "count_now": now() if is_batch_full else None,
        "count_later": statistics.next_count_at() if ended else None,
    }


def _due_at(table: Dealer) -> datetime | None:
    if not table.solver_bot:
        return table.timer.due
    # Renewing the lease is a write, so a server that is behind makes it longer and longer.
    seconds = min(max(table.timer.waited(now()), BOT_LEASE_SECONDS), MAX_BOT_LEASE_SECONDS)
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
