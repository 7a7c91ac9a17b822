"""Who sits or sat at each table.

Those who left are kept here and not in the snapshot, which would otherwise grow for ever.
"""

from typing import Any

from sqlalchemy import Connection, Select, select

from api.store.codec import Codec
from api.store.database import upsert
from api.store.schema import members, players
from api.store.snapshots import SavedTable
from holdem.table.events import Event, PlayerJoined, PlayerLeft, SeatChanged, TableClosed
from holdem.table.seating import Seat

SEAT = Codec(Seat)


def last_seat(connection: Connection, saved: SavedTable, player_id: str) -> Seat | None:
    """The seat of a player who has left this table, with their chips, as they left it."""
    stored = connection.scalar(_left(saved).where(members.c.player_id == player_id))
    return None if stored is None else SEAT.unpack(stored)


def namesakes(connection: Connection, saved: SavedTable, name: str) -> list[Seat]:
    """The last seats of the people of this name who have left."""
    named = _left(saved).where(members.c.player_id == players.c.id, players.c.name == name)
    return list(map(SEAT.unpack, connection.scalars(named)))


def save(connection: Connection, saved: SavedTable, published: list[Event]) -> None:
    table, seating = saved.table, saved.table.seating
    counts = not (table.closed_reason or table.belongs_to())  # toward a player's open tables
    former, seating.former = seating.former, {}
    if not any(map(_changes_members, published)):
        return
    states: list[tuple[Seat, bool, bytes | None]] = [
        (seat, counts and seat.kind == "human" and not seat.leaving, None) for seat in seating.seats
    ]
    states += [(seat, False, SEAT.pack(seat)) for seat in former.values()]
    rows = [
        {"table_key": saved.key, "player_id": seat.player_id, "playing": playing, "last_seat": last}
        for seat, playing, last in states
    ]
    upsert(connection, members, rows, ["table_key", "player_id"], "playing", "last_seat")


def former(
    connection: Connection, saved: SavedTable, after: int, limit: int | None
) -> list[tuple[int, Seat]]:
    """A page of the players who have left, in the order that they first came, with cursors."""
    page = _left(saved).add_columns(members.c.key).where(members.c.key > after)
    rows = connection.execute(page.order_by(members.c.key).limit(limit))
    return [(place, SEAT.unpack(stored)) for stored, place in rows]


def _left(saved: SavedTable) -> Select[Any]:
    last_seat = members.c.last_seat
    return select(last_seat).where(members.c.table_key == saved.key, last_seat.is_not(None))


def _changes_members(event: Event) -> bool:
    if isinstance(event, SeatChanged):
        return event.reason == "leaving"
    return isinstance(event, PlayerJoined | PlayerLeft | TableClosed)
