"""What happened at a table, as plain data.

Events are the stored record, so their names and fields are a format: add fields with
defaults, and rename nothing.
"""

from datetime import datetime
from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.cards import Card
from holdem.hand.actions import Action, Post, Street
from holdem.hand.positions import Position
from holdem.hand.pots import Pot, Share
from holdem.hand.structures import Structure
from holdem.players import LABELS, Player, Style
from holdem.ranking import BestHand

ClosedReason: TypeAlias = Literal["out_of_chips", "everyone_left", "host"]
LeftReason: TypeAlias = Literal["left", "removed", "out_of_chips", "gave_way"]
ChangeReason: TypeAlias = Literal[
    "sat_out", "sat_in", "timed_out", "leaving", "rebuy_pending", "rebuy", "scripted"
]


def _snake_case(name: str) -> str:
    return "".join(f"_{char.lower()}" if char.isupper() else char for char in name).lstrip("_")


class BaseEvent(Struct, kw_only=True, tag=_snake_case):
    """`id` and `at` are set when the table publishes the event."""

    id: int = 0
    hand: int | None = None
    at: datetime | None = None

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class PlayerJoined(BaseEvent):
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
    seat: int
    player_id: str
    reason: ChangeReason
    stack: int
    sitting_out: bool


class PlayerLeft(BaseEvent):
    seat: int
    player_id: str
    reason: LeftReason
    stack: int


class HostChanged(BaseEvent):
    host_id: str


class TableClosed(BaseEvent):
    reason: ClosedReason


class StartingSeat(Player):
    seat: int
    position: Position
    stack: int


class HandStarted(BaseEvent):
    button: int
    structure: Structure
    small_blind: int
    big_blind: int
    ante: int
    seats: list[StartingSeat]


class ForcedBetPosted(BaseEvent):
    post: Post


class HoleCardsDealt(BaseEvent):
    seat: int
    player_id: str
    cards: tuple[Card, ...] | None


class PlayerActed(BaseEvent):
    action: Action
    timed_out: bool


class BoardDealt(BaseEvent):
    street: Street
    cards: tuple[Card, ...]
    pots: tuple[Pot, ...]


class BetReturned(BaseEvent):
    seat: int
    amount: int


class HandShown(BaseEvent):
    seat: int
    cards: tuple[Card, ...]
    best_hand: BestHand


class PotAwarded(BaseEvent):
    amount: int
    seats: tuple[int, ...]
    winners: tuple[Share, ...]


class FinalStack(Struct, frozen=True):
    seat: int
    stack: int


class HandCompleted(BaseEvent):
    seats: list[FinalStack]


Event: TypeAlias = (
    PlayerJoined
    | SeatChanged
    | PlayerLeft
    | HostChanged
    | TableClosed
    | HandStarted
    | ForcedBetPosted
    | HoleCardsDealt
    | PlayerActed
    | BoardDealt
    | BetReturned
    | HandShown
    | PotAwarded
    | HandCompleted
)
