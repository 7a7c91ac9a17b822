"""A table's live state, as it is stored."""

from msgspec import Struct

from api.store.codec import Codec
from holdem.table.cash import Table
from holdem.table.events import Event


class Snapshot(Struct):
    table: Table
    # Events wait here until their hand is over: together they take a fraction of the space.
    recent: list[Event] = []


class SavedTable(Struct):
    key: int
    revision: int
    table: Table
    recent: list[Event]


SNAPSHOT = Codec(Snapshot)


def unpack(key: int, revision: int, stored: bytes) -> SavedTable:
    snapshot = SNAPSHOT.unpack(stored)
    return SavedTable(key, revision, snapshot.table, snapshot.recent)
