"""Long computations that a request asks for, done one at a time by a child process."""

from collections.abc import Callable
from typing import TypeVar

from api.errors import Unavailable
from api.jobs.child import Child
from api.play.queues import Queue

T = TypeVar("T")

# Half of the room is kept for players, who also go first.
MOST_WAITING = 64
MOST_SOLUTIONS, SOLUTION_TIMEOUT_SECONDS = 8, 60


class Calculator:
    def __init__(self) -> None:
        self._line, self._child = Queue(), Child()
        # A solution takes seconds, so it has another process, and nothing else waits behind it.
        self._slow_line, self._slow_child = Queue(SOLUTION_TIMEOUT_SECONDS), Child()

    def run(self, work: Callable[[], T], for_player: bool, is_wanted: Callable[[], bool]) -> T:
        """`work` has to survive pickling. It is dropped unless it `is_wanted` at its turn."""
        if len(self._line) >= (MOST_WAITING if for_player else MOST_WAITING // 2):
            raise Unavailable("Too many calculations are waiting. Try again shortly.")
        with self._line.turn(rank=0 if for_player else 1):
            return _if_wanted(self._child, work, is_wanted)

    def solve(self, work: Callable[[], T], is_wanted: Callable[[], bool]) -> T:
        """As `run`, for work that takes seconds."""
        if len(self._slow_line) >= MOST_SOLUTIONS:
            raise Unavailable("Too many solutions are waiting. Try again shortly.", 10)
        with self._slow_line.turn():
            return _if_wanted(self._slow_child, work, is_wanted)

    def close(self) -> None:
        self._child.close()
        self._slow_child.interrupt()
        with self._slow_line.turn(rank=-1):
            self._slow_child.close()


def _if_wanted(child: Child, work: Callable[[], T], is_wanted: Callable[[], bool]) -> T:
    if not is_wanted():
        raise Unavailable("The connection was closed, so nothing was calculated.")
    return child.run(work)
