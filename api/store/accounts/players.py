"""People's accounts. Their tokens are in `api.store.accounts.tokens`."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from api.store.schema import players
from api.wall_clock import milliseconds


class Account(NamedTuple):
    """A player, and the token that they came with."""

    id: str
    name: str
    token_id: str
    token_hash: bytes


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
