"""Follows a table for one viewer. It borrows a connection for each read, and none to wait."""

import time
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

import msgspec

from api.errors import Unauthenticated
from api.http.caller import Caller
from api.http.limits import Limits
from api.http.table_access import show
from api.play.service import Service
from api.play.visitors import Visitor, visit
from api.schemas.events import STREAM_MESSAGE
from api.server.event_loop import give_way, paced
from api.store import event_log, players
from api.store.database import OUTAGES
from holdem import Refusal, TableView, view_event
from holdem.table.events import Event

_STREAM_BATCH = 200
_AT_ONCE = 100  # events read in one go. A caller who wants more waits behind their other lists.
# Neither ends in a blank line: httpx-sse takes every blank line for a message, with data or not.
_OPENING = b"retry: 1000\n"
_HEARTBEAT = b": heartbeat\n"


class Batch(NamedTuple):
    items: list[Event]
    last_event_id: int
    table: TableView


class Chunk(NamedTuple):
    """A batch as it is streamed. The snapshot is empty until the stream has caught up."""

    events: bytes
    snapshot: bytes
    last_event_id: int
    closed: bool


@dataclass(frozen=True, slots=True)
class Watcher:
    service: Service
    limits: Limits
    caller: Caller
    table_id: str
    invite: str | None

    def read(self, after: int, limit: int) -> Batch:
        viewer = self.caller.viewer
        with self.service.database.read() as connection:
            saved = visit(connection, self.table_id, Visitor(viewer, self.invite))
        last = min(after + limit, saved.table.last_event_id)
        events: list[Event] = []
        is_long = last - after > _AT_ONCE
        with self.limits.long_reads.turn(self.caller.identity) if is_long else nullcontext():
            for start in paced(range(after, last, _AT_ONCE)):
                with self.service.database.read() as connection:
                    some = min(_AT_ONCE, last - start)
                    events += event_log.events_after(connection, saved, start, some)
        return Batch(
            [view_event(event, viewer) for event in events],
            # An id from the future, as after a restore from a backup, is brought back to now.
            events[-1].id if events else saved.table.last_event_id,
            show(self.caller, saved.table),
        )

    def poll(self, after: int, limit: int, seconds: float) -> Batch:
        give_up = time.monotonic() + seconds
        with self.service.feeds.watch(self.table_id) as (_, bell):
            while True:
                bell.clear()
                batch = self.read(after, limit)
                self._require_same_token()
                left = give_up - time.monotonic()
                if batch.items or left <= 0 or self.service.stopping.is_set():
                    return batch
                bell.wait(left)

    def stream(self, after: int) -> Iterator[bytes]:
        """A refusal ends it, and the client is told why when it reconnects."""
        opened = False  # the first message is sent even by a process that is stopping
        snapshot, heartbeat = b"", self.service.settings.heartbeat_seconds
        with suppress(Refusal), self.service.feeds.watch(self.table_id) as (feed, bell):
            while not (opened and self.service.stopping.is_set()):
                bell.clear()
                try:
                    read = partial(self._chunk, after)
                    same_view = self.caller.account, self.invite, after
                    # A stream that is still catching up must not make the others wait for it.
                    chunk = feed.share(same_view, read) if snapshot else read()
                    self._require_same_token()
                    if chunk.events or chunk.snapshot != snapshot:
                        yield (b"" if opened else _opening(chunk)) + chunk.events + chunk.snapshot
                        opened = True
                    after, snapshot = chunk.last_event_id, chunk.snapshot
                    if not snapshot:
                        give_way()
                        continue
                    if chunk.closed or self.service.stopping.is_set():
                        return
                    while not bell.wait(heartbeat):
                        self._require_same_token()
                        yield _HEARTBEAT
                except OUTAGES:
                    # Stay open: an EventSource that reconnects to a 503 never tries again.
                    yield _HEARTBEAT
                    bell.wait(heartbeat)

    def _chunk(self, after: int) -> Chunk:
        items, last_event_id, table = self.read(after, _STREAM_BATCH)
        events = b"".join(b"id: %d\n%s" % (event.id, _message(event)) for event in items)
        caught_up = last_event_id == table.last_event_id
        snapshot = _message(SimpleNamespace(type="snapshot", table=table)) if caught_up else b""
        return Chunk(events, snapshot, last_event_id, table.status == "closed")

    def _require_same_token(self) -> None:
        if account := self.caller.account:
            with self.service.database.read() as connection:
                if players.by_id(connection, account.id) != account:
                    raise Unauthenticated("Your token was replaced. Use the new one.")


def _opening(first: Chunk) -> bytes:
    """The first message has an id even if it is a snapshot, for a client to resume from.

    An id in a block of its own would not do: npm's eventsource keeps only those that have data.
    """
    return _OPENING if first.events else _OPENING + b"id: %d\n" % first.last_event_id


def _message(value: object) -> bytes:
    return b"data: %s\n\n" % msgspec.json.encode(STREAM_MESSAGE.dump(value))
