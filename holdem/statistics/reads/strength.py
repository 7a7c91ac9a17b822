"""A holding's strength after the flop: its place among all that the board allows.

It is in standard deviations, so 0 is the middling hand, 1 beats five in six, and 2 all but one in
forty. That leaves most room at the top, where the pots are large.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from operator import mul
from statistics import NormalDist
from typing import TypeAlias

from holdem.cards import Card
from holdem.equity.draws import draws
from holdem.equity.standing import standing

_STEP = 0.3
STRENGTHS = tuple(_STEP * step for step in range(-5, 10))
_BORDERS = [strength + _STEP / 2 for strength in STRENGTHS[:-1]]
PLACES = tuple(map(NormalDist().cdf, _BORDERS))  # the share of all holdings below each border

Chances: TypeAlias = list[float]  # one for each of STRENGTHS

_LASTING = 0.85  # the correlation between a holding's strengths on one street and on the next
_STRONG_DRAW = 8  # outs; people play it as a hand that beats this share of all others:
_DRAW_PLACES = {3: 0.8, 4: 0.7}


def around(middle: float, spread: float) -> Chances:
    below = [0, *map(NormalDist(middle, spread).cdf, _BORDERS), 1]
    return [high - low + 1e-4 for low, high in pairwise(below)]  # nothing is ruled out


def of_cards(cards: Sequence[Card], board: Sequence[Card]) -> Chances:
    """Before the river it is only a guess, since people differ on what the cards to come add."""
    place = standing(cards, board).chance_against(1)
    if len({out for draw in draws(cards, board) for out in draw.outs}) >= _STRONG_DRAW:
        place = max(place, _DRAW_PLACES.get(len(board), 0))
    strength = NormalDist().inv_cdf(min(max(place, 0.05), 0.997))
    return around(strength, 0.15 if len(board) == 5 else 0.3)


def in_hindsight(start: Chances, signs: Sequence[Chances]) -> list[Chances]:
    """The strength on each street, given the signs on all of them: a later fold shows a bluff."""
    so_far, before = [], start
    for sign in signs:
        so_far.append(together(before, sign))
        before = [sum(map(mul, so_far[-1], column)) for column in zip(*_NEXT, strict=True)]
    held, later = [], [1.0] * len(STRENGTHS)
    for until_then, sign in zip(reversed(so_far), reversed(signs), strict=True):
        held.append(together(until_then, later))
        from_then = together(sign, later)
        later = [sum(map(mul, row, from_then)) for row in _NEXT]
    return held[::-1]


def together(first: Chances, second: Chances) -> Chances:
    products = list(map(mul, first, second))
    total = sum(products)
    return [each / total for each in products]


# From each strength, the chances of each on the next street.
_NEXT = [around(_LASTING * each, sqrt(1 - _LASTING**2)) for each in STRENGTHS]
