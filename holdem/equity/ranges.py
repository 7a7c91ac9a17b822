"""Ranges as people type them, and as other poker tools write them.

    22+, AJs+, KQo, T9s-65s, AsKd:0.5
    KK,[35%]QJs[/35%]                  GTO+ and Flopzilla
    100: KK, QQ, 40: JTs               Power-Equilab
    JJ, KTs+; Weights: KTs:30%         PokerCruncher

A part that names a holding again changes its weight, so "QQ+, AA:0.5" has half of the aces.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem.cards import CARD_ID, CARD_PATTERN, RANKS, Card, parse_card
from holdem.equity.holdings import (
    HOLDINGS,
    PERCENTILES,
    STARTING_HAND_OF,
    STARTING_HANDS,
    Range,
    index_of,
    possible,
)
from holdem.errors import InvalidInput

_HOLDING = re.compile(f"({CARD_PATTERN})(?P<second>{CARD_PATTERN})")
_HAND = re.compile(f"([{RANKS}])([{RANKS}])([SO]?)")
_ANY_KICKER = re.compile(f"([{RANKS}])X([SO]?)([+]?)")
_ANY_KICKER_IN_SUITS = re.compile(f"([{RANKS}])([CDHS])X([CDHS])")
_TOP = re.compile(r"TOP([0-9]{1,3}(?:\.[0-9]+)?)%")
_WEIGHT = re.compile(r"((?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)(%?)")
_PERCENT = r"([0-9]{1,3}(?:\.[0-9]{1,20})?)%?"
_BRACKET = re.compile(r"\[ ?(/?) ?([0-9]{1,3}(?:[.,][0-9]{1,20})?) ?%? ?\]")
_HEADING = re.compile(f"{_PERCENT}:(.*)")  # the weight of all that follows
_AT_PERCENT = re.compile(f"@{_PERCENT}$")
_DECIMAL_COMMA = re.compile(r": ?0,[0-9]+(?=[,;\s]|$)")  # or a weight of 0, and then a hand
_LABEL = re.compile(r"\bweights ?:", re.IGNORECASE)
_GAP = re.compile(r" ?([-:@]) ?| ([+%])|\b(top) ", re.IGNORECASE)  # a space inside a part
_DASHES = str.maketrans("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "---")
_WRAPPING = " \t\r\n\ufeff{}\"'"  # what comes along when a range is copied out of a tool or a file
_EXAMPLE = "22+, AJs+, KQo, T9s-65s, AsKd:0.5"
_ACE = len(RANKS) - 1
_MIN_WEIGHT = 1e-9  # less is none, since a product of ten such weights has to stay a number


class _Unreadable(Exception):
    """Its message says what is wrong with a part."""


class _Hand(NamedTuple):
    high: int
    low: int
    suits: str  # "s", "o", "" for both, or the suit of each card


def parse_range(text: str, board: Iterable[Card] = (), field: str = "ranges") -> Range:
    """A weight from 0 to 1 for each holding. Those that have a card of the board get none."""
    if unclear := _DECIMAL_COMMA.search(text):
        why = "Write a weight with a point, as in AKs:0.75, or put a space after the comma."
        raise InvalidInput(field, f"{_quoted(unclear[0])} has two readings. {why}")
    weights = np.zeros(len(HOLDINGS))
    if not (parts := list(_weighted(_parts(text)))):
        raise InvalidInput(field, f"The range is empty. Write one such as {_EXAMPLE!r}.")
    for part, hands, weight in parts:
        try:
            weights[_holdings(hands)] = _weight(weight)
        except _Unreadable as why:
            raise InvalidInput(field, f"Can't read {_quoted(part)} in the range. {why}") from None
    if not weights.any():
        raise InvalidInput(field, f"No hand of the range {_quoted(text)} has a weight above 0.")
    board = list(board)
    weights *= possible(board)
    if not weights.any():
        raise InvalidInput(
            field, f"The board {' '.join(board)} leaves no hand in the range {_quoted(text)}."
        )
    return weights


def parse_ranges(texts: Sequence[str], board: Sequence[Card]) -> list[Range]:
    """A refusal says which of them is at fault."""
    ranges = []
    for index, text in enumerate(texts):
        try:
            ranges.append(parse_range(text, board))
        except InvalidInput as error:
            raise InvalidInput(error.field, f"At index {index}: {error}") from None
    return ranges


def _parts(text: str) -> Iterator[str]:
    """Commas separate the parts. So do spaces, except inside a hand, as in "As Kd" or "22 - 55"."""
    text = _LABEL.sub(",", text.strip(_WRAPPING).translate(_DASHES))
    # "[35]" is read as the heading "35%:", and "[/35]" as "100%:".
    text = _BRACKET.sub(lambda m: f",{100 if m[1] else m[2].replace(',', '.')}%:,", text)
    for piece in re.split("[,;\r\n]", text):
        words = _GAP.sub(r"\1\2\3", " ".join(piece.split())).split()[::-1]
        while words:
            # The most words that make one hand; "A K s" has three.
            count = next((n for n in (3, 2) if _starts_with_hand(words[: -n - 1 : -1])), 1)
            yield "".join(words.pop() for _ in range(min(count, len(words))))


def _weighted(parts: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """Each part, with the hands that it names and their weight."""
    usual, has_headings = "1", False
    for part in parts:
        rest = part
        if (heading := _HEADING.fullmatch(part)) and _is_heading(heading, has_headings):
            usual, has_headings, rest = f"{heading[1]}%", True, heading[2]
        hands, colon, weight = _AT_PERCENT.sub(r":\1%", rest).partition(":")
        if rest:
            yield part, hands, weight if colon else usual


def _is_heading(heading: re.Match[str], has_headings: bool) -> bool:
    """In "75:0.5" the number is a hand. In "75:88" it may be, unless the range has had headings."""
    number, rest = heading.groups()
    if not _HAND.fullmatch(number.replace("10", "T")) or "%:" in heading[0]:
        return True
    if _WEIGHT.fullmatch(rest):
        return has_headings and bool(_HAND.fullmatch(rest))
    return bool(rest) or has_headings


def _starts_with_hand(words: list[str]) -> bool:
    hand = re.split("[-+:@]", "".join(words))[0]
    if len(hand) <= len("".join(words[:-1])):
        return False
    return bool(_HOLDING.fullmatch(hand) or _HAND.fullmatch(hand.upper().replace("10", "T")))


def _weight(text: str) -> float:
    if match := _WEIGHT.fullmatch(text):
        weight = float(match[1]) / (100 if match[2] else 1)
        if weight <= 1:
            return weight if weight >= _MIN_WEIGHT else 0
    raise _Unreadable("A weight is from 0 to 1, as in AKs:0.5, or from 0% to 100%.")


@lru_cache(maxsize=256)  # or a long text that repeats "22+" would be slow
def _holdings(text: str) -> NDArray[np.intp]:
    if text.lower() in ("any", "random", "xx"):
        return np.arange(len(HOLDINGS))
    if (match := _TOP.fullmatch(text.upper())) and float(match[1]) <= 100:
        return np.flatnonzero(float(match[1]) / 100 >= PERCENTILES)
    if text.endswith("%"):
        raise _Unreadable("Write the best hands as in 'top 15%', and a weight as in AKs:15%.")
    return np.concatenate([_holdings_of(hand) for hand in _hands(text)])


def _hands(text: str) -> list[_Hand]:
    plain, ranks = text.upper().replace("10", "T"), range(len(RANKS))
    if match := _ANY_KICKER.fullmatch(plain):
        first, suits = RANKS.index(match[1]), match[2].lower()
        named = ranks[first:] if match[3] else [first]
        return [_Hand(max(a, b), min(a, b), suits) for a in named for b in ranks if a != b]
    if match := _ANY_KICKER_IN_SUITS.fullmatch(plain):
        card, suit = match[1] + match[2].lower(), match[3].lower()
        return [_hand(card + rank + suit) for rank in RANKS if rank + suit != card]
    if text.endswith("+"):
        # The kicker climbs. In a pair or a connector it has no room to, so both cards do.
        hand = _hand(text[:-1])
        gap = hand.high - hand.low
        top = (_ACE, _ACE - gap) if gap <= 1 else (hand.high, hand.high - 1)
        return _between(hand, _Hand(*top, hand.suits))
    first_end, dash, last_end = text.partition("-")
    return _between(_hand(first_end), _hand(last_end if dash else first_end))


def _hand(text: str) -> _Hand:
    if match := _HOLDING.fullmatch(text):
        low, high = sorted(
            (parse_card(match[1]), parse_card(match["second"])), key=CARD_ID.__getitem__
        )
        if low == high:
            raise _Unreadable("A deck has only one of each card.")
        return _Hand(RANKS.index(high[0]), RANKS.index(low[0]), high[1] + low[1])
    match = _HAND.fullmatch(text.upper().replace("10", "T"))
    if not match:
        raise _Unreadable(f"Write hands as in {_EXAMPLE!r}.")
    ranks = sorted(map(RANKS.index, match.group(1, 2)), reverse=True)
    if ranks[0] == ranks[1] and match[3]:
        raise _Unreadable("A pair takes no s or o.")
    return _Hand(ranks[0], ranks[1], match[3].lower())


def _between(one: _Hand, other: _Hand) -> list[_Hand]:
    bottom, top = sorted((one, other))
    steps = range(top.low - bottom.low + 1)
    if bottom.suits == top.suits:
        if top.high - top.low == bottom.high - bottom.low:
            return [_Hand(bottom.high + step, bottom.low + step, top.suits) for step in steps]
        if top.high == bottom.high and top.high != top.low:
            return [_Hand(top.high, bottom.low + step, top.suits) for step in steps]
    raise _Unreadable("Both ends have to be of one kind, as in 99-22, A9s-A2s or T9s-65s.")


@cache
def _holdings_of(hand: _Hand) -> NDArray[np.intp]:
    ranks = RANKS[hand.high] + RANKS[hand.low]
    if len(hand.suits) == 2:
        return np.array([index_of(map(str.__add__, ranks, hand.suits))])
    names = [ranks] if hand.high == hand.low else [ranks + suits for suits in hand.suits or "so"]
    return np.flatnonzero(np.isin(STARTING_HAND_OF, [*map(STARTING_HANDS.index, names)]))


def _quoted(text: str) -> str:
    text = text.strip()
    return repr(text if len(text) <= 40 else text[:40] + "...")
