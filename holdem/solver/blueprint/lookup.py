"""Finds how a blueprint plays a real situation, which is seldom quite one that was trained."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem.cards import Card
from holdem.equity.holdings import STARTING_HAND_OF
from holdem.solver.blueprint.buckets import buckets
from holdem.solver.blueprint.menu import FOLD, STAY
from holdem.solver.blueprint.situations import Game, Situation
from holdem.solver.blueprint.tables import PARTS, Tables, to_values

_NEAR = 1.15  # a bet within this factor of a trained size is played as that size


class Strategy(NamedTuple):
    """A row for each bucket, and a column for each move of the menu."""

    frequencies: NDArray[np.float64]  # a row of zeros where training never came
    values: NDArray[np.float64]  # in pots, or NaN
    depth: float  # that it was trained at


class Blueprint:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        # The number of each situation: by line, then by depth, then by size.
        self._numbers: dict[str, dict[float, dict[float, int]]] = defaultdict(dict)
        described = zip(
            tables.lines.tolist(), tables.depths.tolist(), tables.sizes.tolist(), strict=True
        )
        for number, (line, depth, size) in enumerate(described):
            self._numbers[line.decode()].setdefault(depth, {})[size] = number
        self.buckets = lru_cache(maxsize=32)(self._buckets)

    def strategy(self, situation: Situation) -> Strategy | None:
        """A blend of the trained situations on either side, in depth and in size."""
        if not (depths := self._numbers.get(situation.line)):
            return None
        shares, parts = [], []
        for depth, of_depth in neighbours(sorted(depths), situation.depth, log):
            sizes = sorted(depths[depth])
            for size, of_size in neighbours(sizes, situation.size, pseudo_harmonic):
                part = self._read(depths[depth][size], depth)
                if not sizes[0] / _NEAR <= situation.size <= sizes[-1] * _NEAR:
                    _reprice(part, size, situation.size)
                shares.append(of_depth * of_size)
                parts.append(part)
        return _blend(parts, shares)

    def _buckets(self, board: tuple[Card, ...]) -> NDArray[np.intp]:
        """By holding."""
        typical = {3: self._tables.flop, 4: self._tables.turn, 5: self._tables.river}
        return (
            buckets(board, typical[len(board)], int(self._tables.textures))
            if board
            else STARTING_HAND_OF
        )

    def _read(self, number: int, depth: float) -> Strategy:
        tables = self._tables
        cells = slice(*tables.first_cells[number : number + 2])
        return Strategy(
            tables.frequencies[:, cells].T / PARTS, to_values(tables.losses[:, cells].T), depth
        )


@cache
def blueprint(game: Game) -> Blueprint:
    return Blueprint(Tables.read(game))


def pseudo_harmonic(size: float) -> float:
    """A bet shared between two sizes on this scale is hard to exploit (Ganzfried, Sandholm)."""
    return size / (1 + size)


def neighbours(
    known: Sequence[float], real: float, scale: Callable[[float], float]
) -> Iterator[tuple[float, float]]:
    """The known values on either side of a real one, each with its share. The nearer has more."""
    place = bisect(known, real)
    if place in (0, len(known)):
        yield known[max(place - 1, 0)], 1
        return
    low, high = known[place - 1], known[place]
    share = (scale(real) - scale(low)) / (scale(high) - scale(low))
    if share > 0.01:
        yield high, share
    if share < 0.99:
        yield low, 1 - share


def _reprice(strategy: Strategy, trained: float, real: float) -> None:
    """For a bet beyond all trained sizes: call with the hands that the new price pays for."""
    frequencies, values, _ = strategy
    was, price = trained / (1 + trained), real / (1 + real)
    values[:, STAY] = (values[:, STAY] + was) / (1 + was) * (1 + price) - price
    if real < trained:
        pays = values[:, STAY] > 0
        frequencies[pays, STAY] += frequencies[pays, FOLD]
        frequencies[pays, FOLD] = 0
    else:
        frequencies[values[:, STAY] < 0] = np.eye(frequencies.shape[1])[FOLD]


def _blend(parts: Sequence[Strategy], shares: Sequence[float]) -> Strategy:
    if len(parts) == 1:
        return parts[0]
    weights = np.array(shares)[:, None, None]
    frequencies = (weights * [part.frequencies for part in parts]).sum(axis=0)
    frequencies /= np.maximum(frequencies.sum(axis=1, keepdims=True), 1e-9)
    values = np.array([part.values for part in parts])
    known = weights * ~np.isnan(values)
    with np.errstate(invalid="ignore"):  # a move that none of them has stays unknown
        values = np.nansum(known * values, axis=0) / known.sum(axis=0)
    return Strategy(frequencies, values, max(part.depth for part in parts))
