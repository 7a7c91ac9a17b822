"""Long computations that a request asks for, done one at a time by a child process."""

from collections.abc import Callable
from typing import TypeVar

from api.errors import Unavailable
from api.play.child import Child
from api.play.lines import Line

T = TypeVar("T")

# Half of the room is kept for players, who also go first.
MOST_WAITING = 64


class Calculator:
    def __init__(self) -> None:
        self._line, self._child = Line(), Child()

    def run(self, work: Callable[[], T], for_player: bool, is_wanted: Callable[[], bool]) -> T:
        """`work` has to survive pickling. It is dropped unless it `is_wanted` at its turn."""
        if len(self._line) >= (MOST_WAITING if for_player else MOST_WAITING // 2):
            raise Unavailable("Too many calculations are waiting. Try again shortly.")
        with self._line.turn(rank=0 if for_player else 1):
            if not is_wanted():
                raise Unavailable("The connection was closed, so nothing was calculated.")
            return self._child.run(work)

    def close(self) -> None:
        self._child.close()
