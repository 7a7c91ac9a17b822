"""`holdem backup`"""

from pathlib import Path

import click

from api.cli import database_option
from api.cli.operator.access import opened
from api.store.accounts.files import back_up


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def backup(file: Path, database_url: str | None) -> None:
    """Copy the database to a new FILE, during play if need be.

    From SQLite that is a database to serve, and from PostgreSQL an archive for pg_restore.
    """
    with opened(database_url, any_schema=True) as service:
        back_up(service.database, file)
    click.echo(f"Wrote {click.format_filename(file)}, of {file.stat().st_size:,} bytes.")
