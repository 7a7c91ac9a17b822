"""Follows a table or a tournament for one viewer. It holds no connection while it waits."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from api.errors import TokenEnded
from api.http.caller import Caller
from api.http.limits import Limits
from api.http.watching.batches import Batch, Chunk
from api.http.watching.sources import Sight, Source
from api.pacing import give_way, paced
from api.play.feeds import Feed
from api.service import Service
from api.store.database import OUTAGES, db_timeout
from holdem import Refusal, view_event
from holdem.errors import NotFound
from holdem.events import BaseEvent

T = TypeVar("T")

_STREAM_BATCH = 200
_AT_ONCE = 100  # events read in one go. A caller who wants more waits behind their other lists.
# Neither ends in a blank line, which some clients would take for a message.
_OPENING = b"retry: 1000\n"
_HEARTBEAT = b": heartbeat\n"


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
        return Batch(self.source, events, last, sight)

    def poll(self, after: int, limit: int, seconds: float) -> Batch:
        give_up = time.monotonic() + seconds
        with self._watch() as (feed, bell):
            batch = self._shared(feed, after, limit, Batch.with_json)
            while not (batch.items or self.service.stopping.is_set()):
                left = give_up - time.monotonic()
                if left <= 0 or not bell.wait(left):
                    batch = self.read(
                        after, limit
                    )  # afresh, since an outage may have moved a clock
                    break
                bell.clear()
                batch = self._shared(feed, after, limit, Batch.with_json)
                if not batch.items:  # it may have been woken to be turned away
                    self._require_same_token()
            self._require_same_token()
            return batch

    def stream(self, after: int) -> Iterator[bytes]:
        """A refusal ends it, and is told when the client reconnects."""
        opened = False  # the first message is sent even by a process that is stopping
        snapshot, heartbeat = b"", self.service.settings.heartbeat_seconds
        with suppress(Refusal), self._watch() as (feed, bell):
            while not (opened and self.service.stopping.is_set()):
                bell.clear()
                try:
                    if snapshot:
                        chunk = self._shared(feed, after, _STREAM_BATCH, Batch.chunk)
                    else:  # it is still catching up, and must not make the others wait for it
                        chunk = self.read(after, _STREAM_BATCH).chunk()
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
                        yield _HEARTBEAT
                except OUTAGES:
                    # Stay open: an EventSource that reconnects to a 503 never tries again.
                    yield _HEARTBEAT
                    bell.wait(heartbeat)

    @contextmanager
    def _watch(self) -> Iterator[tuple[Feed, threading.Event]]:
        """The bell rings for a change to the game, or for the end of the caller's token."""
        with (
            self.service.feeds.watch(self.game_id) as (feed, bell),
            self.service.revocations.watch(self.caller.account, bell),
        ):
            yield feed, bell

    def _shared(self, feed: Feed, after: int, limit: int, render: Callable[[Batch], T]) -> T:
        """All who have no part in the game see what a spectator does, and so share one read."""

        def as_spectator() -> tuple[set[str], T] | None:
            try:
                batch = replace(self, caller=replace(self.caller, account=None)).read(after, limit)
            except NotFound:  # but this caller may need no invite
                return None
            return batch.insiders(), render(batch)

        wanted = self.invite, after, limit, render
        with db_timeout():  # or in an outage each would wait out all those before it
            common = feed.share(wanted, as_spectator)
            if common and self.caller.viewer not in common[0]:
                return common[1]
            own = self.caller.account, *wanted
            return feed.share(own, lambda: render(self.read(after, limit)))

    def _require_same_token(self) -> None:
        if self.caller.account and not self.service.token_lookup.still_admits(self.caller.account):
            raise TokenEnded


def _opening(first: Chunk) -> bytes:
    """The first message has an id even if it is a snapshot, for a client to resume from.

    An id in a block of its own would not do: npm's eventsource keeps only those that have data.
    """
    return _OPENING if first.events else _OPENING + b"id: %d\n" % first.last_event_id
