"""What the subcommands share."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from api.errors import StartupError
from api.settings import Settings

database_option = click.option(
    "--database",
    "database_url",
    metavar="URL",
    help=f"A sqlite:/// or postgresql:// URL.  [default: {Settings.database_url}]",
)


@contextmanager
def errors_in_one_line() -> Iterator[None]:
    try:
        yield
    except StartupError as error:
        raise click.ClickException(str(error)) from None
