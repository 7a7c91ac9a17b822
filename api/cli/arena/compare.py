"""`holdem compare`: plays two bots on the same deals, until it knows which is better."""

import json
from pathlib import Path
from typing import Any

import click

from api.cli.arena import text
from api.cli.arena.options import PLAYERS, ArenaCommand, count_option, match_options, written
from api.cli.arena.plot import plot_comparison
from holdem.arena.comparison import Comparison
from holdem.arena.options import COMPARED_HANDS, MAX_HANDS, MatchOptions
from holdem.arena.reports import comparison_report


@click.command(cls=ArenaCommand, epilog=PLAYERS)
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
        with text.progress(hands, lambda: text.running_difference(comparison)) as on_progress:
            comparison.play(workers, on_progress)
        heading = text.heading(comparison.hands, comparison.match)
        if as_json:
            click.echo(json.dumps(comparison_report(comparison), indent=2))
        else:
            click.echo(f"{heading}\n\n{text.verdict(comparison)}")
            text.show_logs([each for results in comparison.results for each in results.logs])
        if picture:
            picture.write(plot_comparison(comparison, heading))
