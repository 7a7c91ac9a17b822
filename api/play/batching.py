"""Requests that are ready at the same moment make one trip to the database between them.

Most of what a trip costs is the same for one request as for twenty. Nobody waits for company, so
an idle server answers as quickly as it would without this.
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
        self.questions: list[Q] = []
        self.answers: Sequence[A] | None = None
        self.failure: Exception | None = None
        self.is_back = threading.Event()


class Batcher(Generic[Q, A]):
    """The first to ask makes the trip, once the last has asked. So no answer is stale."""

    def __init__(self, answer_all: Callable[[list[Q]], Sequence[A]], most: int) -> None:
        self._answer_all, self._most = answer_all, most
        self._gathering: _Batch[Q, A] | None = None
        self._lock = threading.Lock()

    def ask(self, question: Q) -> A:
        with self._lock:
            if self._gathering is None or len(self._gathering.questions) == self._most:
                self._gathering = _Batch()
            party, place = self._gathering, len(self._gathering.questions)
            party.questions.append(question)
        if place == 0:
            self._lead(party)
        else:
            party.is_back.wait()
        if party.answers is None:
            raise party.failure or Unavailable("The database did not answer in time. Try again.")
        return party.answers[place]

    def _lead(self, party: _Batch[Q, A]) -> None:
        try:
            try:
                time.sleep(0)  # whoever else is ready runs now, and may join
            finally:
                with self._lock:
                    if self._gathering is party:
                        self._gathering = None
            party.answers = self._answer_all(party.questions)
        except Exception as error:
            party.failure = error
        finally:
            party.is_back.set()
