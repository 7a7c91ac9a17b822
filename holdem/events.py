"""What every event has: its place in the record, and who may see it.

Events are stored, so their names and fields are a format: add fields with defaults, and rename
nothing.
"""

from datetime import datetime
from typing import ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace


def _snake_case(name: str) -> str:
    return "".join(f"_{char.lower()}" if char.isupper() else char for char in name).lstrip("_")


class BaseEvent(Struct, kw_only=True, tag=_snake_case):
    """`id` and `at` are set when the event is published.

    Everyone gets every event, so that ids have no gaps. But its `private` fields are None for all
    except the player that it names in `player_id`.
    """

    private: ClassVar[tuple[str, ...]]

    id: int = 0
    hand: int | None = None
    at: datetime | None = None

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class PublicEvent(BaseEvent):
    """An event with no secrets."""


E = TypeVar("E", bound=BaseEvent)


def private_fields(kind: type[BaseEvent]) -> tuple[str, ...]:
    """There is no default, and none is inherited: whoever adds an event has to think about it."""
    if "private" in vars(kind):
        return kind.private
    if PublicEvent in kind.__bases__:
        return ()
    raise TypeError(f"{kind.__name__} is not declared public or private, so nobody may see it.")


def view_event(event: E, viewer: str | None) -> E:
    """An event as one player may see it. The viewer None is a spectator."""
    private = private_fields(type(event))
    if not private or viewer == event.player_id:  # type: ignore[attr-defined]
        return event
    return replace(event, **dict.fromkeys(private))


def number_events(events: list[E], after: int, now: datetime) -> int:
    """Give events that are being published their ids and their time. Returns the last id."""
    for event_id, event in enumerate(events, after + 1):
        event.id, event.at = event_id, now
    return after + len(events)
