"""The `holdem` command. Each subcommand imports what it needs, when it is safe to."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import click

from api.cli.simulate import simulate
from api.errors import StartupError
from api.settings import Settings

_database = click.option(
    "--database",
    "database_url",
    metavar="URL",
    help=f"A sqlite:/// or postgresql:// URL.  [default: {Settings.database_url}]",
)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="holdem-api")
def main() -> None:
    """Texas Hold'em as a REST API."""


@main.command()
@click.option("--host", help=f"The address to listen on.  [default: {Settings.host}]")
@click.option("--port", metavar="N", help=f"0 picks a free one.  [default: {Settings.port}]")
@_database
@click.option("--workers", metavar="N", help=f"Processes.  [default: {Settings.workers}]")
def serve(**flags: str | None) -> None:
    """Migrate the database, then serve the API.

    Every setting has a HOLDEM_* variable too, such as HOLDEM_DATABASE_URL. Flags win.
    """
    gc.disable()  # imports make no garbage worth looking for; `serve` turns it on again

    from gevent import monkey

    monkey.patch_all()  # psycopg only cooperates with gevent if it is imported after this

    from api.server.launch import serve

    with _in_one_line():
        serve(Settings.load(**flags))


@main.command()
@_database
def migrate(database_url: str | None) -> None:
    """Bring the database up to this release's schema."""
    from api.store.database import connect
    from api.store.migrate import migrate

    with _in_one_line():
        database = connect(Settings.load(database_url=database_url).database_url)
        migrate(database)
    click.echo(f"The database {database} is up to date.")


@main.command()
def openapi() -> None:
    """Print the OpenAPI contract as YAML."""
    from api.app import create_app
    from api.contract import as_yaml
    from api.play.service import Service

    click.echo(as_yaml(create_app(Service(Settings()))).encode(), nl=False)


main.add_command(simulate)


@contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except StartupError as error:
        raise click.ClickException(str(error)) from None
