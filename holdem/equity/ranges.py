"""Ranges as people type them, and as other poker tools write them.

    22+, AJs+, KQo, T9s-65s, AsKd:0.5

A part that names a holding again changes its weight, so "QQ+, AA:0.5" has half of the aces.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem.cards import CARD_PATTERN, RANKS, Card, parse_card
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
_WEIGHT = re.compile(r"((?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)(%?)")
_DASHES = str.maketrans("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "---")
_EXAMPLE = "22+, AJs+, KQo, T9s-65s, AsKd:0.5"
_ACE = len(RANKS) - 1
_ANY_KICKER = re.compile(f"([{RANKS}])X([SO]?)")
_BRACKETED = re.compile(r"\[([0-9.]{1,12})\]([^\[\]]*)\[/\1\]")  # a percentage: [50]AKs, QQ[/50]
_GAP = re.compile(r" ?([-:]) ?| ([+%])|\b(top) ", re.IGNORECASE)  # a space inside a part
_TOP = re.compile(r"TOP([0-9]{1,3}(?:\.[0-9]+)?)%")
_WRAPPING = " \t\r\n{}\"'"  # what comes along when a range is copied out of a tool or a program
_LEAST_WEIGHT = 1e-9  # less is none, since a product of ten such weights has to stay a number


class _Unreadable(Exception):
    """Its message says what is wrong with a part."""


class _Hand(NamedTuple):
    high: int
    low: int
    suits: str  # "s", "o", or "" for both


def parse_range(text: str, board: Iterable[Card] = (), field: str = "ranges") -> Range:
    """A weight from 0 to 1 for each holding. Those that have a card of the board get none."""
    weights = np.zeros(len(HOLDINGS))
    parts = _parts(text)
    if not parts:
        raise InvalidInput(field, f"The range is empty. Write one such as {_EXAMPLE!r}.")
    for part in parts:
        hands, colon, weight = part.partition(":")
        try:
            weights[_holdings(hands)] = _weight(weight) if colon else 1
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


def _parts(text: str) -> list[str]:
    """Commas part a range. So do spaces, except inside a hand, as in "As Kd" or "22 - 55"."""
    parts = []
    text = _BRACKETED.sub(_with_colons, text.strip(_WRAPPING).translate(_DASHES))
    for piece in re.split("[,;\n]", text):
        words = _GAP.sub(r"\1\2\3", " ".join(piece.split())).split()
        while words:
            # The most words that make one hand; "A K s" has three.
            count = next((n for n in (3, 2) if _starts_with_hand(words[:n])), 1)
            parts.append("".join(words[:count]))
            del words[:count]
    return parts


def _with_colons(bracketed: re.Match[str]) -> str:
    return "".join(f",{part}:{bracketed[1]}%," for part in _parts(bracketed[2]))


def _starts_with_hand(words: list[str]) -> bool:
    hand = re.split("[-+:]", "".join(words))[0]
    if len(hand) <= len("".join(words[:-1])):
        return False
    return bool(_HOLDING.fullmatch(hand) or _HAND.fullmatch(hand.upper().replace("10", "T")))


def _weight(text: str) -> float:
    if match := _WEIGHT.fullmatch(text):
        weight = float(match[1]) / (100 if match[2] else 1)
        if weight <= 1:
            return weight if weight >= _LEAST_WEIGHT else 0
    raise _Unreadable("A weight is from 0 to 1, as in AKs:0.5, or from 0% to 100%.")


@lru_cache(maxsize=256)  # or a long text that repeats "22+" would be slow
def _holdings(text: str) -> NDArray[np.intp]:
    if match := _HOLDING.fullmatch(text):
        cards = {parse_card(match[1]), parse_card(match["second"])}
        if len(cards) < 2:
            raise _Unreadable("A deck has only one of each card.")
        return np.array([index_of(cards)])
    if text.lower() in ("any", "random"):
        return np.arange(len(HOLDINGS))
    if (match := _TOP.fullmatch(text.upper())) and float(match[1]) <= 100:
        return np.flatnonzero(float(match[1]) / 100 >= PERCENTILES)
    if text.endswith("%"):
        raise _Unreadable("Write the best hands as in 'top 15%', and a weight as in AKs:15%.")
    if match := _ANY_KICKER.fullmatch(text.upper().replace("10", "T")):
        rank = RANKS.index(match[1])
        kickers = [kicker for kicker in range(len(RANKS)) if kicker != rank]
        hands = [
            _Hand(max(rank, kicker), min(rank, kicker), match[2].lower()) for kicker in kickers
        ]
    elif text.endswith("+"):
        hand = _hand(text[:-1])
        # As other tools have it, only the kicker climbs: T8s+ is T8s and T9s.
        top = (_ACE, _ACE) if hand.high == hand.low else (hand.high, hand.high - 1)
        hands = _between(hand, _Hand(*top, hand.suits))
    else:
        first, dash, last = text.partition("-")
        hands = _between(_hand(first), _hand(last if dash else first))
    return np.concatenate([_holdings_of(hand) for hand in hands])


def _hand(text: str) -> _Hand:
    match = _HAND.fullmatch(text.upper().replace("10", "T"))
    if not match:
        raise _Unreadable(f"Write hands as in {_EXAMPLE!r}.")
    low, high = sorted(map(RANKS.index, match.group(1, 2)))
    if low == high and match[3]:
        raise _Unreadable("A pair takes no s or o.")
    return _Hand(high, low, match[3].lower())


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
    names = [ranks] if hand.high == hand.low else [ranks + suits for suits in hand.suits or "so"]
    return np.flatnonzero(np.isin(STARTING_HAND_OF, [*map(STARTING_HANDS.index, names)]))


def _quoted(text: str) -> str:
    text = text.strip()
    return repr(text if len(text) <= 40 else text[:40] + "...")
