"""A worker serves its requests on one gevent loop, so each runs until it waits for something."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import inf
from typing import TypeVar

import gevent

SLICE_SECONDS = 0.0003
WAITING_SECONDS = 0.1  # a request that has taken longer is waiting for something, as a long poll is

T = TypeVar("T")

_pausing = threading.Lock()
_last_request = 0.0
_in_hand: dict[object, float] = {}  # when each request began, the latest last


def give_way() -> None:
    """Let everything that has been woken run first, and then every request that has come."""
    gevent.sleep(0)  # this alone would not look at the sockets
    gevent.sleep(1e-6)


@contextmanager
def serving() -> Iterator[None]:
    """Around each request, so that background work knows when to hold back."""
    global _last_request
    ticket = object()
    _in_hand[ticket] = _last_request = time.perf_counter()
    try:
        yield
    finally:
        del _in_hand[ticket]


def let_requests_pass(seconds: float) -> None:
    """After work that is due: it goes on as soon as no request is in hand.

    However many come, it keeps a fifth of the time, so that it is late but never stops.
    """
    give_up = time.perf_counter() + 4 * min(seconds, 0.1)
    give_way()
    while _is_busy() and time.perf_counter() < give_up:
        time.sleep(0.001)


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


def _is_busy() -> bool:
    return time.perf_counter() - next(reversed(_in_hand.values()), -inf) < WAITING_SECONDS
