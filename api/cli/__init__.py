"""The `holdem` command, with a file for each subcommand."""

from api.cli.main import main

__all__ = ["main"]
