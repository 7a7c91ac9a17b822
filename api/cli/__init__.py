"""The `holdem` command, with a file for each subcommand.

Each imports the service only when it runs: `serve` must first let gevent patch Python.
"""

import os

import click

from api.cli.compare import compare
from api.cli.migrate import migrate
from api.cli.openapi import openapi
from api.cli.operator.backup import backup
from api.cli.operator.players import players
from api.cli.operator.prune import prune
from api.cli.operator.tables import tables
from api.cli.play import play
from api.cli.serve import serve
from api.cli.simulate import simulate


@click.group(
    commands=[serve, migrate, players, tables, backup, prune, openapi, simulate, compare, play],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="holdem-api")
def main() -> None:
    """Texas Hold'em as a REST API."""
    # The solver's matrices are small. On a busy machine, threads make them many times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
