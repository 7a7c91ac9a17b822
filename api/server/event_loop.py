"""A worker serves its requests on one gevent loop, so each runs until it waits for something."""

import threading
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

import gevent

SLICE_SECONDS = 0.0003

T = TypeVar("T")

_pausing = threading.Lock()
_last_request = 0.0


def give_way() -> None:
    """Let every request that is ready run first. A sleep of 0 would not look at the sockets."""
    gevent.sleep(1e-6)


def note_request() -> None:
    global _last_request
    _last_request = time.perf_counter()


def rest_after(seconds: float) -> None:
    """For work that nobody waits for: it takes a fifth of the time at most, while requests come.

    It rests a little anyway, since another process may be waiting for the database.
    """
    time.sleep(seconds / 4)
    if time.perf_counter() - _last_request < 2 * seconds:
        time.sleep(4 * min(seconds, 0.1))


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with pauses that keep a long loop over them from holding up other requests.

    All paced loops share one slice a turn of the event loop, so many are no worse than one.
    """
    pause_at = time.perf_counter() + SLICE_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > pause_at:
            with _pausing:
                give_way()
            pause_at = time.perf_counter() + SLICE_SECONDS
