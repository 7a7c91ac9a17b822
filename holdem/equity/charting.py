"""Writes a range down, so that people can read it and `parse_range` can read it back."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from holdem.cards import ACE_TO_DEUCE, RANKS, Card
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, STARTING_HANDS, Range, possible
from holdem.equity.results import Chart, Grid

_ALIKE = 0.25  # a holding within this share of its starting hand's weight is written with it
# The hands that one part of a range can span, the best first: the pairs, the suited aces...
_LADDERS = [[rank + rank for rank in ACE_TO_DEUCE]] + [
    [high + low + suits for low in ACE_TO_DEUCE[place + 1 :]]
    for suits in "so"
    for place, high in enumerate(ACE_TO_DEUCE[:-1])
]


def chart(weights: Range, board: Sequence[Card], text: str | None = None) -> Chart:
    """Without its `text`, the range is scaled so that its likeliest hand is whole, and rounded."""
    left = possible(board)
    if text is None:
        weights = weights / weights[left].max()
        text = _written(weights, board)
    return Chart(text, round(float(weights[left].mean()), 6), grid(weights, left.astype(float)))


def grid(values: Range, weights: Range) -> Grid:
    """The mean value of each starting hand's holdings, or 0 if none of them has a weight."""
    totals, counts = (np.bincount(STARTING_HAND_OF, each) for each in (values * weights, weights))
    means = np.divide(totals, counts, out=np.zeros_like(totals), where=counts > 0)
    rows: Grid = means.round(3).reshape(len(RANKS), -1).tolist()
    return rows


def _written(weights: Range, board: Sequence[Card]) -> str:
    """Each starting hand with its usual weight, and then the holdings that differ from theirs."""
    by_hand: dict[str, list[tuple[float, int]]] = {name: [] for name in STARTING_HANDS}
    for holding in np.flatnonzero(possible(board)).tolist():
        by_hand[STARTING_HANDS[STARTING_HAND_OF[holding]]].append((weights[holding], holding))
    usual, exceptions = {}, []
    for name, held in by_hand.items():
        usual[name] = middle = _rounded(sorted(held)[len(held) // 2][0]) if held else 0
        exceptions += [
            _part("".join(reversed(HOLDINGS[holding])), _rounded(weight))
            for weight, holding in held
            if abs(weight - middle) > _ALIKE * max(weight, middle) + 0.01
        ]
    if not exceptions and all(usual[name] == 1 for name, held in by_hand.items() if held):
        return "any"
    return ", ".join([*(part for each in _LADDERS for part in _spans(each, usual)), *exceptions])


def _spans(ladder: list[str], weights: dict[str, float]) -> Iterator[str]:
    for weight, run in groupby(ladder, weights.__getitem__):
        best, *rest = run
        if weight and not rest:
            yield _part(best, weight)
        elif weight:
            yield _part(f"{rest[-1]}+" if best == ladder[0] else f"{best}-{rest[-1]}", weight)


def _part(hands: str, weight: float) -> str:
    return hands if weight == 1 else f"{hands}:{weight:g}"


def _rounded(weight: float) -> float:
    return round(float(weight), 1 if weight > 0.25 else 2)
