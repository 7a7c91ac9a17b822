"""Long computations, done one at a time by a process of low priority.

In a thread they would take turns with the worker's requests for Python's one lock. The process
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
from api.play.lines import Line

T = TypeVar("T")

# Half of the room is kept for players, who also go first.
MOST_WAITING = 64


class Calculator:
    def __init__(self) -> None:
        self._line = Line()
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, work: Callable[[], T], for_player: bool, is_wanted: Callable[[], bool]) -> T:
        """`work` has to survive pickling. It is dropped unless it `is_wanted` at its turn."""
        if len(self._line) >= (MOST_WAITING if for_player else MOST_WAITING // 2):
            raise Unavailable("Too many calculations are waiting. Try again shortly.")
        with self._line.turn(rank=0 if for_player else 1):
            if not is_wanted():
                raise Unavailable("The connection was closed, so nothing was calculated.")
            outcome = self._ask(work)
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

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
        assert self._process.stdin
        assert self._process.stdout
        try:
            self._process.stdin.write(pickle.dumps(work))
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except BaseException as error:
            self.close()  # or its late answer would go to the next request
            if isinstance(error, OSError | EOFError):
                raise Unavailable("The calculation was cut short. Try again.") from error
            raise


def _start() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "api.play.calculating"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
    )
