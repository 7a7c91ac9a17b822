"""What happens in a hand."""

from datetime import datetime
from typing import TypeAlias

from msgspec import UNSET, Struct, UnsetType

from holdem.cards import Card
from holdem.events import EVERYONE, Audience, BaseEvent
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

    audience = EVERYONE

    after: Chips | UnsetType = UNSET


class StartingSeat(Player):
    seat: int
    position: Position
    stack: int


class HandStarted(BaseEvent):
    audience = EVERYONE

    button: int
    structure: Structure
    small_blind: int
    big_blind: int
    ante: int
    seats: list[StartingSeat]
    ante_by: AnteBy = "everyone"
    level: int | None = None


class ForcedBetPosted(ChipEvent):
    audience = EVERYONE

    post: Post


class HoleCardsDealt(BaseEvent):
    audience = Audience(private=("cards",))

    seat: int
    player_id: str
    cards: tuple[Card, ...] | None


class TurnStarted(BaseEvent):
    """The table publishes this one, since a hand knows no time."""

    audience = EVERYONE

    seat: int
    deadline: datetime | None
    bank_starts_at: datetime | None


class PlayerActed(ChipEvent):
    audience = EVERYONE

    action: Action
    timed_out: bool
    to_act: int | None = None  # whose turn it was, where the action was out of turn


class BoardDealt(ChipEvent):
    audience = EVERYONE

    street: Street
    cards: tuple[Card, ...]
    pots: tuple[Pot, ...]


class SecondBoardDealt(BaseEvent):
    audience = EVERYONE

    street: Street
    cards: tuple[Card, ...]


class CardsTabled(BaseEvent):
    audience = EVERYONE

    seat: int
    cards: tuple[Card, ...]


class BetReturned(ChipEvent):
    audience = EVERYONE

    seat: int
    amount: int


class HandShown(BaseEvent):
    audience = EVERYONE

    seat: int
    cards: tuple[Card, ...]
    best_hand: BestHand
    second_best_hand: BestHand | None = None


class HandMucked(BaseEvent):
    audience = EVERYONE

    seat: int


class PotAwarded(ChipEvent):
    audience = EVERYONE

    amount: int
    seats: tuple[int, ...]
    winners: tuple[Share, ...]
    board: int = 1


class FinalStack(Struct, frozen=True):
    seat: int
    stack: int


class HandCompleted(ChipEvent):
    audience = EVERYONE

    seats: list[FinalStack]


class CardsShown(BaseEvent):
    """By choice, after the hand. It may come in the middle of the next one."""

    audience = EVERYONE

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
