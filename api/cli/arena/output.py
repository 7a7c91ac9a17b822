"""The parts of their output that the commands have in common."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import click

from api.cli.local import progress_bar
from api.text.plot import line_chart
from holdem.arena.faults import BotLog
from holdem.arena.match import Match
from holdem.arena.results import OnProgress, Progress
from holdem.arena.score import Interval

chart = partial(
    line_chart, x_title="Hands", y_title="Big blinds won, adjusted, and the 95% interval"
)


def heading(hands: int, match: Match) -> str:
    depth = f"{match.big_blinds:,} big blinds deep"
    return f"{hands:,} hands of {match.stakes}, {depth}, seed {match.seed}"


def span(interval: Interval | None) -> str:
    return "{:+.1f} to {:+.1f}".format(*interval) if interval else "too few hands"


def show_logs(logs: Sequence[BotLog]) -> None:
    """The times go to standard error, so that a seed always prints the same."""
    for each in logs:
        if counts := [f"{count:,} {kind}" for kind, count in each.faults.items() if count]:
            click.echo(f"\nFaults of {each.player}: {', '.join(counts)}. The first:")
            click.echo(f"  {each.first_fault}")
    means = [
        f"{each.player} {_milliseconds(1000 * each.seconds / each.decisions)}"
        for each in logs
        if each.decisions
    ]
    if means:
        click.echo(f"\nTime for a decision: {', '.join(means)}", err=True)


def _milliseconds(count: float) -> str:
    return f"{count:,.0f} ms" if count >= 100 else f"{count:.3f} ms"


@contextmanager
def progress(most_hands: int, estimate: Callable[[], str]) -> Iterator[OnProgress]:
    faults = 0
    with progress_bar(most_hands) as advance:

        def on_progress(made: Progress) -> None:
            nonlocal faults
            faults += made.faults
            advance(made.hands, (f"faults: {faults:,}  " if faults else "") + estimate())

        yield on_progress
