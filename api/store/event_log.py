"""The record of a table: its events, in batches that never change once they are written.

So a snapshot and any batches read after it agree, without a transaction around the two. The one
exception changes no play: a deleted player's name and messages are taken out.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, func, insert, select

from api.errors import Damaged
from api.store import batches, rows
from api.store.schema import event_batches
from api.store.snapshots import SavedTable
from holdem.hand.chips import with_chips
from holdem.hand.events import ChipEvent, HandCompleted, HandStarted
from holdem.table.events import Event, MessagePosted

# A batch is normally one hand. A long hand, or much coming and going, is cut at this many events.
# Until then they are in the snapshot, and PostgreSQL has to fit two versions of that on a page.
BATCH_EVENTS = 60

_ADD = insert(event_batches)
_BATCHES = select(event_batches.c.events).where(
    event_batches.c.table_key == bindparam("table"),
    event_batches.c.last_event_id <= bindparam("known"),
)
_ID = event_batches.c.last_event_id
_BATCH_WITH_LAST = select(func.min(_ID)).where(
    event_batches.c.table_key == bindparam("table"), bindparam("last") <= _ID
)
_BETWEEN = _BATCHES.where(
    bindparam("after") < _ID, _BATCH_WITH_LAST.correlate(None).scalar_subquery() >= _ID
).order_by(_ID)
_OF_HANDS = _BATCHES.where(
    event_batches.c.hand.between(bindparam("first"), bindparam("last"))
).order_by(event_batches.c.hand, event_batches.c.last_event_id)
_MESSAGES = rows.messages(event_batches.c.table_key)


def append(connection: Connection, saved: SavedTable, published: list[Event]) -> None:
    """Add the events of one change. Each hand that ends in it ends a batch."""
    for event in published:
        saved.recent.append(event)
        # A message is not kept in the snapshot, where every action would pay for it.
        if isinstance(event, HandCompleted | MessagePosted):
            _write_batch(connection, saved)
    if len(saved.recent) >= BATCH_EVENTS:
        _write_batch(connection, saved)


def events_after(connection: Connection, saved: SavedTable, after: int, limit: int) -> list[Event]:
    last = min(after + limit, saved.table.last_event_id)
    stored: Sequence[bytes] = []
    if after < min(last, _last_in_batches(saved)):
        span = {**_bounds(saved), "after": after, "last": min(last, _last_in_batches(saved))}
        stored = connection.scalars(_BETWEEN, span).all()
    read = [event for event in _unpack(stored, saved) if event.id <= last]
    events = [event for event in read if after < event.id]
    if any(isinstance(event, ChipEvent) for event in events):
        from_start = _earlier_in_the_hand(connection, saved, read) + read
        events = [event for event in with_chips(from_start) if after < event.id]
    if len(events) < last - after:
        raise Damaged(f"Table {saved.table.id} lacks some of its events after {after}.")
    return events


def hands(connection: Connection, saved: SavedTable, first: int, last: int) -> list[list[Event]]:
    """The events of each hand from `first` to `last`, in order."""
    # Cards may be shown during the hand after their own, and are then in its batch.
    stored = batches_of(connection, saved, first, last + 1) if first <= last else []
    by_hand = batches.by_hand(_unpack(stored, saved))
    for number in range(first, last + 1):
        is_live = saved.table.live_hand is not None and number == saved.table.hands_dealt
        if not batches.is_whole(by_hand[number], is_live):
            raise Damaged(f"Table {saved.table.id} lacks some of the events of hand {number}.")
    return [by_hand[number] for number in range(first, last + 1)]


def messages(connection: Connection, saved: SavedTable, before: int, limit: int) -> list[Event]:
    stored = connection.scalars(_MESSAGES, {"game": saved.key, "before": before, "limit": limit})
    return [batches.EVENTS.unpack(batch)[-1] for batch in stored]


def batches_of(connection: Connection, saved: SavedTable, first: int, last: int) -> Sequence[bytes]:
    """The batches that these hands were played in, still packed."""
    return connection.scalars(_OF_HANDS, {**_bounds(saved), "first": first, "last": last}).all()


def _earlier_in_the_hand(
    connection: Connection, saved: SavedTable, read: list[Event]
) -> list[Event]:
    """Of a hand that began before these events, since a message or its length cut its batch."""
    first = next(event for event in read if isinstance(event, HandStarted | ChipEvent))
    if isinstance(first, HandStarted):
        return []
    assert first.hand is not None
    (whole,) = hands(connection, saved, first.hand, first.hand)
    return [event for event in whole if event.id < read[0].id]


def _unpack(stored: Sequence[bytes], saved: SavedTable) -> list[Event]:
    return batches.unpack(stored) + saved.recent


def _write_batch(connection: Connection, saved: SavedTable) -> None:
    events, saved.recent = saved.recent, []
    batch = {
        "table_key": saved.key,
        "last_event_id": events[-1].id,
        "hand": max((event.hand for event in events if event.hand), default=None),
        "events": batches.EVENTS.pack(events),
        "is_message": isinstance(events[-1], MessagePosted),
    }
    connection.execute(_ADD, batch)


def _last_in_batches(saved: SavedTable) -> int:
    return saved.table.last_event_id - len(saved.recent)


def _bounds(saved: SavedTable) -> dict[str, int]:
    """A batch that was written after the snapshot was read repeats its `recent` events."""
    return {"table": saved.key, "known": _last_in_batches(saved)}
