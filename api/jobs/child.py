"""A process of low priority, for work that takes long.

In a thread that work would take turns with the worker's requests for Python's one lock. The process
starts when it is first needed, and ends when its worker does, since its input then closes.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from api.errors import Unavailable

T = TypeVar("T")


class Child:
    """It does one thing at a time, so its callers have to stand in a `Line`."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, work: Callable[[], T]) -> T:
        """`work` has to survive pickling. If the process dies, this raises `Unavailable`."""
        outcome = self._ask(work)
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    def interrupt(self) -> None:
        """Cut short what another thread is running. Only that thread may `close` its pipes."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                pass

    def _ask(self, work: Callable[[], object]) -> object:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = _start()
        questions, answers = self._process.stdin, self._process.stdout
        assert questions
        assert answers
        try:
            questions.write(pickle.dumps(work))
            questions.flush()
            return pickle.load(answers)
        except BaseException as error:
            self.close()  # or its late answer would go to the next request
            if isinstance(error, OSError | EOFError):
                raise Unavailable("The calculation was cut short. Try again.") from error
            raise


def _start() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "api.jobs.calculating"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
    )
