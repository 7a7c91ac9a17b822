"""The `holdem` command, with a file for each subcommand.

Only the one that runs is imported: `serve` must let gevent patch Python before much is loaded.
"""

import io
import os
import sys
from pkgutil import resolve_name
from typing import Any

import click

from api.errors import StartupError
from api.settings import Settings

COMMANDS = {
    "serve": "serve",
    "migrate": "migrate",
    "openapi": "openapi",
    "players": "operator.players",
    "tables": "operator.tables",
    "backup": "operator.backup",
    "prune": "operator.prune",
    "simulate": "arena.simulate",
    "compare": "arena.compare",
    "review": "review",
    "play": "live.play",
    "solve": "solve",
}

# The solver's matrices are small. On a busy machine, threads make them many times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

database_option = click.option(
    "--database",
    "database_url",
    metavar="URL",
    help=f"A sqlite:/// or postgresql:// URL.  [default: {Settings.database_url}]",
)


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return resolve_name(f"api.cli.{COMMANDS[name]}:{name}") if name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except StartupError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="holdem-api")
def main() -> None:
    """Texas Hold'em as a REST API."""
    # On Windows a pipe is in cp1252 or the like, and a name or a path can have any character.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
