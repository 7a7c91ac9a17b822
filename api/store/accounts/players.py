"""People's accounts. Their tokens are in `api.store.accounts.tokens`."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, true, update

from api.store.schema import members, player_statistics, players, receipts, tokens


class Account(NamedTuple):
    """A player, and the token that they came with."""

    id: str
    name: str
    token_id: str
    token_hash: bytes


class PlayerRow(NamedTuple):
    id: str
    name: str
    banned: bool
    created_at: datetime
    last_seen_at: datetime | None
    open_tables: int


NO_NAME = "Deleted player"

EXISTS = players.c.erase_at.is_(None)  # the row of a deleted player stays until their name has gone
_REVISED = players.c.revision + 1


def add(connection: Connection, player_id: str, name: str, now: datetime) -> None:
    connection.execute(insert(players), {"id": player_id, "name": name, "created_at": now})


def lock(connection: Connection, player_id: str) -> bool:
    """False if there is no such player."""
    return bool(lock_all(connection, [player_id]))


def lock_all(connection: Connection, player_ids: Iterable[str]) -> list[str]:
    """In the order of their ids. Returns those who have an account, as no computer player does."""
    some = select(players.c.id).where(players.c.id.in_(player_ids), EXISTS).order_by(players.c.id)
    return list(connection.scalars(some.with_for_update(key_share=True)))


def bump_revisions(connection: Connection, player_ids: Iterable[str]) -> dict[str, int]:
    """Lock players whose games or tokens changed. Their new revisions wake their streams."""
    locked = update(players).where(players.c.id.in_(lock_all(connection, player_ids)))
    revised = locked.values(revision=_REVISED)
    return dict(connection.execute(revised.returning(players.c.id, players.c.revision)).all())


def name_of(connection: Connection, player_id: str) -> str | None:
    return connection.scalars(
        select(players.c.name).where(players.c.id == player_id, EXISTS)
    ).first()


def rename(connection: Connection, player_id: str, name: str) -> None:
    _change(connection, player_id, name=name)


def is_banned(connection: Connection, player_id: str) -> bool:
    return bool(connection.scalar(select(players.c.banned).where(players.c.id == player_id)))


def set_banned(connection: Connection, player_id: str, banned: bool) -> bool:
    """False if there is no such player."""
    return _change(connection, player_id, banned=banned, revision=_REVISED)


def every_player(connection: Connection) -> list[PlayerRow]:
    """The oldest first."""
    own = players.c
    seen = select(func.max(tokens.c.used_at)).where(tokens.c.player_id == own.id)
    seats = select(func.count()).where(members.c.player_id == own.id, members.c.playing == true())
    columns = own.id, own.name, own.banned, own.created_at
    query = select(*columns, seen.scalar_subquery(), seats.scalar_subquery()).where(EXISTS)
    return [PlayerRow(*row) for row in connection.execute(query.order_by(own.created_at, own.id))]


def mark_deleted(connection: Connection, player_id: str, erase_at: datetime) -> bool:
    """The row stays, nameless, until nothing else names them. False if there is no such player."""
    marked = _change(connection, player_id, name=NO_NAME, erase_at=erase_at, revision=_REVISED)
    _delete_belongings(connection, player_id)
    return marked


def next_to_erase(connection: Connection, now: datetime) -> str | None:
    due = select(players.c.id).where(players.c.erase_at <= now)
    return connection.scalars(due.order_by(players.c.erase_at).limit(1)).first()


def lease(connection: Connection, player_id: str, now: datetime, until: datetime) -> bool:
    """Postpone an erasure that is due, so other processes skip it. False if one was quicker."""
    due = update(players).where(players.c.id == player_id, players.c.erase_at <= now)
    return connection.execute(due.values(erase_at=until)).rowcount == 1


def remove(connection: Connection, player_id: str) -> None:
    _delete_belongings(connection, player_id)
    connection.execute(delete(players).where(players.c.id == player_id))


def _change(connection: Connection, player_id: str, **values: object) -> bool:
    one = update(players).where(players.c.id == player_id, EXISTS)
    return connection.execute(one.values(values)).rowcount == 1


def _delete_belongings(connection: Connection, player_id: str) -> None:
    for rows in (tokens, receipts, player_statistics):
        connection.execute(delete(rows).where(rows.c.player_id == player_id))
