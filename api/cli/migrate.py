"""`holdem migrate`"""

import click

from api.cli import database_option
from api.settings import Settings
from api.store.database import connect
from api.store.migrate import migrate as upgrade


@click.command()
@database_option
def migrate(database_url: str | None) -> None:
    """Bring the database up to this release's schema."""
    url = Settings.load(database_url=database_url).database_url
    database = connect(url)
    upgrade(database)
    click.echo(f"The database {database} is up to date.")
