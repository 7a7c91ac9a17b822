"""Changes what is otherwise written once: batches of events, former seats and receipts.

Rows are read and changed with no lock, a page at a time. One is stored only if it is still as it
was read, so two deletions at once never undo each other.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from sqlalchemy import Column, ColumnElement, bindparam, select, tuple_, union, update

from api.pacing import yield_to_others, yielding
from api.store.codec import DECODE_ERRORS, Codec
from api.store.database import Database
from api.store.schema import entrants, event_batches, members, receipts, tournament_events

BATCH_SIZE = 100

T = TypeVar("T")

# From what is stored to what should be, or None to leave it.
Change = Callable[[bytes], bytes | None]


class StoredColumn(NamedTuple):
    """A binary column, in some of its rows."""

    column: Column[bytes]
    where: ColumnElement[bool]


def events_of_table(key: int) -> StoredColumn:
    return StoredColumn(event_batches.c.events, event_batches.c.table_key == key)


def events_of_tournament(key: int) -> StoredColumn:
    return StoredColumn(tournament_events.c.events, tournament_events.c.tournament_key == key)


def former_seat(table_key: int, player_id: str) -> StoredColumn:
    own = (members.c.table_key == table_key) & (members.c.player_id == player_id)
    return StoredColumn(members.c.last_seat, own & members.c.last_seat.is_not(None))


def receipts_of(player_id: str) -> StoredColumn:
    return StoredColumn(receipts.c.snapshot, receipts.c.player_id == player_id)


def fellow_players(database: Database, player_id: str) -> list[str]:
    """The players who shared a game with this one and have receipts, which may name them."""
    shared = []
    for people, game in ((members, "table_key"), (entrants, "tournament_key")):
        games = select(people.c[game]).where(people.c.player_id == player_id).correlate(None)
        has_receipts = select(receipts).where(receipts.c.player_id == people.c.player_id).exists()
        shared.append(select(people.c.player_id).where(people.c[game].in_(games), has_receipts))
    with database.read() as connection:
        return list(connection.scalars(union(*shared)))


def in_place(codec: Codec[T], edit: Callable[[T], bool]) -> Change:
    """`edit` says whether it changed anything."""

    def change(stored: bytes) -> bytes | None:
        try:
            value = codec.unpack(stored)
        except DECODE_ERRORS:  # so no reply can show it either
            return None
        return codec.pack(value) if edit(value) else None

    return change


def rewrite(database: Database, stored: StoredColumn, change: Change) -> None:
    column = stored.column
    key = list(column.table.primary_key)
    page = first_page = select(*key, column).where(stored.where).order_by(*key).limit(BATCH_SIZE)
    names = [f"was_{each.name}" for each in (*key, column)]
    unchanged = [each == bindparam(name) for each, name in zip((*key, column), names, strict=True)]
    store = update(column.table).where(*unchanged)
    while True:
        yield_to_others()
        with database.read() as connection:
            found = connection.execute(page).all()
        changed = [
            {**dict(zip(names, row, strict=True)), column.name: new}
            for row in yielding(found)
            if (new := change(row[-1]))
        ]
        if changed:
            with database.write() as connection:
                written = connection.execute(store, changed).rowcount
            if written < len(changed):
                continue  # read them again
        if len(found) < BATCH_SIZE:
            return
        page = first_page.where(tuple_(*key) > tuple(found[-1][:-1]))
