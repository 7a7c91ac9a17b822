"""First-in, first-out queues for requests. One that waits here holds no connection."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf

from api.errors import TryLater, Unavailable
from api.store.database import DB_TIMEOUT_SECONDS

_MAX_REST_SECONDS = 0.03


class Queue:
    """Serves `at_once` at a time, in order of arrival."""

    def __init__(self, timeout: float | None = DB_TIMEOUT_SECONDS, at_once: int = 1) -> None:
        self._timeout, self._at_once = timeout, at_once
        self._tickets: list[threading.Event] = []  # those being served come first
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._tickets)

    @contextmanager
    def slot(self) -> Iterator[None]:
        called = threading.Event()
        with self._lock:
            self._tickets.append(called)
            self._call_next()
        try:
            if not called.wait(self._timeout):
                raise Unavailable("The server is too busy to get to this. Try again shortly.")
            yield
        finally:
            with self._lock:
                self._tickets.remove(called)
                self._call_next()

    def _call_next(self) -> None:
        for ticket in self._tickets[: self._at_once]:
            ticket.set()


class Queues:
    """A queue for each key, such as a table or a caller, with room for `most`.

    One that is longer than `flood` pauses after each request, to leave CPU for other callers.
    """

    def __init__(
        self,
        most: int,
        refusal: Callable[[], TryLater],
        flood: float = inf,
        timeout: float | None = DB_TIMEOUT_SECONDS,
    ) -> None:
        self._most, self._refusal, self._flood, self._timeout = most, refusal, flood, timeout
        self._queues: dict[Hashable, Queue] = {}
        self._lengths = Counter[Hashable]()
        self._lock = threading.Lock()

    def __len__(self) -> int:
        with self._lock:
            return self._lengths.total()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._queues

    def require_room(self, key: Hashable) -> None:
        if self._lengths[key] >= self._most:
            raise self._refusal()

    @contextmanager
    def slot(self, key: Hashable) -> Iterator[None]:
        with self._lock:
            self.require_room(key)
            self._lengths[key] += 1
            queue = self._queues.setdefault(key, Queue(self._timeout))
        try:
            with queue.slot():
                started = time.perf_counter()
                yield
                if len(queue) > self._flood:
                    time.sleep(min(2 * (time.perf_counter() - started), _MAX_REST_SECONDS))
        finally:
            with self._lock:
                self._lengths[key] -= 1
                if not self._lengths[key]:
                    del self._lengths[key], self._queues[key]
