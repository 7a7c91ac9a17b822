"""`holdem tables`"""

import click

from api.accounts import closing
from api.cli import database_option
from api.cli.operator.access import an_id, opened
from api.store import tournaments
from api.store.accounts.pruning import TABLES, made_before
from api.store.codec import DECODE_ERRORS
from api.store.tables import load
from api.text.layout import columns
from api.wall_clock import now
from holdem.table.dealer import Dealer

_HEADINGS = ["Id", "Status", "Visibility", "People", "Hands", "Host", "Tournament", "Name"]


@click.group()
def tables() -> None:
    """List and close tables."""


@tables.command("list")
@click.option("--all", "closed_too", is_flag=True, help="Closed tables too.")
@database_option
def list_tables(closed_too: bool, database_url: str | None) -> None:
    """List the open tables, private ones included, the oldest first."""
    rows = [_HEADINGS]
    with opened(database_url) as service:
        for table_id in made_before(service.database, TABLES, now()):
            try:
                with service.database.read() as connection:
                    saved = load(connection, table_id)
            except DECODE_ERRORS:
                rows.append([table_id, "damaged", *["-"] * (len(_HEADINGS) - 2)])
                continue
            if saved and (closed_too or not saved.table.closed_reason):
                rows.append(_row(saved.table))
    click.echo("\n".join(columns(rows)))


@tables.command()
@click.argument("game_id", metavar="ID", type=an_id)
@database_option
def close(game_id: str, database_url: str | None) -> None:
    """Close a table now. In a live hand, each player checks or folds in turn.

    A tournament's id cancels it, and closes all of its tables.
    """
    with opened(database_url) as service:
        with service.database.read() as connection:
            saved, held = load(connection, game_id), tournaments.load(connection, game_id)
        if held:
            closing.cancel_tournament(service.commands, game_id)
            click.echo(f"Tournament {game_id} is over, and its tables are closed.")
        elif not saved:
            raise click.ClickException(f"There is no table {game_id}. See `holdem tables list`.")
        elif tournament_id := saved.table.belongs_to():
            raise click.ClickException(
                "This table is part of a tournament, which can't go on without it. "
                f"To cancel that: holdem tables close {tournament_id}"
            )
        else:
            closing.close_table(service.commands, game_id)
            click.echo(f"Table {game_id} is closed.")


def _row(table: Dealer) -> list[str]:
    return [
        table.id,
        "closed" if table.closed_reason else "paused" if table.paused else "open",
        table.settings.visibility,
        str(len(table.seating.people)),
        str(table.hands_dealt),
        table.host_id,
        table.belongs_to() or "-",
        table.settings.name,
    ]
