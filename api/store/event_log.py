"""The record of a game: its events, in batches that never change once they are written.

So a snapshot and any batches read after it agree, without a transaction around the two. The one
exception changes no play: a deleted player's name and messages are taken out.
"""

from collections.abc import Sequence
from typing import Any, Generic, Protocol

from sqlalchemy import Column, Connection, func, insert, select, true

from api.errors import CorruptData
from api.store import batches
from api.store.codec import Codec
from api.store.schema import event_batches
from api.store.snapshots import SavedTable
from holdem.events import E
from holdem.hand.chips import with_chips
from holdem.hand.events import ChipEvent, HandCompleted, HandStarted
from holdem.table.events import Event, MessagePosted

# A batch is normally one hand. A long hand, or much coming and going, is cut at this many events.
# Until then they are in the snapshot, and PostgreSQL has to fit two versions of that on a page.
BATCH_EVENTS = 60


class _Saved(Protocol):
    key: int


class Log(Generic[E]):
    """The batches of one kind of game. `game` is the column that says whose each is."""

    def __init__(self, game: Column[Any], codec: Codec[list[E]]) -> None:
        self._game, self._codec, self._add = game, codec, insert(game.table)
        self._batch = game.table.c

    def add(self, connection: Connection, key: int, events: list[E], **columns: object) -> None:
        """A message has to be the last of its batch, for `messages` to find it."""
        batch = {
            self._game.name: key,
            "last_event_id": events[-1].id,
            "events": self._codec.pack(events),
            "is_message": events[-1].type == "message_posted",
        }
        connection.execute(self._add, batch | columns)

    def around(self, connection: Connection, key: int, after: int, last: int) -> list[E]:
        """The whole of each batch that has any of the events from `after` + 1 to `last`."""
        own, ends_with = self._game == key, self._batch.last_event_id
        final = select(func.min(ends_with)).where(own, ends_with >= last).correlate(None)
        some = select(self._batch.events).where(own, ends_with > after).order_by(ends_with)
        stored = connection.scalars(some.where(ends_with <= final.scalar_subquery()))
        return [event for batch in stored for event in self._codec.unpack(batch)]

    def messages(self, connection: Connection, saved: _Saved, before: int, limit: int) -> list[E]:
        """Newest first."""
        batch = self._batch
        own = select(batch.events).where(self._game == saved.key, batch.is_message == true())
        page = own.where(batch.last_event_id < before).order_by(batch.last_event_id.desc())
        return [self._codec.unpack(each)[-1] for each in connection.scalars(page.limit(limit))]


_LOG = Log(event_batches.c.table_key, batches.EVENTS)
messages = _LOG.messages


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
    in_batches = min(last, _last_in_batches(saved))
    stored = _LOG.around(connection, saved.key, after, in_batches) if after < in_batches else []
    read = [event for event in stored + saved.recent if event.id <= last]
    events = [event for event in read if after < event.id]
    if any(isinstance(event, ChipEvent) for event in events):
        from_start = _earlier_in_the_hand(connection, saved, read) + read
        events = [event for event in with_chips(from_start) if after < event.id]
    if len(events) < last - after:
        raise CorruptData(f"Table {saved.table.id} lacks some of its events after {after}.")
    return events


def hands(connection: Connection, saved: SavedTable, first: int, last: int) -> list[list[Event]]:
    """The events of each hand from `first` to `last`, in order."""
    # Cards may be shown during the hand after their own, and are then in its batch.
    stored = batches_of(connection, saved, first, last + 1) if first <= last else []
    by_hand = batches.by_hand(batches.unpack(stored) + saved.recent)
    for number in range(first, last + 1):
        is_live = saved.table.live_hand is not None and number == saved.table.hands_dealt
        if not batches.is_whole(by_hand[number], is_live):
            raise CorruptData(f"Table {saved.table.id} lacks some of the events of hand {number}.")
    return [by_hand[number] for number in range(first, last + 1)]


def batches_of(connection: Connection, saved: SavedTable, first: int, last: int) -> Sequence[bytes]:
    """The batches that these hands were played in, still packed."""
    batch = event_batches.c
    played = select(batch.events).where(
        batch.table_key == saved.key, batch.hand.between(first, last)
    )
    # A batch that was written after the snapshot was read repeats its `recent` events.
    known = played.where(batch.last_event_id <= _last_in_batches(saved))
    return connection.scalars(known.order_by(batch.hand, batch.last_event_id)).all()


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


def _write_batch(connection: Connection, saved: SavedTable) -> None:
    events, saved.recent = saved.recent, []
    hand = max((event.hand for event in events if event.hand), default=None)
    _LOG.add(connection, saved.key, events, hand=hand)


def _last_in_batches(saved: SavedTable) -> int:
    return saved.table.last_event_id - len(saved.recent)
