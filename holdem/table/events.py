"""What happens at a table, around its hands."""

from typing import Literal, TypeAlias

from holdem.events import EVERYONE, BaseEvent
from holdem.hand.events import HandEvent
from holdem.players import Style, Styled
from holdem.table.settings import Settings

ClosedReason: TypeAlias = Literal[
    "out_of_chips", "everyone_left", "host", "broken", "tournament_over", "operator"
]
LeftReason: TypeAlias = Literal["left", "removed", "out_of_chips", "gave_way", "moved"]
ChangeReason: TypeAlias = Literal[
    "sat_out",
    "sat_in",
    "timed_out",
    "leaving",
    "rebuy_pending",
    "rebuy",
    "scripted",
    "rebuy_lapsed",
    "renamed",
    "adjusted",
]


class PlayerJoined(BaseEvent, Styled):
    audience = EVERYONE

    seat: int
    player_id: str
    name: str
    style: Style | None
    stack: int
    sitting_out: bool


class SeatChanged(BaseEvent):
    audience = EVERYONE

    seat: int
    player_id: str
    reason: ChangeReason
    stack: int
    sitting_out: bool


class PlayerLeft(BaseEvent):
    audience = EVERYONE

    seat: int
    player_id: str
    reason: LeftReason
    stack: int
    table_id: str | None = None  # where they were moved to


class HostChanged(BaseEvent):
    audience = EVERYONE

    host_id: str


class TableClosed(BaseEvent):
    audience = EVERYONE

    reason: ClosedReason


class SettingsChanged(BaseEvent):
    audience = EVERYONE

    settings: Settings  # without the seed
    changed: list[str]


class TablePaused(BaseEvent):
    audience = EVERYONE


class TableResumed(BaseEvent):
    audience = EVERYONE


class TableClosing(BaseEvent):
    audience = EVERYONE


class TableHeld(BaseEvent):
    audience = EVERYONE


class TableReleased(BaseEvent):
    audience = EVERYONE


class MessagePosted(BaseEvent):
    audience = EVERYONE

    seat: int
    player_id: str
    name: str
    text: str


Event: TypeAlias = (
    HandEvent
    | PlayerJoined
    | SeatChanged
    | PlayerLeft
    | HostChanged
    | TableClosed
    | SettingsChanged
    | TablePaused
    | TableResumed
    | TableClosing
    | TableHeld
    | TableReleased
    | MessagePosted
)
