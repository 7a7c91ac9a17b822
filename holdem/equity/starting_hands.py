"""The 169 starting hands: how they rank, and how each fares against a range of them."""

import csv
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import log
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from holdem.cards import RANK_OF, Card

TABLE = Path(__file__).with_name("starting_hands.csv")  # written by starting_hands_generator
RANGES = (0.03, 0.1, 0.3, 1.0)  # the table has equities against these shares of the best hands
COMBINATIONS = 1326


class StartingHand(Struct, frozen=True):
    name: str  # "AA", "KQs" or "72o"
    percentile: float  # the share of all two-card hands that are at least this strong
    equities: tuple[float, ...] = ()  # against each of RANGES


def starting_hand(cards: Sequence[Card]) -> StartingHand:
    """Hands rank by their equity against two random ones.

    That is close to the usual charts. Against just one, K9o would outrank JTs.
    """
    return _table()[name_of(cards)]


def equity_against(hand: StartingHand, width: float) -> float:
    """The hand's share of an all-in pot against one of the best `width` of all hands."""
    width = max(width, RANGES[0])
    for (narrow, low), (wide, high) in pairwise(zip(RANGES, hand.equities, strict=True)):
        if width < wide:
            return low + (high - low) * log(width / narrow, wide / narrow)
    return hand.equities[-1]


def name_of(cards: Sequence[Card]) -> str:
    high, low = sorted(cards, key=RANK_OF.__getitem__, reverse=True)
    if high[0] == low[0]:
        return high[0] + low[0]
    return high[0] + low[0] + ("s" if high[1] == low[1] else "o")


def ranked(names: Sequence[str]) -> list[StartingHand]:
    """Give percentiles to all the hands, which are named from the best down."""
    hands = []
    at_least_as_strong = 0
    for name in names:
        at_least_as_strong += {"": 6, "s": 4, "o": 12}[name[2:]]
        hands.append(StartingHand(name, at_least_as_strong / COMBINATIONS))
    return hands


@cache
def _table() -> dict[str, StartingHand]:
    _header, *rows = csv.reader(TABLE.read_text(encoding="ascii").splitlines())
    equities = {name: tuple(map(float, against)) for name, _three_way, *against in rows}
    return {h.name: replace(h, equities=equities[h.name]) for h in ranked(list(equities))}
