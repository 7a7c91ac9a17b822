"""How strong the expert and the shark are: `python -m tests.bench.strength --help`."""

import json
from math import sqrt
from multiprocessing import Pool, cpu_count
from statistics import mean, stdev

import click

from holdem.arena.entrants import StatefulEntrant, StatelessEntrant
from holdem.arena.match import Match
from holdem.hand.structures import Stakes
from tests.holdem.bots.attackers.best_response import BestResponse
from tests.holdem.bots.attackers.gears import Gears
from tests.holdem.bots.attackers.script import SOUND, Script, tune
from tests.holdem.bots.luck import win_rate
from tests.holdem.bots.recorded import agreement
from tests.holdem.bots.trials import TAG, sit_and_go


@click.group(context_settings={"show_default": True})
def main():
    """What `holdem simulate` can't measure, or would need more hands for."""


seed = click.option("--seed", default=1)
hands = click.option("--hands", default=2000)
workers = click.option("--workers", default=cpu_count())
knobs = click.option("--knobs", type=click.File(), help="As `tune` printed them.")


@main.command()
@click.argument("players", nargs=-1, required=True)
@click.option("--structure", default="no_limit")
@click.option("--big-blinds", default=100)
@hands
@seed
@workers
def match(players, structure, big_blinds, hands, seed, workers):
    """What the first player wins."""
    _play(Match(players, hands, seed, Stakes(structure), big_blinds), workers)


def _play(match, workers):
    with Pool(workers) as pool:
        click.echo("{:+.0f} ± {:.0f} bb/100".format(*win_rate(match, pool.imap)))


@main.command("tune")
@click.option("--against", default="expert")
@click.option("--rounds", default=8, help="Each is 16,000 hands.")
@seed
@workers
def tune_script(against, rounds, seed, workers):
    """Tune the script, and print its knobs."""
    with Pool(workers) as pool:
        click.echo(json.dumps(tune(against, rounds, 20, seed, pool.map), indent=2))


@main.command()
@click.argument(
    "attacker", type=click.Choice(["script", "best_response", "late_best_response", "gears"])
)
@click.option("--against", default="expert")
@knobs
@hands
@seed
@workers
def attack(attacker, against, knobs, hands, seed, workers):
    """What an attacker wins, heads-up."""
    script = Script(json.load(knobs) if knobs else SOUND)
    entrant = {
        "script": StatelessEntrant(attacker, script),
        "best_response": StatelessEntrant(attacker, BestResponse()),
        "late_best_response": StatelessEntrant(attacker, BestResponse(script)),
        "gears": StatefulEntrant(attacker, Gears),
    }[attacker]
    _play(Match((entrant, against), hands, seed), workers)


@main.command("sit-and-gos")
@click.option("--count", default=300)
@seed
@workers
def sit_and_gos(count, seed, workers):
    """The return on the buy-in of three experts, among six tight aggressive players."""
    games = [(["expert"] * 3 + [TAG] * 6, seed * 1_000_000 + n) for n in range(count)]
    with Pool(workers) as pool:
        returns = [prizes["expert"] / 3 - 1 for prizes in pool.starmap(sit_and_go, games, 1)]
    click.echo(f"{mean(returns):+.0%} ± {1.96 * stdev(returns) / sqrt(count):.0%}")


@main.command()
def pluribus():
    """The expert's choices before the flop, beside those in the recorded hands."""
    counts = agreement()
    click.echo(f"The same kind of move: {counts['same'] / counts['all']:.1%}")
    click.echo(f"Of those not folded: {counts['same, played'] / counts['played']:.1%}")
    for seat in (2, 3, 4, 5, 0):
        ours, theirs = (counts[who, seat] / counts["first in", seat] for who in ("ours", "theirs"))
        click.echo(f"First-in raises from seat {seat}: {ours:.1%} against {theirs:.1%}")


if __name__ == "__main__":
    main()
