"""Starts a bot's process, and makes sure that it ends, along with any that it started."""

import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from typing import IO, Protocol

from holdem.arena.conduct import Fault
from holdem.arena.processes.signals import held_back


class Child(Protocol):
    """A process that leads a group of its own."""

    pid: int

    @property
    def stdin(self) -> IO[bytes] | None: ...

    @property
    def stdout(self) -> IO[bytes] | None: ...

    def wait(self, timeout: float | None = None) -> int: ...


_JANITOR = [sys.executable, "-I", "-S", str(Path(__file__).with_name("janitor.py"))]
_STDERR = 2

_lock = threading.Lock()
_running: set[Child] = set()
_janitor: Popen[bytes] | None = None  # there while any child is


def start(command: Sequence[str], stdin: int = DEVNULL, stdout: int = _STDERR) -> Popen[bytes]:
    """By default it has no input, and its output joins our standard error.

    Call it with signals held back, until the child is where your cleanup will find it.
    """
    global _janitor
    with _lock:
        try:
            _janitor = _janitor or _detached(_JANITOR, PIPE, DEVNULL)
            child = _detached(command, stdin, stdout)
        except OSError as error:
            _dismiss_idle_janitor()
            raise Fault("crashed", f"It could not be started: {error.strerror}.") from None
        _watch(child)
    return child


def adopt(child: Child) -> None:
    """One that a running child of ours has made."""
    with _lock:
        _watch(child)


def stop(child: Child) -> None:
    with held_back():
        if child not in _running:  # its number may be another's by now
            return
        with suppress(ProcessLookupError, PermissionError):  # macOS gives that for a zombie
            os.killpg(child.pid, signal.SIGKILL)
        _reap(child)
        with _lock:
            _tell_janitor(-child.pid)
            _running.discard(child)
            _dismiss_idle_janitor()


def ending_of(child: Child) -> str:
    """In words, for a child that has hung up."""
    try:
        status = child.wait(0.2)
    except TimeoutExpired:
        return "It hung up."
    if status < 0:
        return f"It was killed by signal {-status} ({signal.strsignal(-status)})."
    return f"It exited with status {status}."


def _detached(command: Sequence[str], stdin: int, stdout: int) -> Popen[bytes]:
    """In a group of its own, which Ctrl-C does not reach and one signal ends."""
    return Popen(command, bufsize=0, stdin=stdin, stdout=stdout, start_new_session=True)


def _watch(child: Child) -> None:
    _running.add(child)
    _tell_janitor(child.pid)


def _tell_janitor(number: int) -> None:
    if _janitor and _janitor.stdin:
        with suppress(BrokenPipeError):
            _janitor.stdin.write(b"%d\n" % number)


def _dismiss_idle_janitor() -> None:
    global _janitor
    if _janitor and not _running:
        _janitor.kill()
        _reap(_janitor)
        _janitor = None


def _reap(child: Child) -> None:
    for pipe in filter(None, (child.stdin, child.stdout)):
        pipe.close()
    child.wait()
