"""`holdem prune`"""

from datetime import timedelta

import click

from api.accounts.pruning import Pruning
from api.cli import database_option
from api.cli.operator.access import counted, opened
from api.store.accounts import files
from api.wall_clock import now


@click.command()
@click.option(
    "--older-than",
    "days",
    metavar="DAYS",
    type=click.IntRange(0, 36_500),
    required=True,
    help="The days since the last thing happened there.",
)
@click.option("--abandoned", is_flag=True, help="Tables and tournaments that are still open, too.")
@click.option("--shrink", is_flag=True, help="Then give the space back to the disk. Play waits.")
@click.option("--dry-run", is_flag=True, help="Say what would go, and change nothing.")
@database_option
def prune(
    days: int, abandoned: bool, shrink: bool, dry_run: bool, database_url: str | None
) -> None:
    """Delete old tables and tournaments that are over, with their hands.

    Players and clubs stay, and their statistics and standings still count those games.
    """
    tables = tournaments = hands = spared = 0
    with opened(database_url) as service:
        pruning = Pruning(service.commands, service.counting, now() - timedelta(days=days))
        for old in pruning.find():
            if not (old.is_over or abandoned):
                spared += 1
                continue
            if not dry_run:
                pruning.delete(old)
            tables += len(old.table_ids)
            tournaments += bool(old.tournament_id)
            hands += old.hands
        click.echo(
            f"{'Would delete' if dry_run else 'Deleted'} {counted(tables, 'table')} and "
            f"{counted(tournaments, 'tournament')}, with {counted(hands, 'hand')}."
        )
        if spared:
            click.echo(f"As old, but still open: {spared:,}. --abandoned deletes those too.")
        if not dry_run:
            pruning.delete_leftovers()
            if shrink:
                files.shrink(service.database)
