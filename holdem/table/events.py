"""What happens at a table, around its hands."""

from typing import Literal, TypeAlias

from holdem.events import EVERYONE, BaseEvent
from holdem.hand.events import HandEvent
from holdem.players import LABELS, Style
from holdem.table.settings import Settings

ClosedReason: TypeAlias = Literal["out_of_chips", "everyone_left", "host"]
LeftReason: TypeAlias = Literal["left", "removed", "out_of_chips", "gave_way"]
ChangeReason: TypeAlias = Literal[
    "sat_out",
    "sat_in",
    "timed_out",
    "leaving",
    "rebuy_pending",
    "rebuy",
    "scripted",
    "rebuy_lapsed",
]


class PlayerJoined(BaseEvent):
    audience = EVERYONE

    seat: int
    player_id: str
    name: str
    style: Style | None
    stack: int
    sitting_out: bool

    @property
    def kind(self) -> str:
        return "bot" if self.style else "human"

    @property
    def label(self) -> str | None:
        return LABELS.get(self.style)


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
    | MessagePosted
)
