"""Receipts: the stored result of each request that had an Idempotency-Key.

A receipt holds what the reply was made from, and a repeat is answered from that in the usual way.
Storing the reply itself would put a stream key or a token in the database.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, tuple_, update

from api.errors import IdempotencyKeyReused
from api.store.schema import receipts
from api.store.statements import per_dialect
from api.wall_clock import milliseconds

KEPT_FOR = timedelta(days=1)


class Claim(NamedTuple):
    player_id: str
    idempotency_key: str
    fingerprint: bytes  # of the request, to tell a repeat from another use of the key


class Receipt(NamedTuple):
    fingerprint: bytes
    kept: bytes


_KEY = (receipts.c.player_id, receipts.c.idempotency_key)
_ONE = receipts.c.player_id == bindparam("player"), receipts.c.idempotency_key == bindparam("key")
_FIND = select(receipts.c.fingerprint, receipts.c.snapshot).where(*_ONE)
_LOCK, _AMEND = _FIND.with_for_update(), update(receipts).where(*_ONE)
_OLD = select(*_KEY).where(receipts.c.created_at < bindparam("before")).limit(bindparam("limit"))
_SWEEP = delete(receipts).where(tuple_(*_KEY).in_(_OLD))
_ADD = per_dialect(
    lambda insert: insert(receipts).on_conflict_do_nothing().returning(receipts.c.player_id)
)


def add(connection: Connection, claim: Claim, kept: bytes, now: datetime) -> None:
    """Refuses a key that is taken. A transaction that is taking it is waited for."""
    row = {**claim._asdict(), "snapshot": kept, "created_at": milliseconds(now)}
    if connection.execute(_ADD(connection), row).first() is None:
        raise IdempotencyKeyReused


def find(connection: Connection, claim: Claim, lock: bool = False) -> Receipt | None:
    key = {"player": claim.player_id, "key": claim.idempotency_key}
    row = connection.execute(_LOCK if lock else _FIND, key).first()
    return Receipt(*row) if row else None


def amend(connection: Connection, claim: Claim, kept: bytes) -> None:
    key = {"player": claim.player_id, "key": claim.idempotency_key}
    connection.execute(_AMEND, {**key, "snapshot": kept})


def sweep(connection: Connection, now: datetime, limit: int) -> int:
    """Delete up to `limit` receipts that have had their day, and count them."""
    old = {"before": milliseconds(now - KEPT_FOR), "limit": limit}
    return connection.execute(_SWEEP, old).rowcount
