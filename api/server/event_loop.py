"""Under gevent a worker runs one request at a time, until that one waits. These make it wait."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import gevent
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

from holdem import Refusal

T = TypeVar("T")


def give_way() -> None:
    """Let every request that is ready run first. A sleep of 0 would not look at the sockets."""
    gevent.sleep(1e-6)


def in_thread(work: Callable[[], T]) -> T:
    """Do a long computation beside the worker's requests, not in their way."""
    # gevent would print a raised refusal as if it were a crash.
    outcome: T | Refusal = _pool(gevent.get_hub()).apply(wrap_errors(Refusal, work))
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


@cache
def _pool(hub: object) -> ThreadPool:
    return ThreadPool(1, hub)  # more would multiply the memory, and share one core anyway
