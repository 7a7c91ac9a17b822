"""What happens in a hand."""

from typing import TypeAlias

from msgspec import Struct

from holdem.cards import Card
from holdem.events import EVERYONE, Audience, BaseEvent
from holdem.hand.actions import Action, Street
from holdem.hand.positions import Position
from holdem.hand.posts import Post
from holdem.hand.pots import Pot, Share
from holdem.hand.structures import Structure
from holdem.players import Player
from holdem.ranking import BestHand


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


class ForcedBetPosted(BaseEvent):
    audience = EVERYONE

    post: Post


class HoleCardsDealt(BaseEvent):
    audience = Audience(private=("cards",))

    seat: int
    player_id: str
    cards: tuple[Card, ...] | None


class PlayerActed(BaseEvent):
    audience = EVERYONE

    action: Action
    timed_out: bool
    to_act: int | None = None  # whose turn it was, where the action was out of turn


class BoardDealt(BaseEvent):
    audience = EVERYONE

    street: Street
    cards: tuple[Card, ...]
    pots: tuple[Pot, ...]


class BetReturned(BaseEvent):
    audience = EVERYONE

    seat: int
    amount: int


class HandShown(BaseEvent):
    audience = EVERYONE

    seat: int
    cards: tuple[Card, ...]
    best_hand: BestHand


class PotAwarded(BaseEvent):
    audience = EVERYONE

    amount: int
    seats: tuple[int, ...]
    winners: tuple[Share, ...]
    board: int = 1


class FinalStack(Struct, frozen=True):
    seat: int
    stack: int


class HandCompleted(BaseEvent):
    audience = EVERYONE

    seats: list[FinalStack]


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
)
