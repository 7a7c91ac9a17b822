"""`holdem compare`: plays two bots on the same deals, until it knows which is better."""

import json
from pathlib import Path
from typing import Any

import click

from api.cli.arena.options import PLAYERS, count_option, match_options
from api.cli.arena.output import chart, heading, progress, show_logs, span
from api.cli.local import LocalCommand, written
from api.text.plot import Line
from holdem.arena.comparison import Comparison
from holdem.arena.options import COMPARED_HANDS, MAX_HANDS, MatchOptions
from holdem.arena.score import MILLS


@click.command(cls=LocalCommand, epilog=PLAYERS)
@click.argument("new")
@click.argument("old")
@click.option(
    "--against",
    multiple=True,
    metavar="PLAYER",
    help="An opponent for both. Repeat it for a larger table.  [default: each other]",
)
@count_option("--hands", MAX_HANDS, COMPARED_HANDS, "The most to play, in all.")
@match_options
def compare(
    new: str,
    old: str,
    against: tuple[str, ...],
    hands: int,
    workers: int,
    plot: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Find out whether the bot NEW is better than OLD.

    It stops as soon as it knows.
    """
    comparison = Comparison(MatchOptions(**options).matches_to_compare(new, old, against, hands))
    with written(plot) as picture:
        with progress(hands, lambda: _so_far(comparison)) as on_progress:
            comparison.play(workers, on_progress)
        title = heading(comparison.hands, comparison.match)
        if as_json:
            click.echo(json.dumps(comparison.report(), indent=2))
        else:
            click.echo(f"{title}\n\n{_verdict(comparison)}")
            show_logs([each for results in comparison.results for each in results.logs])
        if picture:
            picture.write(_plot(comparison, title))


def _verdict(comparison: Comparison) -> str:
    new, old = (score.player for score in comparison.rivals)
    others = ", ".join(score.player for score in comparison.results[0].scores[1:])
    where = f"Against {others}" if len(comparison.results) > 1 else "Head to head"
    sentence = {
        "better": f"Better: {new} beats {old}.",
        "worse": f"Worse: {old} beats {new}.",
        "undecided": f"Undecided: these hands don't tell {new} from {old}.",
    }
    return (
        f"{sentence[comparison.verdict]}\n{where}, the difference is "
        f"{comparison.difference:+.1f} bb/100, with a 95% interval of {span(comparison.interval)}."
    )


def _so_far(comparison: Comparison) -> str:
    if not comparison.hands:
        return ""
    return f"{comparison.difference:+.1f} bb/100 ({span(comparison.interval)})"


def _plot(comparison: Comparison, title: str) -> str:
    seats, unit = len(comparison.match.players), MILLS * comparison.match.stakes.big_blind
    points, band = [], []
    for sums in comparison.curve.points:
        each, (low, high) = sums.deals * seats, comparison.interval_at(sums)
        hands = each * len(comparison.results)
        points.append((hands, sums.total / unit))
        band.append((hands, low * each / 100, high * each / 100))
    new, old = (score.player for score in comparison.rivals)
    name = f"The lead of {new} over {old}: {comparison.difference:+.1f} bb/100"
    return chart(title, [Line(name, points, band)])
