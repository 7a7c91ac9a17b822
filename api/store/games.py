"""Queries that tables and tournaments share, since each is a row with a snapshot."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import inf
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    bindparam,
    func,
    insert,
    select,
    true,
    union_all,
)

from api.store import heartbeat, schema
from api.store.heartbeat import Beat
from api.wall_clock import now

# Whether to lock the row and, if another transaction has it, to wait or to find nothing.
Lock: TypeAlias = Literal["wait", "skip"] | None
Where: TypeAlias = ColumnElement[bool]

T = TypeVar("T")

_KINDS = schema.tables, schema.tournaments

log = logging.getLogger("holdem")


class Games(Generic[T]):
    """The rows of one kind of game."""

    def __init__(self, rows: Table, unpack: Callable[[Any, Beat], T]) -> None:
        self._rows, self._unpack = rows, unpack
        columns = rows.c["key", "id", "revision", "snapshot", "created_at", "ended_at"]
        self._saved = select(*columns, *heartbeat.COLUMNS).outerjoin_from(
            rows, schema.heartbeat, schema.heartbeat.c.key == 1
        )
        # Every request or tick runs one of these, so they are built once.
        one = self._saved.where(rows.c.id == bindparam("id"))
        self._loads = {
            None: one,
            "wait": one.with_for_update(key_share=True, of=rows),
            "skip": one.with_for_update(key_share=True, of=rows, skip_locked=True),
        }
        some = self._saved.where(rows.c.id.in_(bindparam("ids", expanding=True)))
        self._free = some.with_for_update(key_share=True, of=rows, skip_locked=True)
        first = select(func.min(rows.c.due_at)).where(rows.c.due_at.is_not(None))
        self._next_due = select(*heartbeat.COLUMNS, first.label("due_at"))

    def load(self, connection: Connection, game_id: str, lock: Lock = None) -> T | None:
        row = connection.execute(self._loads[lock], {"id": game_id}).first()
        return self._unpack(row, heartbeat.from_joined_row(connection, row)) if row else None

    def load_free(self, connection: Connection, game_ids: Sequence[str]) -> list[T]:
        """Lock those that no other transaction has."""
        found = connection.execute(self._free, {"ids": game_ids}).all()
        return [self._unpack(row, heartbeat.from_joined_row(connection, row)) for row in found]

    def add(self, connection: Connection, **columns: object) -> int:
        """The key of a new row, which has to be saved in the same transaction."""
        new = insert(self._rows).values(revision=0, listed=False, snapshot=b"", **columns)
        return int(connection.execute(new.returning(self._rows.c.key)).scalar_one())

    def lobby(self, before: int, limit: int) -> Select[Any]:
        """A page for a `Listing`, newest first."""
        return self._page(self._rows.c.key, before, limit).where(self._rows.c.listed == true())

    def of_player(self, people: Table, player_id: str, before: int, limit: int) -> Select[Any]:
        """A page for a `Listing`, from the game that they came to last."""
        page = self._page(people.c.key, before, limit).join_from(self._rows, people)
        return page.where(people.c.player_id == player_id)

    def due(self, connection: Connection, limit: int) -> list[str]:
        """The ids of the games whose timers have run out, the earliest first."""
        game, uptime = self._rows.c, heartbeat.read(connection).uptime_at(now())
        ids = select(game.id).where(game.due_at <= uptime).order_by(game.due_at).limit(limit)
        return list(connection.scalars(ids))

    def seconds_until_due(self, connection: Connection) -> float:
        row = connection.execute(self._next_due).one()
        return inf if row.due_at is None else (row.due_at - Beat.of(row).uptime_at(now())) / 1000

    def _page(self, place: ColumnElement[int], before: int, limit: int) -> Select[Any]:
        page = self._saved.add_columns(place.label("place")).where(place < before)
        return page.order_by(place.desc()).limit(limit)


@dataclass
class Listing(Generic[T]):
    """Games, each with its cursor in the list. They are decoded as they are iterated over, which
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


def during(rows: Table, wanted: Mapping[str, Any]) -> Iterator[Where]:
    """The conditions for games that were created from any `since`, and before any `until`."""
    if "since" in wanted:
        yield rows.c.created_at >= wanted["since"]
    if "until" in wanted:
        yield rows.c.created_at < wanted["until"]


def revisions(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    """The current revision of each of these games and players, by id."""
    kinds = *_KINDS, schema.players
    each = [select(kind.c.id, kind.c.revision).where(kind.c.id.in_(ids)) for kind in kinds]
    return dict(connection.execute(union_all(*each)).all())


def created_at(connection: Connection, game_id: str) -> datetime | None:
    both = [select(each.c.created_at).where(each.c.id == game_id) for each in _KINDS]
    return connection.scalars(union_all(*both)).first()
