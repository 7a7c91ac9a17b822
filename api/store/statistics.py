"""The sums behind the statistics, and how far each table's hands have been added to them."""

from collections.abc import Collection, Mapping

from sqlalchemy import BigInteger, Connection, bindparam, case, exists, select, update

from api.store.accounts import players
from api.store.codec import Codec
from api.store.schema import members, player_statistics, table_statistics, tables
from api.store.snapshots import SavedTable
from api.store.statements import upsert
from api.store.study.hands import add_played
from api.wall_clock import milliseconds, now
from holdem.statistics.totals import Part, Statistics, merged
from holdem.study.hands import Own

# Hands are cheapest to count many at a time. So they wait for a hundredth hand, or for this long.
HANDS_AT_ONCE = 100
WAIT_SECONDS = 300

_STATISTICS, _PARTS = Codec(Statistics), Codec(list[Part])
_OF_TABLE = tables.c.key == bindparam("table")
_COUNTED = select(tables.c.hands_counted).where(_OF_TABLE)
_TO_RECOUNT = select(tables.c.hands_to_recount).where(_OF_TABLE)
_IS_DUE = tables.c.count_at <= bindparam("now")
_NEXT_DUE = select(tables.c.id).where(_IS_DUE).order_by(tables.c.count_at).limit(1)
_PUT_OFF = update(tables).where(tables.c.id == bindparam("due"), _IS_DUE)
# It starts from the few tables that wait, and not from all those that the player has sat at.
_WAITING_WITH_PLAYER = select(tables.c.id).where(
    tables.c.count_at >= 0,
    exists().where(members.c.table_key == tables.c.key, members.c.player_id == bindparam("player")),
)
_MOVE_MARK = (
    update(tables)
    .where(_OF_TABLE, tables.c.hands_counted == bindparam("before"))
    .values(
        hands_counted=bindparam("after"),
        count_at=case(
            (tables.c.revision == bindparam("read"), bindparam("if_still", type_=BigInteger)),
            else_=bindparam("if_moved_on", type_=BigInteger),
        ),
    )
)
_AT_TABLE = select(table_statistics.c.player_id, table_statistics.c.statistics).where(
    table_statistics.c.table_key == bindparam("table"),
    table_statistics.c.player_id.in_(bindparam("players", expanding=True)),
)
_OF_PLAYER = select(player_statistics.c.parts).where(
    player_statistics.c.player_id == bindparam("player")
)
_WRITE_AT_TABLE = upsert(table_statistics, ["table_key", "player_id"], ["statistics"])
_WRITE_OF_PLAYER = upsert(player_statistics, ["player_id"], ["parts"])


def at_table(
    connection: Connection, saved: SavedTable, player_ids: Collection[str]
) -> dict[str, Statistics]:
    rows = connection.execute(_AT_TABLE, {"table": saved.key, "players": list(player_ids)})
    found = {player_id: _STATISTICS.unpack(stored) for player_id, stored in rows}
    return {player_id: found.get(player_id, Statistics()) for player_id in player_ids}


def of_player(connection: Connection, player_id: str) -> list[Part]:
    stored = connection.scalar(_OF_PLAYER, {"player": player_id})
    return [] if stored is None else _PARTS.unpack(stored)


def uncounted(connection: Connection, saved: SavedTable) -> range:
    """The numbers of the table's complete hands that are in no sum yet."""
    counted = connection.execute(_COUNTED, {"table": saved.key}).scalar_one()
    return range(counted + 1, saved.table.hands_complete + 1)


def to_recount(connection: Connection, saved: SavedTable) -> int:
    """The last of the hands that the sums already have, but for the newer statistics."""
    last: int = connection.execute(_TO_RECOUNT, {"table": saved.key}).scalar_one()
    return last


def waiting_with(connection: Connection, player_id: str) -> list[str]:
    """The tables that may have uncounted hands, of those where a player sits or sat."""
    return list(connection.scalars(_WAITING_WITH_PLAYER, {"player": player_id}))


def next_due(connection: Connection) -> str | None:
    return connection.scalars(_NEXT_DUE, {"now": milliseconds(now())}).first()


def take_on(connection: Connection, table_id: str) -> bool:
    """Put off a table that is due, so that others leave it alone. False if one was quicker."""
    values = {"due": table_id, "now": milliseconds(now()), "count_at": after_a_wait()}
    return connection.execute(_PUT_OFF, values).rowcount == 1


def add(
    connection: Connection,
    saved: SavedTable,
    hands: range,
    parts: Mapping[str, list[Part]],
    summaries: Mapping[str, list[Own]],
) -> bool:
    """Add what these hands gave each player. False if another process has been there first.

    It locks the table and then players by id, in the order of a unit of work.
    """
    if not _move_mark(connection, saved, hands):
        return False
    if parts:
        _add_at_table(connection, saved, parts)
        if not saved.table.settings.sandbox:
            for player_id in players.lock_all(connection, parts):
                _add_to_person(connection, player_id, parts[player_id])
                add_played(connection, player_id, saved.key, summaries[player_id])
    return True


def after_a_wait() -> int:
    return milliseconds(now()) + 1000 * WAIT_SECONDS


def _move_mark(connection: Connection, saved: SavedTable, hands: range) -> bool:
    at_once = milliseconds(now()) if hands.stop <= saved.table.hands_complete else None
    values = {
        "table": saved.key,
        "before": hands.start - 1,
        "after": hands.stop - 1,
        "read": saved.revision,
        "if_still": at_once,
        "if_moved_on": at_once or after_a_wait(),  # since another hand may have ended
    }
    return connection.execute(_MOVE_MARK, values).rowcount == 1


def _add_at_table(
    connection: Connection, saved: SavedTable, parts: Mapping[str, list[Part]]
) -> None:
    rows = []
    for player_id, before in at_table(connection, saved, parts).items():
        total = Statistics.total([before, *(part.statistics for part in parts[player_id])])
        stored = _STATISTICS.pack(total)
        rows.append({"table_key": saved.key, "player_id": player_id, "statistics": stored})
    connection.execute(_WRITE_AT_TABLE(connection), rows)


def _add_to_person(connection: Connection, player_id: str, parts: list[Part]) -> None:
    stored = _PARTS.pack(merged(of_player(connection, player_id) + parts))
    connection.execute(_WRITE_OF_PLAYER(connection), {"player_id": player_id, "parts": stored})
