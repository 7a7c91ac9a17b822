"""Finding old tables and tournaments, and deleting them without holding up play.

A game is first hidden, by a change to its id. Its events then go a few at a time, and its row last.
So it is never seen with events missing, and what a kill leaves is found and deleted next time.
"""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Table, delete, func, select, update

from api.store import schema
from api.store.database import Database

HIDDEN = "pruned "  # no request can name such an id
BATCH_SIZE = 500


class GameSchema(NamedTuple):
    """Where one type of game is stored. `events` and `others` are the columns that hold its key."""

    games: Table
    events: Column[Any]
    others: tuple[Column[Any], ...]
    timers: tuple[str, ...]


TABLES = GameSchema(
    schema.tables,
    schema.event_batches.c.table_key,
    (schema.members.c.table_key, schema.table_statistics.c.table_key),
    ("due_at", "count_at"),
)
TOURNAMENTS = GameSchema(
    schema.tournaments,
    schema.tournament_events.c.tournament_key,
    (schema.entrants.c.tournament_key,),
    ("due_at", "starts_at"),
)


def made_before(database: Database, kind: GameSchema, moment: datetime) -> Iterator[str]:
    games, after = kind.games.c, 0
    old = select(games.key, games.id).where(games.created_at <= moment)
    old = old.where(~games.id.startswith(HIDDEN)).order_by(games.key).limit(BATCH_SIZE)
    while True:
        with database.read() as connection:
            found = connection.execute(old.where(games.key > after)).all()
        if not found:
            return
        yield from (row.id for row in found)
        after = found[-1].key


def hide(connection: Connection, kind: GameSchema, game_id: str) -> int | None:
    """Returns its key, for `delete_some`, or None if it has gone already."""
    games = kind.games
    hidden = {
        "id": HIDDEN + game_id,
        "listed": False,
        "club_id": None,
        **dict.fromkeys(kind.timers),
    }
    change = update(games).where(games.c.id == game_id).values(hidden).returning(games.c.key)
    key: int | None = connection.scalar(change)
    for column in kind.others if key else ():
        connection.execute(delete(column.table).where(column == key))
    return key


def hidden(connection: Connection, kind: GameSchema) -> list[int]:
    games = kind.games.c
    return list(connection.scalars(select(games.key).where(games.id.startswith(HIDDEN))))


def delete_some(connection: Connection, kind: GameSchema, key: int) -> bool:
    """Delete a batch of a hidden game's rows. False once they have all gone."""
    games, log = kind.games, kind.events.table
    # SQLite gives a key out again, so after another prune it may be that of a new game.
    still_hidden = games.c.key == key, games.c.id.startswith(HIDDEN)
    if connection.scalar(select(games.c.key).where(*still_hidden).with_for_update()) is None:
        return False
    if kind is TABLES:
        own = schema.player_hands.c
        listed = own.key.in_(select(own.key).where(own.table_key == key).limit(BATCH_SIZE))
        if connection.execute(delete(schema.player_hands).where(listed)).rowcount == BATCH_SIZE:
            return True
    first = select(log.c.last_event_id).where(kind.events == key).order_by(log.c.last_event_id)
    last = select(func.max(first.limit(BATCH_SIZE).subquery().c.last_event_id)).scalar_subquery()
    some = delete(log).where(kind.events == key, log.c.last_event_id <= last)
    if connection.execute(some).rowcount == BATCH_SIZE:
        return True
    connection.execute(delete(games).where(games.c.key == key))
    return False
