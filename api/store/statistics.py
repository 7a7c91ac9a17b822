"""The sums behind the statistics, and how far each table's hands have been added to them."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from sqlalchemy import Connection, case, exists, literal, select, update

from api.store.accounts import players
from api.store.codec import Codec, Timestamp
from api.store.database import upsert
from api.store.schema import members, player_statistics, table_statistics, tables
from api.store.snapshots import SavedTable
from api.store.study.hands import add_played
from api.wall_clock import EPOCH, now
from holdem.statistics.totals import Statistics, StatsGroup, merged
from holdem.study.hands import OwnHandStats

# Hands are cheapest to count many at a time. So they wait for a hundredth hand, or for this long.
HANDS_PER_BATCH = 100
WAIT_SECONDS = 300

_STATISTICS, _PARTS = Codec(Statistics), Codec(list[StatsGroup])


def at_table(
    connection: Connection, saved: SavedTable, player_ids: Collection[str]
) -> dict[str, Statistics]:
    sums = table_statistics.c
    own = select(sums.player_id, sums.statistics).where(sums.table_key == saved.key)
    rows = connection.execute(own.where(sums.player_id.in_(player_ids)))
    found = {player_id: _STATISTICS.unpack(stored) for player_id, stored in rows}
    return {player_id: found.get(player_id, Statistics()) for player_id in player_ids}


def of_player(connection: Connection, player_id: str) -> list[StatsGroup]:
    sums = player_statistics.c
    stored = connection.scalar(select(sums.parts).where(sums.player_id == player_id))
    return [] if stored is None else _PARTS.unpack(stored)


def uncounted(connection: Connection, saved: SavedTable) -> range:
    """The numbers of the table's complete hands that are in no sum yet."""
    counted = connection.scalars(
        select(tables.c.hands_counted).where(tables.c.key == saved.key)
    ).one()
    return range(counted + 1, saved.table.hands_complete + 1)


def to_recount(connection: Connection, saved: SavedTable) -> int:
    """The last hand that release 0.2.0 counted. Those up to it lack only the newer statistics."""
    last = select(tables.c.hands_to_recount).where(tables.c.key == saved.key)
    return int(connection.scalars(last).one())


def waiting_with(connection: Connection, player_id: str) -> list[str]:
    """The tables that may have uncounted hands, of those where a player sits or sat."""
    # It starts from the few tables that wait, and not from all those that the player has sat at.
    sat_there = exists().where(
        members.c.table_key == tables.c.key, members.c.player_id == player_id
    )
    return list(
        connection.scalars(select(tables.c.id).where(tables.c.count_at >= EPOCH, sat_there))
    )


def next_due(connection: Connection) -> str | None:
    due = select(tables.c.id).where(tables.c.count_at <= now()).order_by(tables.c.count_at)
    return connection.scalars(due.limit(1)).first()


def lease(connection: Connection, table_id: str) -> bool:
    """Postpone a table that is due, so other processes skip it. False if one was quicker."""
    due = update(tables).where(tables.c.id == table_id, tables.c.count_at <= now())
    return connection.execute(due.values(count_at=next_count_at())).rowcount == 1


def add(
    connection: Connection,
    saved: SavedTable,
    hands: range,
    parts: Mapping[str, list[StatsGroup]],
    summaries: Mapping[str, list[OwnHandStats]],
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


def next_count_at() -> datetime:
    return now() + timedelta(seconds=WAIT_SECONDS)


def _move_mark(connection: Connection, saved: SavedTable, hands: range) -> bool:
    # Unless the table is just as it was read, another hand may have ended.
    later = case((tables.c.revision != saved.revision, literal(next_count_at(), Timestamp)))
    count_at = now() if hands.stop <= saved.table.hands_complete else later
    unmoved = tables.c.key == saved.key, tables.c.hands_counted == hands.start - 1
    move = update(tables).where(*unmoved).values(hands_counted=hands.stop - 1, count_at=count_at)
    return connection.execute(move).rowcount == 1


def _add_at_table(
    connection: Connection, saved: SavedTable, parts: Mapping[str, list[StatsGroup]]
) -> None:
    rows = []
    for player_id, before in at_table(connection, saved, parts).items():
        total = Statistics.total([before, *(part.statistics for part in parts[player_id])])
        stored = _STATISTICS.pack(total)
        rows.append({"table_key": saved.key, "player_id": player_id, "statistics": stored})
    upsert(connection, table_statistics, rows, ["table_key", "player_id"], "statistics")


def _add_to_person(connection: Connection, player_id: str, parts: list[StatsGroup]) -> None:
    stored = _PARTS.pack(merged(of_player(connection, player_id) + parts))
    row = {"player_id": player_id, "parts": stored}
    upsert(connection, player_statistics, row, ["player_id"], "parts")
