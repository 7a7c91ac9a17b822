"""`holdem simulate`: plays a match on all cores, and prints how each player did."""

import json
from pathlib import Path
from typing import Any

import click

from api.cli.arena import text
from api.cli.arena.options import PLAYERS, ArenaCommand, count_option, match_options, written
from api.cli.arena.plot import plot_match
from holdem.arena.options import MAX_HANDS, SIMULATED_HANDS, MatchOptions
from holdem.arena.reports import match_report
from holdem.arena.results import Results

MIXED_TABLE = (
    "tight_aggressive",
    "tight_passive",
    "loose_aggressive",
    "loose_passive",
    "tight_aggressive",
    "loose_passive",
)


@click.command(cls=ArenaCommand, epilog=PLAYERS)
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
    heading = text.heading(hands, match)
    with written(plot) as picture:
        with (
            written(history) as file,
            text.progress(hands, lambda: text.running_score(results)) as on_progress,
        ):
            results.play(workers, file, on_progress)
        if as_json:
            click.echo(json.dumps(match_report(results), indent=2))
        else:
            click.echo(f"{heading}\n\n{text.score_table(results.scores)}")
            text.show_logs(results.logs)
        if picture:
            picture.write(plot_match(results, heading))
