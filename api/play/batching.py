"""Batches requests that are ready at the same moment into one trip to the database.

A trip costs about the same for one request as for twenty. No request waits for a batch to fill,
so an idle server answers as quickly as it would without this.
"""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from api.errors import Unavailable

Q = TypeVar("Q")
A = TypeVar("A")


class _Batch(Generic[Q, A]):
    def __init__(self) -> None:
        self.items: list[Q] = []
        self.results: Sequence[A] | None = None
        self.failure: Exception | None = None
        self.is_done = threading.Event()


class Batcher(Generic[Q, A]):
    """The first caller runs the whole batch, after the last has joined. So no answer is stale."""

    def __init__(self, run_batch: Callable[[list[Q]], Sequence[A]], most: int) -> None:
        self._run_batch, self._most = run_batch, most
        self._gathering: _Batch[Q, A] | None = None
        self._lock = threading.Lock()

    def submit(self, item: Q) -> A:
        with self._lock:
            if self._gathering is None or len(self._gathering.items) == self._most:
                self._gathering = _Batch()
            batch, place = self._gathering, len(self._gathering.items)
            batch.items.append(item)
        if place == 0:
            self._lead(batch)
        else:
            batch.is_done.wait()
        if batch.results is None:
            raise batch.failure or Unavailable("The database did not answer in time. Try again.")
        return batch.results[place]

    def _lead(self, batch: _Batch[Q, A]) -> None:
        try:
            try:
                time.sleep(0)  # whoever else is ready runs now, and may join
            finally:
                with self._lock:
                    if self._gathering is batch:
                        self._gathering = None
            batch.results = self._run_batch(batch.items)
        except Exception as error:
            batch.failure = error
        finally:
            batch.is_done.set()
