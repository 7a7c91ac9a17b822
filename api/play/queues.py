"""Where requests wait their turn. Waiting here costs nothing, and holds no connection."""

import threading
import time
from bisect import insort
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import inf
from operator import itemgetter

from api.errors import TryLater, Unavailable
from api.store.database import DB_TIMEOUT_SECONDS

_LONGEST_REST_SECONDS = 0.03


class Queue:
    """One at a time: the lowest `rank` first, and within a rank in order of arrival."""

    def __init__(self, patience: float | None = DB_TIMEOUT_SECONDS) -> None:
        self._patience = patience
        self._served: threading.Event | None = None
        self._waiting: list[tuple[int, threading.Event]] = []
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._waiting) + (self._served is not None)

    @contextmanager
    def turn(self, rank: int = 0) -> Iterator[None]:
        called = threading.Event()
        with self._lock:
            insort(self._waiting, (rank, called), key=itemgetter(0))
            self._call_next()
        try:
            if not called.wait(self._patience):
                raise Unavailable("The server is too busy to get to this. Try again shortly.")
            yield
        finally:
            with self._lock:
                if self._served is called:
                    self._served = None
                else:
                    self._waiting.remove((rank, called))
                self._call_next()

    def _call_next(self) -> None:
        if self._served is None and self._waiting:
            _, self._served = self._waiting.pop(0)
            self._served.set()


class Queues:
    """A line for each key, such as a table or a caller, with room for `most`.

    One that is longer than `flood` rests between turns, which leaves the machine to the others.
    """

    def __init__(
        self,
        most: int,
        refusal: Callable[[], TryLater],
        flood: float = inf,
        patience: float = DB_TIMEOUT_SECONDS,
    ) -> None:
        self._most, self._refusal, self._flood, self._patience = most, refusal, flood, patience
        self._lines: dict[Hashable, Queue] = {}
        self._lengths = Counter[Hashable]()
        self._lock = threading.Lock()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._lines

    @contextmanager
    def turn(self, key: Hashable) -> Iterator[None]:
        with self._lock:
            if self._lengths[key] >= self._most:
                raise self._refusal()
            self._lengths[key] += 1
            line = self._lines.setdefault(key, Queue(self._patience))
        try:
            with line.turn():
                started = time.perf_counter()
                yield
                if len(line) > self._flood:
                    time.sleep(min(2 * (time.perf_counter() - started), _LONGEST_REST_SECONDS))
        finally:
            with self._lock:
                self._lengths[key] -= 1
                if not self._lengths[key]:
                    del self._lengths[key], self._lines[key]
