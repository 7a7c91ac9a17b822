"""The record of a table: its events, in batches that never change once they are written.

So a snapshot and any batches read after it agree, without a transaction around the two.
"""

from collections import defaultdict

from sqlalchemy import Connection, bindparam, insert, select

from api.store.codec import Codec
from api.store.schema import event_batches
from api.store.snapshots import SavedTable
from holdem.hand.events import HandCompleted
from holdem.table.events import Event

# A batch is normally one hand. A long hand, or much coming and going, is cut at this many events.
BATCH_EVENTS = 200

_EVENTS = Codec(list[Event])
_ADD = insert(event_batches)
_BATCHES = select(event_batches.c.events).where(
    event_batches.c.table_key == bindparam("table"),
    event_batches.c.last_event_id <= bindparam("known"),
)
_AFTER = (
    _BATCHES.where(event_batches.c.last_event_id > bindparam("after"))
    .order_by(event_batches.c.last_event_id)
    .limit(bindparam("limit"))
)
_OF_HANDS = _BATCHES.where(
    event_batches.c.hand.between(bindparam("first"), bindparam("last"))
).order_by(event_batches.c.hand, event_batches.c.last_event_id)


def append(connection: Connection, saved: SavedTable, published: list[Event]) -> None:
    """Add the events of one change. Each hand that ends in it ends a batch."""
    for event in published:
        saved.recent.append(event)
        if isinstance(event, HandCompleted):
            _write_batch(connection, saved)
    if len(saved.recent) >= BATCH_EVENTS:
        _write_batch(connection, saved)


def events_after(connection: Connection, saved: SavedTable, after: int, limit: int) -> list[Event]:
    events: list[Event] = []
    while after < _last_in_batches(saved) and len(events) < limit:
        page = {**_bounds(saved), "after": after, "limit": 10}
        for stored in connection.scalars(_AFTER, page).all():
            events += [event for event in _EVENTS.unpack(stored) if event.id > after]
        after = events[-1].id
    return (events + [event for event in saved.recent if event.id > after])[:limit]


def hands(connection: Connection, saved: SavedTable, first: int, last: int) -> list[list[Event]]:
    """The events of each hand from `first` to `last`, in order."""
    batches = connection.scalars(_OF_HANDS, {**_bounds(saved), "first": first, "last": last})
    by_hand = defaultdict(list)
    for events in (*map(_EVENTS.unpack, batches), saved.recent):
        for event in events:
            by_hand[event.hand].append(event)
    return [by_hand[number] for number in range(first, last + 1)]


def _write_batch(connection: Connection, saved: SavedTable) -> None:
    events, saved.recent = saved.recent, []
    batch = {
        "table_key": saved.key,
        "last_event_id": events[-1].id,
        "hand": next((event.hand for event in events if event.hand), None),
        "events": _EVENTS.pack(events),
    }
    connection.execute(_ADD, batch)


def _last_in_batches(saved: SavedTable) -> int:
    return saved.table.last_event_id - len(saved.recent)


def _bounds(saved: SavedTable) -> dict[str, int]:
    """A batch that was written after the snapshot was read repeats its `recent` events."""
    return {"table": saved.key, "known": _last_in_batches(saved)}
