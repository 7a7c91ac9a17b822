"""`holdem simulate`: plays a match on all cores, and prints how each player did."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from api.cli.arena.options import PLAYERS, count_option, match_options
from api.cli.arena.output import chart, heading, progress, show_logs, span
from api.cli.local import LocalCommand, written
from api.text.layout import columns, percent
from api.text.plot import Line
from holdem.arena.options import MAX_HANDS, SIMULATED_HANDS, MatchOptions
from holdem.arena.results import Results
from holdem.arena.score import MILLS, Score

MIXED_TABLE = (
    "tight_aggressive",
    "tight_passive",
    "loose_aggressive",
    "loose_passive",
    "tight_aggressive",
    "loose_passive",
)


@click.command(cls=LocalCommand, epilog=PLAYERS)
@click.argument("players", nargs=-1)
@count_option(
    "--hands",
    MAX_HANDS,
    SIMULATED_HANDS,
    "Rounded up, so that everyone plays each deal from every seat.",
)
@click.option(
    "--history",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write every hand as PHH, with all cards face up.",
)
@match_options
def simulate(
    players: tuple[str, ...],
    hands: int,
    history: Path | None,
    workers: int,
    plot: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Play bots against each other: yours, or ours.

    Name 2 to 10 PLAYERS, or none for a mixed table of six.
    """
    match = MatchOptions(**options).match(players or MIXED_TABLE, hands)
    results, hands = Results(match), match.deals * len(match.players)
    title = heading(hands, match)
    with written(plot) as picture:
        with (
            written(history) as file,
            progress(hands, lambda: _so_far(results)) as on_progress,
        ):
            results.play(workers, file, on_progress)
        if as_json:
            click.echo(json.dumps(results.report(), indent=2))
        else:
            click.echo(f"{title}\n\n{_table(results.scores)}")
            show_logs(results.logs)
        if picture:
            picture.write(_plot(results, title))


def _table(scores: Sequence[Score]) -> str:
    rows = [["Player", "VPIP", "PFR", "AF", "bb/100", "95% interval", "Adjusted", "95% interval"]]
    for score in scores:
        factor = score.tally.aggression_factor
        rows.append(
            [
                score.player,
                percent(score.tally.vpip),
                percent(score.tally.pfr),
                "-" if factor is None else f"{factor:.2f}",
                f"{score.win_rate:+.1f}",
                span(score.interval),
                f"{score.adjusted_win_rate:+.1f}",
                span(score.adjusted_interval),
            ]
        )
    return "\n".join(columns(rows))


def _so_far(results: Results) -> str:
    """Of the first player, who is most likely the user's own."""
    if not results.hands:
        return ""
    score = results.scores[0]
    return f"{score.adjusted_win_rate:+.1f} bb/100 ({span(score.adjusted_interval)}) {score.player}"


def _plot(results: Results, title: str) -> str:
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
    return chart(title, lines)
