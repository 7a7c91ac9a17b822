"""Events with the view that they led to, as a long poll gives them and as a stream does."""

from types import SimpleNamespace
from typing import NamedTuple

import msgspec

from api.http.watching.sources import Sight, Source
from api.pacing import paced
from holdem.events import BaseEvent


class Chunk(NamedTuple):
    """A batch as it is streamed. The snapshot is empty until the stream has caught up."""

    events: bytes
    snapshot: bytes
    last_event_id: int
    closed: bool


class Batch(NamedTuple):
    source: Source
    items: list[BaseEvent]
    last_event_id: int
    sight: Sight
    json: msgspec.Raw | None = None  # its reply, where that is made once for many

    def insiders(self) -> set[str]:
        """All who may see more of it than a spectator does. A private event names its player."""
        return self.sight.insiders | {getattr(event, "player_id", "") for event in self.items}

    def reply(self) -> SimpleNamespace:
        return self._with_view(items=paced(self.items), last_event_id=self.last_event_id)

    def with_json(self) -> "Batch":
        text = msgspec.json.encode(self.source.batch.dump(self.reply()))
        return self._replace(json=msgspec.Raw(text))

    def chunk(self) -> Chunk:
        messages = (b"id: %d\n%s" % (each.id, self._message(each)) for each in paced(self.items))
        caught_up = self.last_event_id == self.sight.last_event_id
        snapshot = self._message(self._with_view(type="snapshot")) if caught_up else b""
        return Chunk(b"".join(messages), snapshot, self.last_event_id, self.sight.is_over)

    def _with_view(self, **fields: object) -> SimpleNamespace:
        return SimpleNamespace(**fields, **{self.source.name: self.sight.view})

    def _message(self, value: object) -> bytes:
        return b"data: %s\n\n" % msgspec.json.encode(self.source.message.dump(value))
