"""Follows a table or a tournament for one viewer. It holds no connection while it waits."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import NamedTuple

import msgspec

from api.errors import TokenEnded
from api.http.caller import Caller
from api.http.limits import Limits
from api.http.sources import Sight, Source
from api.play.feeds import Feed
from api.play.service import Service
from api.server.event_loop import give_way, paced
from api.store import tokens
from api.store.database import OUTAGES
from holdem import Refusal, view_event
from holdem.events import BaseEvent

_STREAM_BATCH = 200
_AT_ONCE = 100  # events read in one go. A caller who wants more waits behind their other lists.
_OPENING = b"retry: 1000\n"  # with no blank line, which some clients would take for a message


class Batch(NamedTuple):
    items: list[BaseEvent]
    last_event_id: int
    sight: Sight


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
    source: Source
    game_id: str
    invite: str | None

    def look(self) -> Sight:
        with self.service.database.read() as connection:
            return self.source.look(connection, self.caller, self.game_id, self.invite)

    def read(self, after: int, limit: int) -> Batch:
        sight = self.look()
        last = min(after + limit, sight.last_event_id)
        events: list[BaseEvent] = []
        is_long = last - after > _AT_ONCE
        with self.limits.long_reads.turn(self.caller.identity) if is_long else nullcontext():
            for start in paced(range(after, last, _AT_ONCE)):
                with self.service.database.read() as connection:
                    some = sight.events_after(connection, start, min(_AT_ONCE, last - start))
                events += [view_event(event, self.caller.viewer) for event in some]
        # An id from the future, as after a restore from a backup, is brought back to now.
        return Batch(events, last, sight)

    def with_view(self, sight: Sight, **fields: object) -> SimpleNamespace:
        return SimpleNamespace(**fields, **{self.source.name: sight.view})

    def poll(self, after: int, limit: int, seconds: float) -> Batch:
        give_up = time.monotonic() + seconds
        with self._watch() as (_, bell):
            while True:
                bell.clear()
                batch = self.read(after, limit)
                self._require_same_token()
                left = give_up - time.monotonic()
                if batch.items or left <= 0 or self.service.stopping.is_set():
                    return batch
                bell.wait(left)

    def stream(self, after: int, comment: bytes) -> Iterator[bytes]:
        """`comment` is its heartbeat. A refusal ends it, and is told when the client reconnects."""
        opened = False  # the first message is sent even by a process that is stopping
        snapshot, heartbeat = b"", self.service.settings.heartbeat_seconds
        with suppress(Refusal), self._watch() as (feed, bell):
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
                        yield comment
                except OUTAGES:
                    # Stay open: an EventSource that reconnects to a 503 never tries again.
                    yield comment
                    bell.wait(heartbeat)

    @contextmanager
    def _watch(self) -> Iterator[tuple[Feed, threading.Event]]:
        """The bell rings for a change to the game, or for the end of the caller's token."""
        with (
            self.service.feeds.watch(self.game_id) as (feed, bell),
            self.service.revocations.watch(self.caller.account, bell),
        ):
            yield feed, bell

    def _chunk(self, after: int) -> Chunk:
        items, last_event_id, sight = self.read(after, _STREAM_BATCH)
        events = b"".join(b"id: %d\n%s" % (each.id, self._message(each)) for each in paced(items))
        caught_up = last_event_id == sight.last_event_id
        snapshot = self._message(self.with_view(sight, type="snapshot")) if caught_up else b""
        return Chunk(events, snapshot, last_event_id, sight.is_over)

    def _message(self, value: object) -> bytes:
        return b"data: %s\n\n" % msgspec.json.encode(self.source.message.dump(value))

    def _require_same_token(self) -> None:
        if account := self.caller.account:
            with self.service.database.read() as connection:
                if not tokens.still_works(connection, account):
                    raise TokenEnded


def _opening(first: Chunk) -> bytes:
    """The first message has an id even if it is a snapshot, for a client to resume from.

    An id in a block of its own would not do: npm's eventsource keeps only those that have data.
    """
    return _OPENING if first.events else _OPENING + b"id: %d\n" % first.last_event_id
