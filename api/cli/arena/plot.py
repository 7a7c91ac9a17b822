"""Winnings over time, as an SVG. It is drawn by hand so that the install stays small."""

from collections.abc import Sequence
from html import escape
from itertools import cycle
from math import ceil, floor, log10
from typing import NamedTuple

from holdem.arena.comparison import Comparison
from holdem.arena.results import Results
from holdem.arena.score import MILLS, Interval

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM, _LEGEND_ROW = 800, 80, 765, 60, 400, 20
# Okabe and Ito's, which the colour-blind can tell apart, and then four more.
_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"]
_COLOURS += ["#000000", "#7f3c8d", "#8c6d31", "#888888"]


class Point(NamedTuple):
    """In big blinds won so far."""

    hands: int
    won: float
    interval: Interval | None


class Line(NamedTuple):
    name: str
    points: list[Point]


def plot_match(results: Results, title: str) -> str:
    seats, unit = len(results.scores), MILLS * results.match.stakes.big_blind
    lines = []
    for score, curve in zip(results.scores, results.curves, strict=True):
        points = []
        for sums in curve.points:
            won, margin = sums.total / unit, sums.margin
            ends = None if margin is None else (won - margin / unit, won + margin / unit)
            points.append(Point(sums.deals * seats, won, ends))
        lines.append(Line(f"{score.player}: {score.adjusted_win_rate:+.1f} bb/100", points))
    return _svg(lines, title)


def plot_comparison(comparison: Comparison, title: str) -> str:
    seats, unit = len(comparison.match.players), MILLS * comparison.match.stakes.big_blind
    points = []
    for sums in comparison.curve.points:
        hands, (low, high) = sums.deals * seats, comparison.interval_at(sums)
        ends = low * hands / 100, high * hands / 100
        points.append(Point(hands * len(comparison.results), sums.total / unit, ends))
    new, old = (score.player for score in comparison.rivals)
    name = f"The lead of {new} over {old}: {comparison.difference:+.1f} bb/100"
    return _svg([Line(name, points)], title)


class _Axis:
    """From one round number to another, laid between two pixels."""

    def __init__(self, least: float, most: float, start: int, end: int) -> None:
        rough = max((most - least) / 8, 1)
        power = 10 ** floor(log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        first = floor(least / step)
        self.ticks = [n * step for n in range(first, max(ceil(most / step), first + 1) + 1)]
        self._start, self._scale = start, (end - start) / (self.ticks[-1] - self.ticks[0])

    def __call__(self, value: float) -> str:
        return f"{self._start + (value - self.ticks[0]) * self._scale:.1f}"


def _svg(lines: Sequence[Line], title: str) -> str:
    points = [point for line in lines for point in line.points]
    heights = [0, *(value for point in points for value in (point.won, *(point.interval or ())))]
    x = _Axis(0, points[-1].hands, _LEFT, _RIGHT)
    y = _Axis(min(heights), max(heights), _BOTTOM, _TOP)
    height = _BOTTOM + 60 + _LEGEND_ROW * len(lines)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" font-size="12" role="img">',
        f"<title>{_plain(title)}</title>",
        f'<rect width="{_WIDTH}" height="{height}" fill="white"/>',
        f'<text x="{_LEFT}" y="24" font-size="15" font-weight="bold">{_plain(title)}</text>',
        f'<text x="{_LEFT}" y="43" fill="#555">Big blinds won, with all-in pots shared by equity. '
        "The shade is the 95% interval.</text>",
        *_grid(x, y),
    ]
    for row, (line, colour) in enumerate(zip(lines, cycle(_COLOURS))):
        band = [(point.hands, point.interval) for point in line.points if point.interval]
        outline = [(hands, low) for hands, (low, _) in band]
        outline += [(hands, high) for hands, (_, high) in reversed(band)]
        path = [(0, 0.0), *((point.hands, point.won) for point in line.points)]
        shade, stroke = (" ".join(f"{x(a)},{y(b)}" for a, b in each) for each in (outline, path))
        legend = _BOTTOM + 60 + _LEGEND_ROW * row
        parts += [
            f'<polygon points="{shade}" fill="{colour}" fill-opacity="0.15"/>',
            f'<polyline points="{stroke}" fill="none" stroke="{colour}" stroke-width="1.5"/>',
            f'<rect x="{_LEFT}" y="{legend - 6}" width="18" height="4" fill="{colour}"/>',
            f'<text x="{_LEFT + 26}" y="{legend}">{_plain(line.name)}</text>',
        ]
    return "\n".join([*parts, "</svg>", ""])


def _grid(x: _Axis, y: _Axis) -> list[str]:
    parts = [f'<text x="{_RIGHT}" y="{_BOTTOM + 38}" text-anchor="end" fill="#555">Hands</text>']
    for tick in y.ticks:
        colour = "#e2e2e2" if tick else "#777"
        parts += [
            f'<path d="M{_LEFT} {y(tick)}H{_RIGHT}" stroke="{colour}"/>',
            f'<text x="{_LEFT - 8}" y="{y(tick)}" dy="4" text-anchor="end">{tick:,}</text>',
        ]
    for tick in x.ticks:
        parts.append(f'<text x="{x(tick)}" y="{_BOTTOM + 20}" text-anchor="middle">{tick:,}</text>')
    return parts


def _plain(text: str) -> str:
    return escape("".join(filter(str.isprintable, text)))
