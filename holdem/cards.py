"""A card is a rank and a suit in two characters, such as "Ah" or "Tc"."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from holdem.errors import InvalidInput

Card: TypeAlias = str

RANKS = "23456789TJQKA"
ACE_TO_DEUCE = RANKS[::-1]  # as charts have them
SUITS = "cdhs"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

CARD_ID = {card: index for index, card in enumerate(DECK)}
RANK_OF = {card: RANKS.index(card[0]) + 2 for card in DECK}  # a deuce is 2 and an ace 14

# Phones put U+FE0F after a suit symbol to draw it as an emoji.
CARD_PATTERN = "(10|[2-9TJQKAtjqka])([cdhsCDHS♣♦♥♠♧♢♡♤])\ufe0f?"
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2)


def parse_card(text: str, field: str = "cards") -> Card:
    """Read a card as people write it: "Th", "10h", "TH" or "10♥"."""
    match = re.fullmatch(CARD_PATTERN, text)
    if not match:
        raise InvalidInput(
            field,
            f"{text[:12]!r} is not a card. Write a rank (2-9, T, J, Q, K, A) "
            "and a suit (c, d, h, s), such as Ah.",
        )
    rank, suit = match.groups()
    return rank.replace("10", "T").upper() + suit.translate(_SUIT_LETTERS).lower()


def parse_cards(
    texts: Iterable[str], field: str = "cards", taken: Iterable[Card] = ()
) -> list[Card]:
    """Read cards that come from one deck, of which `taken` are already out."""
    cards = [text if text in CARD_ID else parse_card(text, field) for text in texts]
    seen = set(taken)
    for card in cards:
        if card in seen:
            raise InvalidInput(field, f"{card} is given twice, and a deck has only one.")
        seen.add(card)
    return cards
