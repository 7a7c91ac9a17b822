"""The game's vocabulary. A JSON Schema with a `title` is written once in the contract, under that
name, so a generated client has one `Street` and not one for each place that has a street."""

from collections.abc import Iterable
from typing import Any, TypeAlias, get_args

from holdem.cards import CARD_PATTERN
from holdem.equity.draws import DrawKind
from holdem.formats import FORMATS
from holdem.hand.actions import ActionType, Size, Street
from holdem.hand.intents import IntentType
from holdem.hand.positions import Position
from holdem.hand.posts import PostKind
from holdem.hand.record import SeatStatus
from holdem.hand.structures import AnteBy, Structure
from holdem.players import ALL_STYLES
from holdem.ranking import Category
from holdem.table.events import ChangeReason, ClosedReason, LeftReason
from holdem.table.settings import Game, Visibility
from holdem.tournament.state import Status

Term: TypeAlias = dict[str, Any]


def _term(title: str, description: str, **keywords: Any) -> Term:
    return {"title": title, "description": description, "type": "string", **keywords}


def closed_enum(title: str, values: Iterable[str], description: str) -> Term:
    """An enum that can never gain a value in a reply."""
    return _term(title, description, enum=list(values))


def open_enum(title: str, values: Iterable[str], description: str) -> Term:
    """An enum that may gain values. JSON Schema's `enum` would then break generated clients."""
    known = list(values)
    listed = ", ".join(f"`{value}`" for value in known)
    description = f"{description} One of {listed}; more may be added."
    return _term(title, description, **{"x-extensible-enum": known})


def for_input(term: Term) -> Term:
    """The closed form of an open enum, since a request can only send today's values."""
    title, known = term["title"], term["x-extensible-enum"]
    return closed_enum(f"{title}Input", known, f"The values of `{title}` that can be asked for.")


CARD = _term("Card", "A rank and a suit, such as `Th`.", pattern="^[2-9TJQKA][cdhs]$")
CARD_INPUT = _term(
    "CardInput",
    "A card as a request may spell it: `Th`, `10h`, `TH` or `10♥`.",
    pattern=f"^{CARD_PATTERN}$",
)

ACTION_TYPE = closed_enum("ActionType", get_args(ActionType), "What a player does on their turn.")
BET_SIZE = closed_enum(
    "BetSize", get_args(Size), "The `min` of a bet or raise, or one of its `presets`."
)
CATEGORY = closed_enum(
    "HandCategory", get_args(Category), "A kind of poker hand, the weakest first."
)
HAND_STATUS = closed_enum(
    "HandStatus", ("in_progress", "complete"), "Whether a hand is still in play."
)
HISTORY_FORMAT = closed_enum(
    "HistoryFormat", FORMATS, "Poker Hand History (TOML), or PokerStars text."
)
PLAYER_KIND = closed_enum("PlayerKind", ("human", "bot"), "A person, or a computer player.")
POSITION = closed_enum(
    "Position",
    get_args(Position),
    "A seat's place in the order of play. Heads-up, they are `button` and `big_blind`.",
)
SEAT_STATUS = closed_enum("SeatStatus", get_args(SeatStatus), "Where a player stands in a hand.")
STREET = closed_enum("Street", get_args(Street), "A betting round.")
TABLE_STATUS = closed_enum("TableStatus", ("open", "closed"), "A closed table can only be read.")
VISIBILITY = closed_enum(
    "Visibility",
    get_args(Visibility),
    "A private game needs an invite, and a public one is listed.",
)

CHANGE_REASON = open_enum("SeatChangeReason", get_args(ChangeReason), "Why a seat changed.")
CLOSED_REASON = open_enum("ClosedReason", get_args(ClosedReason), "Why a table closed.")
DRAW_KIND = open_enum("DrawKind", get_args(DrawKind), "The kind of draw.")
FORCED_BET_KIND = open_enum("ForcedBetKind", get_args(PostKind), "Which forced bet was posted.")
LEFT_REASON = open_enum("LeftReason", get_args(LeftReason), "Why a player left.")
ANTE_BY = open_enum("AnteBy", get_args(AnteBy), "Who pays the ante.")
INTENT_TYPE = open_enum("IntentType", get_args(IntentType), "An action chosen in advance.")
STRUCTURE = open_enum("Structure", get_args(Structure), "The betting structure of one hand.")
STYLE = open_enum("Style", ALL_STYLES, "How a computer player plays.")
TABLE_STRUCTURE = open_enum("TableStructure", get_args(Game), "The betting structure of a table.")
TOURNAMENT_STATUS = open_enum("TournamentStatus", get_args(Status), "The stage of a tournament.")
