"""A player's tokens, and each one's pairing code. Only their hashes are stored."""

import hashlib
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    false,
    insert,
    select,
    update,
)

from api.errors import Banned
from api.store.accounts.players import Account
from api.store.schema import players, tokens


class Token(NamedTuple):
    id: str
    name: str
    created_at: datetime
    last_used_at: datetime | None


_ACCOUNTS = select(
    players.c.id, players.c.name, tokens.c.id, tokens.c.hash, players.c.banned
).join_from(tokens, players)
_WORKING = _ACCOUNTS.where(
    tokens.c.hash.in_(bindparam("hashes", expanding=True)), players.c.banned == false()
)
_NO_CODE = {"code_hash": None, "code_expires_at": None}


def hashed(secret: str) -> bytes:
    # A token's 256 random bits can't be guessed, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def add(
    connection: Connection, player_id: str, token_id: str, name: str, digest: bytes, now: datetime
) -> None:
    row = {"id": token_id, "player_id": player_id, "name": name, "hash": digest}
    connection.execute(insert(tokens), {**row, "created_at": now})


def by_id(connection: Connection, token_id: str) -> Account | None:
    return _account(connection, tokens.c.id == token_id)


def by_hash(connection: Connection, digest: bytes) -> Account | None:
    """By a token's own hash, or that of its successor."""
    return _account(connection, (tokens.c.hash == digest) | (tokens.c.next_hash == digest))


def by_code(connection: Connection, code_hash: bytes, now: datetime) -> Account | None:
    return _account(
        connection, (tokens.c.code_hash == code_hash) & (tokens.c.code_expires_at > now)
    )


def is_valid(connection: Connection, account: Account) -> bool:
    return bool(working(connection, [account.token_hash]))


def working(connection: Connection, hashes: Sequence[bytes]) -> dict[bytes, Account]:
    """By their own hashes, and not their successors'. Those of a banned player are left out."""
    found = connection.execute(_WORKING, {"hashes": hashes})
    return {row.hash: Account(*row[:-1]) for row in found.all()}


def of_player(connection: Connection, player_id: str) -> list[Token]:
    """The oldest first."""
    own = select(*tokens.c["id", "name", "created_at", "used_at"]).order_by(tokens.c.key)
    return [Token(*row) for row in connection.execute(own.where(tokens.c.player_id == player_id))]


def revoke(connection: Connection, player_id: str, token_id: str) -> bool:
    """False if the player has no such token."""
    own = delete(tokens).where(tokens.c.player_id == player_id, tokens.c.id == token_id)
    return connection.execute(own).rowcount == 1


def set_next_hash(connection: Connection, account: Account, next_hash: bytes) -> bool:
    """False if the account's token has been replaced or revoked meanwhile."""
    return _change(connection, account, next_hash=next_hash)


def activate_next_hash(connection: Connection, next_hash: bytes) -> None:
    """Replace a token with its renewal. Its pairing code ends too, as a thief may have that."""
    offered = update(tokens).where(tokens.c.next_hash == next_hash)
    connection.execute(offered.values(hash=next_hash, next_hash=None, **_NO_CODE))


def set_pairing_code(
    connection: Connection, account: Account, code_hash: bytes, until: datetime
) -> bool:
    """False if the account's token has been replaced or revoked meanwhile."""
    return _change(connection, account, code_hash=code_hash, code_expires_at=until)


def spend_code(connection: Connection, code_hash: bytes) -> bool:
    """False if another was quicker."""
    spend = update(tokens).where(tokens.c.code_hash == code_hash).values(_NO_CODE)
    return connection.execute(spend).rowcount == 1


def note_uses(connection: Connection, uses: Mapping[str, datetime]) -> None:
    """`uses` is by token. Another process may have stored a later one."""
    is_later = tokens.c.used_at.is_(None) | (tokens.c.used_at < bindparam("at"))
    note = update(tokens).where(tokens.c.id == bindparam("token"), is_later)
    rows = [{"token": token, "at": at} for token, at in uses.items()]
    connection.execute(note.values(used_at=bindparam("at")), rows)


def _change(connection: Connection, account: Account, **values: object) -> bool:
    unchanged = update(tokens).where(tokens.c.hash == account.token_hash)
    return connection.execute(unchanged.values(values)).rowcount == 1


def _account(connection: Connection, which: ColumnElement[bool]) -> Account | None:
    if not (row := connection.execute(_ACCOUNTS.where(which)).first()):
        return None
    *account, banned = row
    if banned:
        raise Banned
    return Account(*account)
