"""Shares tasks among processes, and hands back their results in order.

`multiprocessing.Pool` would wait for ever on a worker that was killed, and has no way to hear how
far a task has got.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Literal, TypeAlias, TypeVar, cast

from holdem.arena.signals import exit_when_killed, signals_deferred
from holdem.errors import Refusal

Result = TypeVar("Result")
Progress = TypeVar("Progress")
Work: TypeAlias = Callable[[int, Callable[[Progress], None]], Result]  # a task, its reporter

# Results wait for those before them, so a slow task must not let the rest pile up without end.
_AHEAD = 4


class WorkerLost(Refusal):
    code = "worker_lost"

    def __init__(self) -> None:
        super().__init__("A worker process ended before its work was done. Is memory short?")


def parallel_map(
    work: Work[Progress, Result],
    tasks: Sequence[int],
    workers: int,
    on_progress: Callable[[Progress], None],
) -> Generator[Result]:
    """Close the generator to stop early. No process is left once it has ended."""
    workers = min(workers, len(tasks))
    if workers == 1:
        yield from (work(task, on_progress) for task in tasks)
        return
    with _started(work, workers) as idle:
        busy: dict[Connection, int] = {}
        done: dict[int, tuple[Literal["result", "error"], Any]] = {}
        given = 0
        for due in range(len(tasks)):
            while due not in done:
                while idle and given < min(len(tasks), due + _AHEAD * workers):
                    busy[pipe := idle.pop()] = given
                    with _expecting_a_worker():
                        pipe.send(tasks[given])
                    given += 1
                for pipe in cast(list[Connection], wait(busy)):
                    with _expecting_a_worker():
                        kind, value = pipe.recv()
                    if kind == "progress":
                        on_progress(value)
                    else:
                        done[busy.pop(pipe)] = kind, value
                        idle.append(pipe)
            kind, value = done.pop(due)
            if kind == "error":
                raise value
            yield value


@contextmanager
def _expecting_a_worker() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WorkerLost from None


@contextmanager
def _started(work: Work[Progress, Result], count: int) -> Iterator[list[Connection]]:
    context = get_context("spawn")
    processes: list[BaseProcess] = []
    pipes: list[Connection] = []
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            with theirs, signals_deferred(), _sigint_blocked():
                process = context.Process(target=_serve, args=(work, theirs))
                process.start()
                processes.append(process)
        yield pipes.copy()
    finally:
        with signals_deferred():
            for each in processes:
                each.terminate()
            for each in processes:
                each.join(5)
                each.kill()
                each.join()
            for pipe in pipes:
                pipe.close()


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """Without this, Ctrl-C prints a traceback from each worker that is still importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # it unblocks the signal as it starts
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(work: Work[Progress, Result], pipe: Connection) -> None:
    # Ctrl-C reaches every process. Only the first answers it, and then ends the rest.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with exit_when_killed(), suppress(EOFError, ConnectionError):
        while True:
            task = pipe.recv()
            try:
                pipe.send(
                    ("result", work(task, lambda progress: pipe.send(("progress", progress))))
                )
            except Refusal as refusal:
                pipe.send(("error", refusal))


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
