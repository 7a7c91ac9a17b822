"""Follows a table or a tournament for one viewer. It holds no connection while it waits."""

import threading
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from sqlalchemy import Connection

from api.errors import TokenEnded
from api.http.caller import Caller
from api.http.limits import Limits
from api.http.watching.batches import Batch
from api.http.watching.sources import Source
from api.http.watching.streams import OPENING, EndOfStream, keep_sending
from api.pacing import yield_to_others, yielding
from api.play.channels import Channel
from api.play.permissions import Requester
from api.service import Service
from api.store.database import db_timeout
from holdem.events import BaseEvent

_STREAM_BATCH = 200
_BATCH_SIZE = 100  # events read in one go. A caller who wants more waits behind their other lists.


class _Chunk(NamedTuple):
    """What a stream sends in one go."""

    events: bytes
    snapshot: bytes
    last_event_id: int
    is_over: bool


@dataclass(slots=True)
class Watcher:
    service: Service
    limits: Limits
    caller: Caller
    kind: type[Source]
    game_id: str
    invite: str | None
    _checked_key: Hashable = None  # the `_access_key` at the last check
    _own_channel: Channel | None = None  # the caller's, notified when they leave a club

    def look(self) -> Source:
        with self.service.database.read() as connection:
            source = self.kind(connection, self.game_id)
            self._require_access(connection, source)
        return source

    def read(self, after: int, limit: int) -> Batch:
        return self._batch(self.look(), after, limit)

    def poll(self, after: int, limit: int, seconds: float) -> Batch:
        give_up = time.monotonic() + seconds
        with self._watch() as (channel, wakeup):
            batch = self._read_shared(channel, after, limit)
            while batch.is_empty and not self.service.stopping.is_set():
                left = give_up - time.monotonic()
                if left <= 0 or not wakeup.wait(left):
                    batch = self.read(after, limit)  # afresh: an outage may have moved a clock
                    break
                wakeup.clear()
                batch = self._read_shared(channel, after, limit)
                if batch.is_empty:  # it may have been woken to be turned away
                    self._require_same_token()
                    self._rest(give_up - time.monotonic())
            self._require_same_token()
            return batch

    def stream(self, after: int, follow: bool) -> Iterator[bytes]:
        is_open = is_caught_up = False
        shown = 0  # the last snapshot's hash, which takes far less memory than the snapshot

        def news() -> Iterator[bytes]:
            nonlocal after, is_open, is_caught_up, shown
            while True:
                # One that is still catching up must not make the others wait for it.
                chunk = self._next_chunk(channel if is_caught_up else None, after)
                self._require_same_token()
                if chunk.events or hash(chunk.snapshot) != shown:
                    yield (b"" if is_open else _opening(chunk)) + chunk.events + chunk.snapshot
                after, shown = chunk.last_event_id, hash(chunk.snapshot)
                is_open, is_caught_up = True, bool(chunk.snapshot)
                if is_caught_up or self.service.stopping.is_set():
                    break
                yield_to_others()
            if chunk.is_over or not follow:
                raise EndOfStream
            self._rest()

        with self._watch() as (channel, wakeup):
            yield from keep_sending(self.service, wakeup, news)

    @contextmanager
    def _watch(self) -> Iterator[tuple[Channel, threading.Event]]:
        """The wakeup is set when the game or the caller's clubs change, or their token ends."""
        channels, viewer = self.service.channels, self.caller.viewer
        with (
            channels.watch(self.game_id) as (channel, wakeup),
            channels.watch(viewer, wakeup) if viewer else nullcontext((None, wakeup)) as (own, _),
        ):
            self._own_channel = own
            yield channel, wakeup

    def _next_chunk(self, channel: Channel | None, after: int) -> _Chunk:
        caller, limit = self.caller, _STREAM_BATCH
        batch = self._read_shared(channel, after, limit) if channel else self.read(after, limit)
        texts = batch.messages(caller), batch.snapshot(caller)
        return _Chunk(*texts, batch.last_event_id, batch.source.is_over)

    def _read_shared(self, channel: Channel, after: int, limit: int) -> Batch:
        """As `read`, but all who wait for the same events after the same change read them once."""

        def read() -> Batch:
            with self.service.database.read() as connection:
                source = self.kind(connection, self.game_id)
            return self._batch(source, after, limit)

        with db_timeout():  # or in an outage each would wait out all those before it
            batch = channel.share((after, limit), read)
            if self._access_key(batch.source) != self._checked_key:
                with self.service.database.read() as connection:
                    self._require_access(connection, batch.source)
        return batch

    def _batch(self, source: Source, after: int, limit: int) -> Batch:
        # An id from the future, as after a restore from a backup, is brought back to now.
        last = min(after + limit, source.last_event_id)
        events: list[BaseEvent] = []
        is_long = last - after > _BATCH_SIZE
        with self.limits.long_reads.slot(self.caller.identity) if is_long else nullcontext():
            for start in yielding(range(after, last, _BATCH_SIZE)):
                with self.service.database.read() as connection:
                    events += source.events_after(connection, start, min(_BATCH_SIZE, last - start))
        return Batch(source, events, last)

    @property
    def _requester(self) -> Requester:
        return Requester(self.caller.viewer, self.invite)

    def _require_access(self, connection: Connection, source: Source) -> None:
        key = self._access_key(source)  # first, so that a change during the check is not missed
        source.require_access(connection, self._requester)
        self._checked_key = key

    def _access_key(self, source: Source) -> Hashable:
        return source.access_key(self._requester), self._own_channel and self._own_channel.changes

    def _rest(self, most: float = inf) -> None:
        if (seconds := min(self.kind.rest_seconds, most)) > 0:
            self.service.stopping.wait(seconds)

    def _require_same_token(self) -> None:
        if self.caller.account and not self.service.token_lookup.is_valid(self.caller.account):
            raise TokenEnded


def _opening(first: _Chunk) -> bytes:
    """The first message has an id even if it is a snapshot, for a client to resume from.

    An id in a block of its own would not do: npm's eventsource keeps only those that have data.
    """
    return OPENING if first.events else OPENING + b"id: %d\n" % first.last_event_id
