"""`python -m holdem.solver.blueprint.training` makes the trained tables again."""

import multiprocessing
from pathlib import Path

import click

from holdem.solver.blueprint.situations import Game
from holdem.solver.blueprint.tables import FOLDER
from holdem.solver.blueprint.training.course import Course

# The longest comes first, and has a core to itself while the others share the second.
EPOCHS = {
    Game(heads_up=False, fixed_limit=False): 200,
    Game(heads_up=True, fixed_limit=False): 120,
    Game(heads_up=False, fixed_limit=True): 40,
    Game(heads_up=True, fixed_limit=True): 80,
}
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(context_settings={"show_default": True})
@click.option("--seed", type=click.IntRange(0), default=1)
@click.option(
    "--share", type=click.FloatRange(0, min_open=True), default=1.0, help="Of the usual length."
)
@click.option("--checkpoints", type=_FOLDER, default=".training", help="To go on from, if stopped.")
@click.option("--out", type=_FOLDER, default=FOLDER, show_default="those that the bots play by")
def main(seed: int, share: float, checkpoints: Path, out: Path) -> None:
    """Train the blueprints of the expert and the shark."""
    courses = [
        Course(game, max(round(share * epochs), 1), seed, checkpoints, out)
        for game, epochs in EPOCHS.items()
    ]
    click.echo("Dealing the boards", err=True)
    courses[0].cards()
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        for name in pool.imap_unordered(Course.complete, courses):
            click.echo(f"Wrote {name}", err=True)


if __name__ == "__main__":
    main()
