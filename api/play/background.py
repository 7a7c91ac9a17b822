"""Long computations, done in a thread so that the worker's other requests go on meanwhile."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import gevent
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

from holdem import Refusal

T = TypeVar("T")


def in_thread(work: Callable[[], T]) -> T:
    # gevent would print a raised refusal as if it were a crash.
    outcome: T | Refusal = _pool(gevent.get_hub()).apply(wrap_errors(Refusal, work))
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


@cache
def _pool(hub: object) -> ThreadPool:
    return ThreadPool(1, hub)  # more would multiply the memory, and share one core anyway
