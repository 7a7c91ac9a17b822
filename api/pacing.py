"""Pauses for long work that has to stay in the worker, because it needs the database.

Under gevent a request or task runs until it waits for something, and blocks all others until then.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import gevent

SLICE_SECONDS = 0.0003  # less CPU than any request takes

T = TypeVar("T")

_pausing = threading.Lock()


def yield_to_others() -> None:
    """Let other greenlets run: those that are ready, and then those whose sockets have data."""
    gevent.sleep(0)  # this alone would not look at the sockets
    gevent.sleep(1e-6)


def yielding(items: Iterable[T]) -> Iterator[T]:
    """The items, with pauses that keep a long loop over them from holding up other requests.

    All such loops share one time slice per pass of the event loop, so many are no worse than one.
    """
    pause_at = time.perf_counter() + SLICE_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > pause_at:
            with _pausing:
                yield_to_others()
            pause_at = time.perf_counter() + SLICE_SECONDS


def throttle(seconds: float, is_due: bool = False) -> None:
    """Pause after `seconds` of background work, so it takes at most a fifth of a busy worker.

    Work that `is_due` resumes once the worker is idle. Other work pauses a little even then,
    since another process may be waiting for the database.
    """
    rested_at = time.perf_counter() + 4 * min(seconds, 0.1)
    if is_due:
        while _others_run_in(0.001) and time.perf_counter() < rested_at:
            pass
    elif _others_run_in(seconds / 4):
        time.sleep(max(rested_at - time.perf_counter(), 0))


def _others_run_in(seconds: float) -> bool:
    used = time.process_time()
    time.sleep(seconds)
    return time.process_time() - used > SLICE_SECONDS
