"""What happens at a table, around its hands."""

from typing import Literal, TypeAlias

from holdem.events import PublicEvent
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


class PlayerJoined(PublicEvent, Styled):
    seat: int
    player_id: str
    name: str
    style: Style | None
    stack: int
    sitting_out: bool


class SeatChanged(PublicEvent):
    seat: int
    player_id: str
    reason: ChangeReason
    stack: int
    sitting_out: bool


class PlayerLeft(PublicEvent):
    seat: int
    player_id: str
    reason: LeftReason
    stack: int
    table_id: str | None = None  # where they were moved to


class HostChanged(PublicEvent):
    host_id: str


class TableClosed(PublicEvent):
    reason: ClosedReason


class SettingsChanged(PublicEvent):
    settings: Settings  # without the seed
    changed: list[str]


class TablePaused(PublicEvent):
    """The clocks and the dealing stop."""


class TableResumed(PublicEvent):
    """A pause ends."""


class TableClosing(PublicEvent):
    """It will close when this hand ends."""


class TableHeld(PublicEvent):
    """It waits for its tournament's other tables."""


class TableReleased(PublicEvent):
    """It waits no longer."""


class MessagePosted(PublicEvent):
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
