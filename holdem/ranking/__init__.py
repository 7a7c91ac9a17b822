"""The best five of five to seven cards: how strong they are, which they are, what to call them."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from holdem.cards import CARD_ID, RANK_OF, SUITS, Card, parse_cards
from holdem.errors import InvalidInput

# By the number of cards, a function from their ids to their place: 1 is a royal flush.
EVALUATORS: dict[int, Callable[..., int]]
try:
    # Without their argument checks, which take ten times as long as they do.
    from phevaluator._pheval import evaluate_5cards, evaluate_6cards, evaluate_7cards
except ImportError:
    from holdem.ranking.in_python import evaluate

    EVALUATORS = dict.fromkeys((5, 6, 7), evaluate)
else:
    EVALUATORS = {5: evaluate_5cards, 6: evaluate_6cards, 7: evaluate_7cards}

Category: TypeAlias = Literal[
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
]
CATEGORIES: tuple[Category, ...] = get_args(Category)

# The 7,462 distinct hands are ranked from 1 up; these are the best of each category.
_TOP_RANKS = (1277, 4137, 4995, 5853, 5863, 7140, 7296, 7452, 7462)
ROYAL_FLUSH = _TOP_RANKS[-1]

_NAMES = dict(
    enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 2)
) | {11: "jack", 12: "queen", 13: "king", 14: "ace"}
_PLURALS = {rank: name + "s" for rank, name in _NAMES.items()} | {6: "sixes"}
_DESCRIPTIONS: dict[Category, str] = {
    "high_card": "High card, {high}",
    "pair": "Pair of {first}",
    "two_pair": "Two pair, {first} and {second}",
    "three_of_a_kind": "Three of a kind, {first}",
    "straight": "Straight, {high} high",
    "flush": "Flush, {high} high",
    "full_house": "Full house, {first} full of {second}",
    "four_of_a_kind": "Four of a kind, {first}",
    "straight_flush": "Straight flush, {high} high",
}


class BestHand(Struct, frozen=True):
    category: Category
    description: str
    cards: tuple[Card, ...]
    rank: int


def rank_of(cards: Iterable[Card]) -> int:
    """From 1 to 7,462; a higher rank wins. The caller vouches for five to seven distinct cards."""
    ids = [CARD_ID[card] for card in cards]
    return ROYAL_FLUSH + 1 - EVALUATORS[len(ids)](*ids)


def category_of(rank: int) -> Category:
    return CATEGORIES[bisect_left(_TOP_RANKS, rank)]


def best_hand(cards: Iterable[str]) -> BestHand:
    """The best five, the cards that matter most first. Of equal cards the earlier one plays."""
    held = parse_cards(cards)
    if not 5 <= len(held) <= 7:
        raise InvalidInput("cards", f"Give five to seven cards, not {len(held)}.")
    return best_of(held)


def best_of(cards: Sequence[Card]) -> BestHand:
    """As `best_hand`, for cards that were dealt and so need no checking."""
    rank = rank_of(cards)
    category = category_of(rank)
    five = _best_five(cards, category)
    description = _describe(category, RANK_OF[five[0]], RANK_OF[five[3]])
    return BestHand(category, description, tuple(five), rank)


@cache
def _describe(category: Category, first: int, fourth: int) -> str:
    """By the ranks of the first and the fourth of the five cards."""
    if category == "straight_flush" and _NAMES[first] == "ace":
        return "Royal flush"
    return _DESCRIPTIONS[category].format(
        high=_NAMES[first], first=_PLURALS[first], second=_PLURALS[fourth]
    )


def _best_five(held: Sequence[Card], category: Category) -> list[Card]:
    cards = sorted(held, key=RANK_OF.__getitem__, reverse=True)
    if category in ("flush", "straight_flush"):
        suit = max(SUITS, key="".join(cards).count)
        cards = [card for card in cards if card[1] == suit]
    if category in ("straight", "straight_flush"):
        return _highest_straight(cards)
    if category in ("high_card", "flush"):
        return cards[:5]
    count = "".join(cards).count
    made: list[Card] = []
    kickers: list[Card] = []
    for card in cards:
        (made if count(card[0]) > 1 else kickers).append(card)
    if category in ("full_house", "four_of_a_kind"):
        made.sort(key=lambda card: -count(card[0]))
    if len(made) > 4 and category != "full_house":  # a spare pair is only a kicker
        return [*made[:4], max(made[4:] + kickers, key=RANK_OF.__getitem__)]
    return (made + kickers)[:5]


def _highest_straight(cards: list[Card]) -> list[Card]:
    by_rank = {RANK_OF[card]: card for card in reversed(cards)}
    if 14 in by_rank:
        by_rank[1] = by_rank[14]
    high = max(top for top in by_rank if all(top - step in by_rank for step in range(5)))
    return [by_rank[high - step] for step in range(5)]
