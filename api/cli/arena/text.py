"""Results in words and columns."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from api.cli.progress import progress_bar
from api.text.layout import columns, percent
from holdem.arena.comparison import Comparison
from holdem.arena.faults import BotLog
from holdem.arena.match import Match
from holdem.arena.results import OnProgress, Progress, Results
from holdem.arena.score import Interval, Score


def heading(hands: int, match: Match) -> str:
    depth = f"{match.big_blinds:,} big blinds deep"
    return f"{hands:,} hands of {match.stakes}, {depth}, seed {match.seed}"


def span(interval: Interval | None) -> str:
    return "{:+.1f} to {:+.1f}".format(*interval) if interval else "too few hands"


def score_table(scores: Sequence[Score]) -> str:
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


def running_score(results: Results) -> str:
    """Of the first player, who is most likely the user's own."""
    if not results.hands:
        return ""
    score = results.scores[0]
    return f"{score.adjusted_win_rate:+.1f} bb/100 ({span(score.adjusted_interval)}) {score.player}"


def running_difference(comparison: Comparison) -> str:
    if not comparison.hands:
        return ""
    return f"{comparison.difference:+.1f} bb/100 ({span(comparison.interval)})"


def verdict(comparison: Comparison) -> str:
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
