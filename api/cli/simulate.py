"""`holdem simulate`: plays a match on all cores, and prints how each player did."""

import json
import secrets
import signal
import sys
from collections.abc import Iterator, Sequence
from typing import Any, get_args

import click

from holdem.errors import InvalidInput
from holdem.hand.structures import Stakes, Structure
from holdem.players import STYLES
from holdem.simulation.entrants import ENTRANTS
from holdem.simulation.match import Match, Session
from holdem.simulation.score import Score, combined

MIXED_TABLE = (*STYLES, "tight_aggressive", "loose_passive")
MAX_HANDS = 100_000_000


class _BadUsage(click.ClickException):
    """What is wrong with an option, without the usage text around it."""

    exit_code = click.UsageError.exit_code


class _OneLineErrors(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise _BadUsage(error.format_message()) from None


@click.command(cls=_OneLineErrors, epilog="\b\nPlayers:\n  " + "\n  ".join(ENTRANTS))
@click.argument("players", nargs=-1)
@click.option(
    "--hands",
    type=click.IntRange(1, MAX_HANDS),
    metavar="N",
    default=20_000,
    show_default=True,
    help="Rounded up, so that everyone plays each deal from every seat.",
)
@click.option(
    "--structure", type=click.Choice(get_args(Structure)), default="no_limit", show_default=True
)
@click.option(
    "--stack",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    default=100,
    show_default=True,
    help="In big blinds, at the start of every hand.",
)
@click.option("--seed", type=int, help="The same seed gives the same result.  [default: drawn]")
@click.option(
    "--workers", type=click.IntRange(1, 1024), metavar="N", help="Processes.  [default: one a core]"
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of a table.")
def simulate(
    players: tuple[str, ...],
    hands: int,
    structure: Structure,
    stack: int,
    seed: int | None,
    workers: int | None,
    as_json: bool,
) -> None:
    """Play computer styles and baselines against each other.

    Name 2 to 10 PLAYERS, or none for a mixed table of six.
    """
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    try:
        match = Match(players or MIXED_TABLE, hands, seed, Stakes(structure), stack)
    except InvalidInput as error:
        raise _BadUsage(str(error)) from None
    scores = combined(_play(match.sessions, workers))
    click.echo(json.dumps(_report(match, scores), indent=2) if as_json else _table(match, scores))


def _play(sessions: Sequence[Session], workers: int | None) -> Iterator[list[Score]]:
    from multiprocessing import cpu_count, get_context

    processes = min(workers or cpu_count(), len(sessions))
    # Ctrl-C reaches every process. Only this one answers it, and leaving the pool ends the rest.
    pool = get_context("spawn").Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    bar = click.progressbar(
        pool.imap_unordered(Session.run, sessions),
        length=len(sessions),
        label="Dealing",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    )
    with pool, bar as results:
        yield from results


def _report(match: Match, scores: Sequence[Score]) -> dict[str, Any]:
    return {
        "hands": scores[0].tally.hands,
        "structure": match.stakes.structure,
        "stack": match.big_blinds,
        "seed": match.seed,
        "players": [
            {
                "player": score.player,
                "vpip": score.tally.vpip,
                "pfr": score.tally.pfr,
                "aggression_factor": score.tally.aggression_factor,
                "bb_per_100": score.win_rate,
                "interval": score.interval,
            }
            for score in scores
        ],
    }


def _table(match: Match, scores: Sequence[Score]) -> str:
    row = "{:<17}{:>7}{:>7}{:>7}{:>10}  {}".format
    lines = [
        f"{scores[0].tally.hands:,} hands of {match.stakes}, "
        f"{match.big_blinds:,} big blinds deep, seed {match.seed}",
        "",
        row("Player", "VPIP", "PFR", "AF", "bb/100", "95% interval"),
    ]
    for score in scores:
        tally, factor = score.tally, score.tally.aggression_factor
        lines.append(
            row(
                score.player,
                "-" if tally.vpip is None else f"{tally.vpip:.1%}",
                "-" if tally.pfr is None else f"{tally.pfr:.1%}",
                "-" if factor is None else f"{factor:.2f}",
                f"{score.win_rate:+.1f}",
                "{:+.1f} to {:+.1f}".format(*score.interval) if score.interval else "too few hands",
            )
        )
    return "\n".join(lines)
