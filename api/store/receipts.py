"""Receipts: the stored result of each request that had an Idempotency-Key.

A receipt holds what the reply was made from, and a repeat is answered from that in the usual way.
Storing the reply itself would put a stream key or a token in the database.
"""

from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, select, tuple_, update

from api.errors import IdempotencyKeyReused
from api.store.database import insert_on
from api.store.schema import receipts

KEPT_FOR = timedelta(days=1)


class Claim(Struct):
    """A request's claim on its Idempotency-Key."""

    player_id: str
    idempotency_key: str
    fingerprint: bytes  # of the request, to tell a repeat from another use of the key
    replayed: bool = False  # set once the request turns out to be a repeat


class Receipt(NamedTuple):
    fingerprint: bytes
    kept: bytes


def add(connection: Connection, claim: Claim, kept: bytes, now: datetime) -> None:
    """Refuses a key that is taken. A transaction that is taking it is waited for."""
    row: dict[str, Any] = {"player_id": claim.player_id, "idempotency_key": claim.idempotency_key}
    row |= {"fingerprint": claim.fingerprint, "snapshot": kept, "created_at": now}
    if connection.execute(_adding(insert_on(connection)), row).first() is None:
        raise IdempotencyKeyReused


def find(connection: Connection, claim: Claim, lock: bool = False) -> Receipt | None:
    one = select(receipts.c.fingerprint, receipts.c.snapshot).where(*_of(claim))
    row = connection.execute(one.with_for_update() if lock else one).first()
    return Receipt(*row) if row else None


def amend(connection: Connection, claim: Claim, kept: bytes) -> None:
    connection.execute(update(receipts).where(*_of(claim)).values(snapshot=kept))


def sweep(connection: Connection, now: datetime, limit: int) -> int:
    """Delete up to `limit` expired receipts, and return how many."""
    key = receipts.primary_key.columns
    old = select(*key).where(receipts.c.created_at < now - KEPT_FOR).limit(limit)
    return connection.execute(delete(receipts).where(tuple_(*key).in_(old))).rowcount


@cache  # since most changes run it
def _adding(insert: Any) -> Any:
    return insert(receipts).on_conflict_do_nothing().returning(receipts.c.player_id)


def _of(claim: Claim) -> tuple[ColumnElement[bool], ...]:
    own = receipts.c
    return own.player_id == claim.player_id, own.idempotency_key == claim.idempotency_key
