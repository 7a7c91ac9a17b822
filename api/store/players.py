"""People's accounts. Of a token, only the hash is ever stored."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from api.store.schema import players
from api.wall_clock import milliseconds


class Account(NamedTuple):
    id: str
    name: str
    token_hash: bytes


_ACCOUNTS = select(players.c.id, players.c.name, players.c.token_hash)
_BY_ID = _ACCOUNTS.where(players.c.id == bindparam("id"))
_BY_TOKEN = _ACCOUNTS.where(
    (players.c.token_hash == bindparam("hash")) | (players.c.next_token_hash == bindparam("hash"))
)
_LOCK_ALL = (
    select(players.c.id)
    .where(players.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(players.c.id)
    .with_for_update(key_share=True)
)


def add(connection: Connection, account: Account, now: datetime) -> None:
    connection.execute(insert(players), {**account._asdict(), "created_at": milliseconds(now)})


def by_id(connection: Connection, player_id: str) -> Account | None:
    row = connection.execute(_BY_ID, {"id": player_id}).first()
    return Account(*row) if row else None


def by_token(connection: Connection, token_hash: bytes) -> Account | None:
    """The account whose token, or next token, has this hash."""
    row = connection.execute(_BY_TOKEN, {"hash": token_hash}).first()
    return Account(*row) if row else None


def lock(connection: Connection, player_id: str) -> None:
    connection.execute(_BY_ID.with_for_update(key_share=True), {"id": player_id})


def lock_all(connection: Connection, player_ids: Iterable[str]) -> list[str]:
    """In the order of their ids. Returns those who have an account, as no computer player does."""
    return list(connection.scalars(_LOCK_ALL, {"ids": list(player_ids)}))


def offer_token(connection: Connection, account: Account, token_hash: bytes) -> bool:
    """Set the next token, unless the account's own has been replaced meanwhile."""
    unchanged = players.c.token_hash == account.token_hash
    offer = update(players).where(unchanged).values(next_token_hash=token_hash)
    return connection.execute(offer).rowcount == 1


def adopt_token(connection: Connection, token_hash: bytes) -> None:
    connection.execute(
        update(players)
        .where(players.c.next_token_hash == token_hash)
        .values(token_hash=token_hash, next_token_hash=None)
    )
