"""A hand as parsed from another site's file, before it becomes our events."""

import re
from collections import Counter
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct, field

from holdem.cards import Card
from holdem.hand.actions import BOARD_SIZES, ActionType, Street
from holdem.hand.positions import MAX_SEATS
from holdem.hand.posts import PostKind
from holdem.hand.structures import Structure

NUMBER = r"\d{1,15}(?:,\d{1,3}){0,5}(?:\.\d{1,9})?"
KEY = "[0-9a-f]{32}"
MAX_CHIPS = 10**15
MAX_LINES = 3000  # of one hand
MAX_NAME = 100
CUT_OFF = "The hand is cut off before its end."
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_STREET_WITH = {size: street for street, size in BOARD_SIZES.items()}


def printable(text: str) -> str:
    """Without what could end a line, steer a terminal, or not be stored."""
    return _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)


class Unreadable(ValueError):
    """Why a hand is skipped, in words for the file's owner."""


class Move(NamedTuple):
    name: str
    street: Street
    type: ActionType
    amount: int | None
    to: int | None


class Transcript(Struct):
    """Players go by the names that the file uses. Seats count from 0."""

    site: str
    site_id: str
    identity: str  # with the stacks, it tells this hand from every other
    structure: Structure
    decimals: int
    key: str | None = None  # from an earlier import, if we exported the hand since
    played_at: datetime | None = None
    tournament: str | None = None
    level: int | None = None
    currency: str | None = None
    caveat: str | None = None
    small_blind: int = 0
    big_blind: int = 0
    button: int | None = None
    hero: str | None = None
    seats: dict[str, int] = {}
    stacks: dict[str, int] = {}
    aliases: dict[str, str] = {}  # the names to show, where they differ
    posts: list[tuple[str, PostKind, int]] = []
    moves: list[Move] = []
    board: tuple[Card, ...] = ()
    second_board: tuple[Card, ...] = ()
    dealt: dict[str, tuple[Card, ...]] = {}
    showdown: dict[str, tuple[Card, ...]] = {}  # in turn, with no cards for a muck
    shown_later: dict[str, tuple[Card, ...]] = {}
    returned: list[tuple[str, int]] = []
    won: Counter[str] = field(default_factory=Counter)  # if empty, the best hand takes each pot
    final_stacks: dict[str, int] = {}  # for a file that gives these in place of `won`
    cash_outs: Counter[str] = field(default_factory=Counter)  # paid or charged outside the pot
    cash_drop: int = 0  # put in the pot by the site
    rake: int | None = None  # None if the file does not say

    def chips(self, text: str) -> int:
        """Read 1,500 and 0.25, and also 0,25."""
        plain = re.sub(r",(?=\d{3})", "", text).replace(",", ".") if "," in text else text
        if not re.fullmatch(r"\d{1,20}(\.\d{1,20})?", plain):
            raise Unreadable(f"{text[:20]!r} is not an amount of chips.")
        chips = Decimal(plain).scaleb(self.decimals)
        if chips > MAX_CHIPS or chips % 1:
            raise Unreadable(f"The amount {text} is too large, or is not in whole chips or cents.")
        return int(chips)

    def sit(self, name: str, number: int, stack: int) -> None:
        """`number` counts from 1, as files do."""
        if not 1 <= number <= MAX_SEATS or len(name) > MAX_NAME:
            raise Unreadable(f"Seats go from 1 to {MAX_SEATS}, and names to {MAX_NAME} characters.")
        if name in self.seats or number - 1 in self.seats.values():
            raise Unreadable(f"Seat {number} or its player is listed twice.")
        self.seats[name], self.stacks[name] = number - 1, stack

    def seat(self, name: str) -> int:
        if name not in self.seats:
            raise Unreadable(f"{name[:MAX_NAME]} plays in the hand, but is in no seat.")
        return self.seats[name]

    def top_up(self, name: str, kind: PostKind, total: int) -> None:
        """A post that is given as the player's total, with any blind that they have in already."""
        if kind == "straddle":  # a player may raise their own
            self.posts = [post for post in self.posts if post[:2] != (name, kind)]
        blinds = ("small_blind", "big_blind")
        paid = sum(chips for who, what, chips in self.posts if who == name and what in blinds)
        self.posts.append((name, kind, total - paid))

    def deal(self, street: Street, board: tuple[Card, ...], second: bool) -> None:
        if len(board) != BOARD_SIZES[street]:
            raise Unreadable(f"The board has {len(board)} cards on the {street}.")
        if second:
            self.second_board = board
        else:
            self.board = board

    def move(
        self, name: str, kind: ActionType, amount: int | None = None, to: int | None = None
    ) -> None:
        """With neither `amount` nor `to`, a call is of whatever is owed, and may be a check."""
        if len(self.board) not in _STREET_WITH:
            raise Unreadable(f"There is betting on a board of {len(self.board)} cards.")
        self.moves.append(Move(name, _STREET_WITH[len(self.board)], kind, amount, to))

    def show(self, name: str, cards: tuple[Card, ...]) -> None:
        if len(cards) == 2 and self.showdown.setdefault(name, cards):
            return
        self.shown_later[name] = tuple(dict.fromkeys(self.shown_later.get(name, ()) + cards))
