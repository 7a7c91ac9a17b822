"""The pool of child processes that does all slow work, so that a worker only serves requests.

It is also where NumPy and the solver load: see `job`.
"""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum
from functools import partial
from pkgutil import resolve_name
from typing import Any, NamedTuple, Protocol, TypeVar

from api.errors import Unavailable
from api.jobs.child import Child
from api.play.queues import Queue, Queues
from api.store.database import DB_TIMEOUT_SECONDS
from holdem import solver

T = TypeVar("T")


class _Quota(NamedTuple):
    niceness: int  # jobs of equal niceness share their processes, and so their caches
    at_once: int
    room: int  # for jobs that wait or run. One owner may take half
    wait_seconds: float | None
    run_seconds: float  # after which the process counts as dead


class Priority(_Quota, Enum):
    """Each has its own places in the pool, so that no job waits for one of another priority.

    When they compete for the CPU, the operating system favours the earlier ones.
    """

    # A computer player's decision.
    BOT_TURN = _Quota(niceness=8, at_once=2, room=1000, wait_seconds=None, run_seconds=60)
    # What a request waits for: advice, a hint, equities.
    HINT = _Quota(niceness=8, at_once=2, room=64, wait_seconds=DB_TIMEOUT_SECONDS, run_seconds=120)
    # The same, if it takes tens of seconds.
    SOLVE = _Quota(niceness=11, at_once=1, room=8, wait_seconds=60, run_seconds=600)
    # What nobody waits for. Send it in parts of a few seconds, since owners take turns.
    BACKGROUND = _Quota(niceness=14, at_once=1, room=1000, wait_seconds=None, run_seconds=600)


class Run(Protocol):
    def __call__(self, work: Callable[[], T], /) -> T: ...


def job(function: str, *arguments: object) -> Callable[[], Any]:
    """A call of "package.module:function", which only the child process will import.

    The worker does load the classes of the arguments and result, so keep those in light modules.
    """
    return partial(_call, function, *arguments)


def _call(function: str, *arguments: object) -> Any:
    return resolve_name(function)(*arguments)


class Pool:
    def __init__(self) -> None:
        self._children: list[Child] = []
        self._slots = {each: Queue(each.wait_seconds, each.at_once) for each in Priority}
        self._owners = {
            each: Queues(each.room // 2, _too_many, timeout=each.wait_seconds) for each in Priority
        }
        self._is_closed = False
        self._lock = threading.Lock()

    def run(
        self, work: Callable[[], T], priority: Priority, owner: Hashable, key: Hashable = None
    ) -> T:
        """Wait for a process, and for what `work` gives there. Both have to survive pickling.

        An owner has one job running at a time, and owners take turns, so one's backlog does not
        hold up another. A job goes, if that process is free, where the last with its `key` went:
        name the hand or the spot, and it finds the caches that those left.
        """
        with self.slot(priority, owner, key) as run:
            return run(work)

    @contextmanager
    def slot(self, priority: Priority, owner: Hashable, key: Hashable = None) -> Iterator[Run]:
        """As `run`, for work that is best prepared, or dropped, once the wait is over."""
        if self.jobs(priority) >= priority.room:
            raise _too_many()
        with self._owners[priority].slot(owner), self._slots[priority].slot():
            child = self._take(priority.niceness, key)
            try:
                yield partial(self._run, child, priority.run_seconds)
            finally:
                child.is_busy = False

    def warm_up(self) -> None:
        """Compile the solver after an install, so that the first hint need not wait for that."""
        if not solver.needs_compiling():
            return
        child = self._take(Priority.BACKGROUND.niceness, key=None)
        with suppress(Unavailable), closing(child):  # a server that only deals needs no solver
            self._run(child, Priority.BACKGROUND.run_seconds, job("holdem.solver.warm_up:warm_up"))
        with self._lock:  # background jobs have to keep to one process, which holds their imports
            self._children.remove(child)

    def jobs(self, priority: Priority) -> int:
        """How many are waiting or running."""
        return len(self._owners[priority])

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for child in self._children:
                if child.is_busy:
                    child.kill()
                else:
                    child.close()

    def _take(self, niceness: int, key: Hashable) -> Child:
        with self._lock:
            free = [c for c in self._children if c.niceness == niceness and not c.is_busy]
            if not free:
                free.append(Child(niceness))
                self._children += free
            child = next((each for each in free if key in each.keys), free[0])
            if key is not None and key not in child.keys:
                child.keys.append(key)
            child.is_busy = True
            return child

    def _run(self, child: Child, timeout: float, work: Callable[[], T]) -> T:
        try:
            if self._is_closed:
                raise Unavailable("The server is stopping.")
            return child.run(work, timeout)
        finally:
            if self._is_closed:
                child.close()


def _too_many() -> Unavailable:
    return Unavailable("Too many calculations are waiting. Try again shortly.")
