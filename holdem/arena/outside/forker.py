"""Makes the processes for Python bots by forking one that has started, but has loaded no bot.

A match needs new copies of a bot for every session, and starting Python for each would take a
quarter of its time.
"""

import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from holdem.arena.conduct import Fault
from holdem.arena.outside import children, function_host
from holdem.arena.processes.signals import held_back

_lock = threading.RLock()
_users = 0  # forks, and callers of `kept`
_host: tuple[children.Child, socket.socket] | None = None


class Fork:
    """As much of a `Popen` as a bot needs. Make one with signals held back."""

    def __init__(self, source: str, name: str) -> None:
        (its_input, ours_to_write), (ours_to_read, its_output) = os.pipe(), os.pipe()
        self.stdin = os.fdopen(ours_to_write, "wb", buffering=0)
        self.stdout = os.fdopen(ours_to_read, "rb", buffering=0)
        self._status: int | None = None
        _count_users(+1)
        try:
            self.pid = _request([source, name], [its_input, its_output])
        except Fault:
            self.stdin.close()
            self.stdout.close()
            _count_users(-1)
            raise
        finally:
            os.close(its_input)
            os.close(its_output)

    def wait(self, timeout: float | None = None) -> int:
        """Ends it first, if need be, so there is never long to wait."""
        with held_back():
            if self._status is None:
                self._status = -signal.SIGKILL
                with suppress(Fault):
                    self._status = _request(self.pid, [])
                _count_users(-1)
        return self._status


@contextmanager
def kept() -> Iterator[None]:
    """Keep the process that forks, even between sessions, when it has no forks."""
    _count_users(+1)
    try:
        yield
    finally:
        _count_users(-1)


def _count_users(change: int) -> None:
    global _users
    with _lock:
        _users += change
        if not _users:
            _stop_host()


def _request(message: list[str] | int, pipes: list[int]) -> int:
    """A function gets a new fork's id, and that id its exit status."""
    global _host
    with _lock:
        if _host is None:
            ours, theirs = socket.socketpair()
            with theirs:
                command = [sys.executable, "-P", function_host.__file__, *sys.path]
                _host = children.start(command, stdin=theirs.fileno()), ours
        try:
            socket.send_fds(_host[1], [msgspec.json.encode(message)], pipes)
            return int(_host[1].recv(32))
        except (OSError, ValueError):
            _stop_host()
            raise Fault("crashed", "The process that starts it has ended.") from None


def _stop_host() -> None:
    global _host
    with held_back():
        if _host:
            _host[1].close()
            children.stop(_host[0])
            _host = None
