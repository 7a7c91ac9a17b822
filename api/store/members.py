"""Who sits or sat at each table.

Those who left are kept here and not in the snapshot, which would otherwise grow for ever.
"""

from sqlalchemy import Connection, bindparam, func, select, true

from api.store.codec import Codec
from api.store.schema import members, players
from api.store.snapshots import SavedTable
from api.store.statements import upsert
from holdem.table.events import Event, PlayerJoined, PlayerLeft, SeatChanged, TableClosed
from holdem.table.seating import Seat

SEAT = Codec(Seat)
_LEFT = select(members.c.last_seat).where(
    members.c.table_key == bindparam("table"), members.c.last_seat.is_not(None)
)
_ONE = _LEFT.where(members.c.player_id == bindparam("player"))
_NAMED = _LEFT.join_from(members, players, members.c.player_id == players.c.id).where(
    players.c.name == bindparam("name")
)
_PAGE = (
    _LEFT.add_columns(members.c.key)
    .where(members.c.key > bindparam("after"))
    .order_by(members.c.key)
)
_PLAYING = select(func.count()).where(
    members.c.player_id == bindparam("player"), members.c.playing == true()
)
_WRITE = upsert(members, ["table_key", "player_id"], ["playing", "last_seat"])


def last_seat(connection: Connection, saved: SavedTable, player_id: str) -> Seat | None:
    """The seat of a player who has left this table, with their chips, as they left it."""
    stored = connection.scalar(_ONE, {"table": saved.key, "player": player_id})
    return None if stored is None else SEAT.unpack(stored)


def namesakes(connection: Connection, saved: SavedTable, name: str) -> list[Seat]:
    """The last seats of the people of this name who have left."""
    return list(map(SEAT.unpack, connection.scalars(_NAMED, {"table": saved.key, "name": name})))


def save(connection: Connection, saved: SavedTable, published: list[Event]) -> None:
    table, seating = saved.table, saved.table.seating
    counts = not (table.closed_reason or table.belongs_to())  # toward a player's open tables
    former, seating.former = seating.former, {}
    if not any(map(_changes_members, published)):
        return
    rows: list[tuple[Seat, bool, bytes | None]] = [
        (seat, counts and seat.kind == "human" and not seat.leaving, None) for seat in seating.seats
    ]
    rows += [(seat, False, SEAT.pack(seat)) for seat in former.values()]
    connection.execute(
        _WRITE(connection),
        [
            {
                "table_key": saved.key,
                "player_id": s.player_id,
                "playing": playing,
                "last_seat": last,
            }
            for s, playing, last in rows
        ],
    )


def former(
    connection: Connection, saved: SavedTable, after: int, limit: int | None
) -> list[tuple[int, Seat]]:
    """Those who have left, in the order that they first came, each with their place in it."""
    rows = connection.execute(_PAGE.limit(limit), {"table": saved.key, "after": after})
    return [(place, SEAT.unpack(stored)) for stored, place in rows]


def open_tables(connection: Connection, player_id: str) -> int:
    return connection.execute(_PLAYING, {"player": player_id}).scalar_one()


def _changes_members(event: Event) -> bool:
    if isinstance(event, SeatChanged):
        return event.reason == "leaving"
    return isinstance(event, PlayerJoined | PlayerLeft | TableClosed)
