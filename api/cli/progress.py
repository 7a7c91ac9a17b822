"""A progress bar, for the commands that take a while."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

_BAR_COLUMNS = 30  # with the count, the time left and the gaps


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
