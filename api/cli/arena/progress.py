"""One line on a terminal, which says how far a match has got and how it stands."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from holdem.arena.results import News


@contextmanager
def progress(most_hands: int, estimate: Callable[[], str]) -> Iterator[Callable[[News], None]]:
    """Gives the function that hears the news. The line is wiped at the end."""
    if not sys.stderr.isatty():
        yield lambda news: None
        return
    hands = faults = 0

    def hear(news: News) -> None:
        nonlocal hands, faults
        hands, faults = hands + news.hands, faults + news.faults
        parts = [
            f"{hands:,}/{most_hands:,} hands",
            f"faults: {faults:,}" * bool(faults),
            estimate(),
        ]
        _show("  ".join(filter(None, parts)))

    try:
        hear(News(0, 0))
        yield hear
    finally:
        with suppress(OSError):  # the terminal may be what has gone
            _show("")


def _show(line: str) -> None:
    # A line that wraps can't be written over.
    width = (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1
    print(f"\r{line[:width]:<{width}}\r", end="", file=sys.stderr, flush=True)
