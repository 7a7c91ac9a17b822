"""Queries that tables and tournaments share, since each is a row with a snapshot."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import inf
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Select,
    Table,
    bindparam,
    func,
    select,
    true,
    union_all,
)

from api.store import heartbeat, schema
from api.store.heartbeat import Beat
from api.wall_clock import from_milliseconds, milliseconds, now

# Whether to lock the row and, if another transaction has it, to wait or to find nothing.
Lock: TypeAlias = Literal["wait", "skip"] | None

T = TypeVar("T")

_KINDS = schema.tables, schema.tournaments

log = logging.getLogger("holdem")


def saved(rows: Table) -> Select[Any]:
    columns = rows.c.key, rows.c.id, rows.c.revision, rows.c.snapshot, *heartbeat.COLUMNS
    dated = select(*columns, rows.c.created_at, rows.c.ended_at)
    return dated.outerjoin_from(rows, schema.heartbeat, schema.heartbeat.c.key == 1)


def dates(row: Any) -> tuple[datetime, datetime | None]:
    """When a game was created and when it ended, which an older release's snapshot lacks."""
    return from_milliseconds(row.created_at), row.ended_at and from_milliseconds(row.ended_at)


def during(rows: Table, wanted: Mapping[str, Any]) -> Iterator[ColumnElement[bool]]:
    """The conditions for games that were created from any `since`, and before any `until`."""
    if "since" in wanted:
        yield rows.c.created_at >= milliseconds(wanted["since"])
    if "until" in wanted:
        yield rows.c.created_at < milliseconds(wanted["until"])


def loads(rows: Table) -> dict[Lock, Select[Any]]:
    one = saved(rows).where(rows.c.id == bindparam("id"))
    return {
        None: one,
        "wait": one.with_for_update(key_share=True, of=rows),
        "skip": one.with_for_update(key_share=True, of=rows, skip_locked=True),
    }


def lobby(rows: Table) -> Select[Any]:
    """Newest first."""
    return (
        saved(rows)
        .add_columns(rows.c.key.label("place"))
        .where(rows.c.listed == true(), rows.c.key < bindparam("before"))
        .order_by(rows.c.key.desc())
        .limit(bindparam("limit"))
    )


def of_player(rows: Table, people: Table) -> Select[Any]:
    """The one that they came to last first."""
    return (
        saved(rows)
        .add_columns(people.c.key.label("place"))
        .join_from(rows, people)
        .where(people.c.player_id == bindparam("player"), people.c.key < bindparam("before"))
        .order_by(people.c.key.desc())
        .limit(bindparam("limit"))
    )


@dataclass
class Listing(Generic[T]):
    """Games, each with its place in the list's order. They are decoded as they are asked for, which
    needs no connection. One that is damaged is None: it must not take the whole list with it.
    """

    found: Sequence[Any]
    unpack: Callable[[Any], T | None]

    def __iter__(self) -> Iterator[tuple[int, T | None]]:
        for row in self.found:
            try:
                item = self.unpack(row)
            except Exception:
                log.exception(
                    "The snapshot of %s can't be read, and was left out of a list", row.id
                )
                item = None
            yield row.place, item

    @property
    def version(self) -> object:
        """It changes with any of the games, and with an outage, which puts off their clocks."""
        beats = map(Beat.of, self.found[:1])
        outages = [(beat.downtime(now()), beat.resumed) for beat in beats]
        return outages, [(row.id, row.revision) for row in self.found]


def messages(game_key: Column[Any]) -> Select[Any]:
    """The batches of a game's events that end in a message, newest first."""
    log = game_key.table.c
    return (
        select(log.events)
        .where(game_key == bindparam("game"), log.is_message == true())
        .where(log.last_event_id < bindparam("before"))
        .order_by(log.last_event_id.desc())
        .limit(bindparam("limit"))
    )


def next_due(rows: Table) -> Select[Any]:
    """The heartbeat, and the uptime at which the first of them has something to do."""
    first = select(func.min(rows.c.due_at)).where(rows.c.due_at.is_not(None))
    return select(*heartbeat.COLUMNS, first.scalar_subquery().label("due_at"))


def seconds_until(row: Any, moment: datetime) -> float:
    """For a row of `next_due`."""
    return inf if row.due_at is None else (row.due_at - Beat.of(row).uptime_at(moment)) / 1000


def revisions(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    """Of games and of players."""
    kinds = *_KINDS, schema.players
    each = [select(kind.c.id, kind.c.revision).where(kind.c.id.in_(ids)) for kind in kinds]
    return dict(connection.execute(union_all(*each)).all())


def created_at(connection: Connection, game_id: str) -> datetime | None:
    both = [select(each.c.created_at).where(each.c.id == game_id) for each in _KINDS]
    stored = connection.scalar(union_all(*both))
    return None if stored is None else from_milliseconds(stored)
