"""A batch of events with the game's state after them, encoded for a long poll or a stream."""

import threading

from msgspec import Raw
from msgspec.json import encode

from api.http.caller import Caller
from api.http.watching.sources import Source
from api.pacing import yielding
from holdem.events import BaseEvent, private_fields, view_event


class Batch:
    """Many watchers may share one. It holds every secret, and each method takes who is asking."""

    def __init__(self, source: Source, events: list[BaseEvent], last_event_id: int) -> None:
        self.source, self.last_event_id, self._events = source, last_event_id, events
        private = [event for event in events if private_fields(type(event))]
        self._owners = {event.player_id for event in private}  # type: ignore[attr-defined]
        self._encoded: dict[str | None, list[Raw]] = {}
        self._encoding = threading.Lock()

    @property
    def is_empty(self) -> bool:
        return not self._events

    def json(self, caller: Caller) -> dict[str, object]:
        """The reply to a poll."""
        view = {self.source.name: self.source.dump(caller)}
        return {"items": self._items(caller), "last_event_id": self.last_event_id, **view}

    def messages(self, caller: Caller) -> bytes:
        numbered = zip((event.id for event in self._events), self._items(caller), strict=True)
        return b"".join(b"id: %d\ndata: %b\n\n" % each for each in numbered)

    def snapshot(self, caller: Caller) -> bytes:
        """Empty until the stream has caught up."""
        if self.last_event_id < self.source.last_event_id:
            return b""
        view = {self.source.name: self.source.dump(caller)}
        return b"data: %b\n\n" % encode({"type": "snapshot", **view})

    def _items(self, caller: Caller) -> list[Raw]:
        viewer = caller.viewer if caller.viewer in self._owners else None
        with self._encoding:
            if viewer not in self._encoded:
                seen = (view_event(event, viewer) for event in yielding(self._events))
                self._encoded[viewer] = [Raw(encode(self.source.message.dump(e))) for e in seen]
        return self._encoded[viewer]
