"""What happens in a hand."""

from datetime import datetime
from typing import TypeAlias

from msgspec import UNSET, Struct, UnsetType

from holdem.cards import Card
from holdem.events import BaseEvent, PublicEvent
from holdem.hand.actions import Action, Street
from holdem.hand.positions import Position
from holdem.hand.posts import Post
from holdem.hand.pots import Pot, Share
from holdem.hand.structures import AnteBy, Structure
from holdem.players import Player
from holdem.ranking import BestHand


class SeatChips(Struct, frozen=True):
    seat: int
    stack: int
    bet: int


class Chips(Struct, frozen=True):
    pot: int  # with the bets
    seats: list[SeatChips]  # those that changed, or all of them the first time in a hand


class ChipEvent(BaseEvent, kw_only=True):
    """An event that can move chips. `after` is not stored: `chips.with_chips` works it out."""

    after: Chips | UnsetType = UNSET


class StartingSeat(Player):
    seat: int
    position: Position
    stack: int


class HandStarted(PublicEvent):
    button: int
    structure: Structure
    small_blind: int
    big_blind: int
    ante: int
    seats: list[StartingSeat]
    ante_by: AnteBy = "everyone"
    level: int | None = None


class ForcedBetPosted(ChipEvent, PublicEvent):
    post: Post


class HoleCardsDealt(BaseEvent):
    private = ("cards",)

    seat: int
    player_id: str
    cards: tuple[Card, ...] | None


class TurnStarted(PublicEvent):
    """The table publishes this one, since a hand knows no time."""

    seat: int
    deadline: datetime | None
    bank_starts_at: datetime | None


class PlayerActed(ChipEvent, PublicEvent):
    action: Action
    timed_out: bool
    to_act: int | None = None  # whose turn it was, where the action was out of turn


class BoardDealt(ChipEvent, PublicEvent):
    street: Street
    cards: tuple[Card, ...]
    pots: tuple[Pot, ...]


class SecondBoardDealt(PublicEvent):
    street: Street
    cards: tuple[Card, ...]


class CardsTabled(PublicEvent):
    seat: int
    cards: tuple[Card, ...]


class BetReturned(ChipEvent, PublicEvent):
    seat: int
    amount: int


class HandShown(PublicEvent):
    seat: int
    cards: tuple[Card, ...]
    best_hand: BestHand
    second_best_hand: BestHand | None = None


class HandMucked(PublicEvent):
    seat: int


class PotAwarded(ChipEvent, PublicEvent):
    amount: int
    seats: tuple[int, ...]
    winners: tuple[Share, ...]
    board: int = 1


class FinalStack(Struct, frozen=True):
    seat: int
    stack: int


class HandCompleted(ChipEvent, PublicEvent):
    seats: list[FinalStack]


class CardsShown(PublicEvent):
    """By choice, after the hand. It may come in the middle of the next one."""

    seat: int
    player_id: str
    cards: tuple[Card, ...]


HandEvent: TypeAlias = (
    HandStarted
    | ForcedBetPosted
    | HoleCardsDealt
    | PlayerActed
    | BoardDealt
    | BetReturned
    | HandShown
    | PotAwarded
    | HandCompleted
    | TurnStarted
    | CardsTabled
    | SecondBoardDealt
    | HandMucked
    | CardsShown
)
