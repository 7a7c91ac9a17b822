"""What the commands that need no database share: their errors, a progress bar and some options."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import click

from holdem.arena.options import MAX_WORKERS
from holdem.arena.signals import exit_when_killed
from holdem.errors import InvalidInput, Refusal

_BAR_COLUMNS = 30  # with the count, the time left and the gaps


class BadUsage(click.ClickException):
    """What is wrong with an option, without the usage text around it."""

    exit_code = click.UsageError.exit_code


class LocalCommand(click.Command):
    """Its errors take one line, and it cleans up when it is killed."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise BadUsage(error.format_message()) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with exit_when_killed():
                return super().invoke(ctx)
        except InvalidInput as error:
            raise BadUsage(str(error)) from None
        except Refusal as error:
            raise click.ClickException(str(error)) from None


@contextmanager
def written(path: Path | None) -> Iterator[TextIO | None]:
    """Open it before the work, so that a bad path does not waste that."""
    if path is None:
        yield None
        return
    try:
        file = path.open("w", encoding="utf-8")
    except OSError as error:
        raise BadUsage(f"Can't write {path}: {error.strerror}.") from None
    try:
        with file:
            yield file
    except OSError as error:  # such as a full disk
        raise click.ClickException(f"Stopped while writing {path}: {error.strerror}.") from None


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int, str], None]]:
    """Gives `advance(steps, status)`. It draws on standard error, if that is a terminal."""
    room = shutil.get_terminal_size().columns - _BAR_COLUMNS  # a line that wraps can't be redrawn
    bar: Any = click.progressbar(
        length=total,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        width=8,
        bar_template="[%(bar)s] %(info)s",
        show_percent=True,
        item_show_func=lambda status: str(status or "")[:room],
        update_min_steps=0,
    )
    with bar:
        yield bar.update


def _svg(ctx: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".svg":
        raise click.BadParameter(f"The plot is an SVG, so name it {path.stem or 'plot'}.svg.")
    return path


def _workers(ctx: click.Context, parameter: click.Parameter, count: int | None) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return count or cores or 1


plot_option = click.option(
    "--plot",
    type=click.Path(path_type=Path),
    metavar="FILE.svg",
    callback=_svg,
    help="Draw the winnings over time.",
)
workers_option = click.option(
    "--workers",
    type=click.IntRange(1, MAX_WORKERS),
    metavar="N",
    callback=_workers,
    help="Processes.  [default: one a core]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON in place of text.")
