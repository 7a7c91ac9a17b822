"""The row of a player who is being deleted. It stays, nameless, until nothing else names them."""

from datetime import datetime

from sqlalchemy import Connection, delete, select, update

from api.store.accounts.players import EXISTS
from api.store.schema import player_statistics, players, receipts, tokens
from api.wall_clock import milliseconds

NO_NAME = "Deleted player"


def mark_deleted(connection: Connection, player_id: str, erase_at: datetime) -> bool:
    """False if there is no such player."""
    mark = update(players).where(players.c.id == player_id, EXISTS)
    marked = connection.execute(mark.values(name=NO_NAME, erase_at=milliseconds(erase_at)))
    _delete_belongings(connection, player_id)
    return marked.rowcount == 1


def next_to_erase(connection: Connection, now: datetime) -> str | None:
    due = select(players.c.id).where(players.c.erase_at <= milliseconds(now))
    return connection.scalars(due.order_by(players.c.erase_at).limit(1)).first()


def take_on(connection: Connection, player_id: str, now: datetime, until: datetime) -> bool:
    """Put off an erasure that is due, so that others leave it alone. False if one was quicker."""
    due = update(players).where(players.c.id == player_id, players.c.erase_at <= milliseconds(now))
    return connection.execute(due.values(erase_at=milliseconds(until))).rowcount == 1


def remove(connection: Connection, player_id: str) -> None:
    _delete_belongings(connection, player_id)
    connection.execute(delete(players).where(players.c.id == player_id))


def _delete_belongings(connection: Connection, player_id: str) -> None:
    for rows in (tokens, receipts, player_statistics):
        connection.execute(delete(rows).where(rows.c.player_id == player_id))
