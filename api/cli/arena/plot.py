"""Winnings over time, for `--plot`."""

from functools import partial

from api.text.plot import Line, line_chart
from holdem.arena.comparison import Comparison
from holdem.arena.results import Results
from holdem.arena.score import MILLS

_chart = partial(
    line_chart, x_title="Hands", y_title="Big blinds won, adjusted, and the 95% interval"
)


def plot_match(results: Results, title: str) -> str:
    seats, unit = len(results.scores), MILLS * results.match.stakes.big_blind
    lines = []
    for score, curve in zip(results.scores, results.curves, strict=True):
        points, band = [], []
        for sums in curve.points:
            hands, won = sums.deals * seats, sums.total / unit
            points.append((hands, won))
            if (margin := sums.margin) is not None:
                band.append((hands, won - margin / unit, won + margin / unit))
        lines.append(Line(f"{score.player}: {score.adjusted_win_rate:+.1f} bb/100", points, band))
    return _chart(title, lines)


def plot_comparison(comparison: Comparison, title: str) -> str:
    seats, unit = len(comparison.match.players), MILLS * comparison.match.stakes.big_blind
    points, band = [], []
    for sums in comparison.curve.points:
        each, (low, high) = sums.deals * seats, comparison.interval_at(sums)
        hands = each * len(comparison.results)
        points.append((hands, sums.total / unit))
        band.append((hands, low * each / 100, high * each / 100))
    new, old = (score.player for score in comparison.rivals)
    name = f"The lead of {new} over {old}: {comparison.difference:+.1f} bb/100"
    return _chart(title, [Line(name, points, band)])
