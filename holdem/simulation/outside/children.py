"""Starts a bot's process, and makes sure that it ends, along with any that it started."""

import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from typing import TypeAlias

from holdem.simulation.conduct import Fault
from holdem.simulation.processes.signals import held_back

Child: TypeAlias = Popen[bytes]

_JANITOR = [sys.executable, "-I", "-S", str(Path(__file__).with_name("janitor.py"))]
_STDERR = 2

_lock = threading.Lock()
_running: set[Child] = set()
_janitor: Child | None = None  # there while any child is


def start(command: Sequence[str], piped: bool) -> Child:
    """Unless it is `piped` it has no input, and its output joins our standard error.

    Call it with signals held back, until the child is where your cleanup will find it.
    """
    global _janitor
    stdin, stdout = (PIPE, PIPE) if piped else (DEVNULL, _STDERR)
    with _lock:
        try:
            _janitor = _janitor or _detached(_JANITOR, PIPE, DEVNULL)
            child = _detached(command, stdin, stdout)
        except OSError as error:
            _dismiss_idle_janitor()
            raise Fault("crashed", f"It could not be started: {error.strerror}.") from None
        _running.add(child)
        _tell_janitor(child.pid)
    return child


def stop(child: Child) -> None:
    with held_back(), _lock:
        if child not in _running:
            return
        with suppress(ProcessLookupError, PermissionError):  # macOS gives that for a zombie
            os.killpg(child.pid, signal.SIGKILL)
        _tell_janitor(-child.pid)
        _running.remove(child)
        _reap(child)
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


def _detached(command: Sequence[str], stdin: int, stdout: int) -> Child:
    """In a group of its own, which Ctrl-C does not reach and one signal ends."""
    return Popen(command, bufsize=0, stdin=stdin, stdout=stdout, start_new_session=True)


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
