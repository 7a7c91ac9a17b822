"""People's accounts. Their tokens are in `api.store.accounts.tokens`."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, true, update

from api.store.schema import members, player_statistics, players, receipts, tokens
from api.wall_clock import from_milliseconds, milliseconds


class Account(NamedTuple):
    """A player, and the token that they came with."""

    id: str
    name: str
    token_id: str
    token_hash: bytes


class Listed(NamedTuple):
    id: str
    name: str
    banned: bool
    created_at: datetime
    last_seen_at: datetime | None
    open_tables: int


NO_NAME = "Deleted player"

EXISTS = players.c.erase_at.is_(None)  # the row of a deleted player stays until their name has gone

_PLAYERS = select(players.c.id).where(EXISTS).with_for_update(key_share=True)
_LOCK = _PLAYERS.where(players.c.id == bindparam("id"))
_LOCK_ALL = _PLAYERS.where(players.c.id.in_(bindparam("ids", expanding=True))).order_by(
    players.c.id
)
_CHANGE = update(players).where(players.c.id == bindparam("player"), EXISTS)


def add(connection: Connection, player_id: str, name: str, now: datetime) -> None:
    row = {"id": player_id, "name": name, "created_at": milliseconds(now)}
    connection.execute(insert(players), row)


def lock(connection: Connection, player_id: str) -> bool:
    """False if there is no such player."""
    return connection.scalar(_LOCK, {"id": player_id}) is not None


def lock_all(connection: Connection, player_ids: Iterable[str]) -> list[str]:
    """In the order of their ids. Returns those who have an account, as no computer player does."""
    return list(connection.scalars(_LOCK_ALL, {"ids": list(player_ids)}))


def revise(connection: Connection, player_ids: Iterable[str]) -> dict[str, int]:
    """Lock players whose games have changed, and give each a new revision, for their streams."""
    locked = update(players).where(players.c.id.in_(lock_all(connection, player_ids)))
    revised = locked.values(revision=players.c.revision + 1)
    return dict(connection.execute(revised.returning(players.c.id, players.c.revision)).all())


def name_of(connection: Connection, player_id: str) -> str | None:
    return connection.scalars(
        select(players.c.name).where(players.c.id == player_id, EXISTS)
    ).first()


def rename(connection: Connection, player_id: str, name: str) -> None:
    connection.execute(_CHANGE, {"player": player_id, "name": name})


def is_banned(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(select(players.c.banned).where(players.c.id == player_id)))


def set_banned(connection: Connection, player_id: str, banned: bool) -> bool:
    """False if there is no such player."""
    return connection.execute(_CHANGE, {"player": player_id, "banned": banned}).rowcount == 1


def every_player(connection: Connection) -> Iterator[Listed]:
    """The oldest first."""
    own = players.c
    seen = select(func.max(tokens.c.used_at)).where(tokens.c.player_id == own.id)
    seats = select(func.count()).where(members.c.player_id == own.id, members.c.playing == true())
    columns = own.id, own.name, own.banned, own.created_at
    query = select(*columns, seen.scalar_subquery(), seats.scalar_subquery()).where(EXISTS)
    for *who, made, used, sits_at in connection.execute(query.order_by(own.created_at, own.id)):
        player_id, name, banned = who
        seen_at = None if used is None else from_milliseconds(used)
        yield Listed(player_id, name, banned, from_milliseconds(made), seen_at, sits_at)


def mark_deleted(connection: Connection, player_id: str, erase_at: datetime) -> bool:
    """The row stays, nameless, until nothing else names them. False if there is no such player."""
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
