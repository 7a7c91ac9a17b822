"""One process of the pool, and the pipes to it: a pickled function goes in, its outcome comes out.

The pools of concurrent.futures, loky and Pebble wait on their pipes in ways that gevent can't
patch, which stops every request of the worker meanwhile.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import IO, TypeVar, cast

from api.errors import Unavailable

T = TypeVar("T")

REMEMBERED_KEYS = 256


class Child:
    """The process starts when first needed, and ends with its worker, as its input then closes."""

    def __init__(self, niceness: int) -> None:
        self.niceness = niceness
        self.keys = deque[Hashable](maxlen=REMEMBERED_KEYS)  # of its latest jobs
        self.is_busy = False
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, work: Callable[[], T], timeout: float) -> T:
        """Raises what `work` raises, or `Unavailable` if the process dies or runs out of time."""
        request = pickle.dumps(work)
        process = self._started()
        assert process.stdin
        assert process.stdout
        deadline = threading.Timer(timeout, process.kill)
        deadline.start()
        try:
            _send(process.stdin, request)
            answer = _receive(process.stdout)
        except BaseException as error:
            self.close()  # or its late answer would go to the next job
            if isinstance(error, OSError | EOFError):
                raise Unavailable("The calculation was cut short. Try again.") from error
            raise
        finally:
            deadline.cancel()
        if isinstance(outcome := pickle.loads(answer), Exception):
            raise outcome
        return cast(T, outcome)

    def kill(self) -> None:
        """Cut short what another thread is running. Only that thread may `close` the pipes."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError), process:  # which closes its pipes, and waits for it
                pass

    def _started(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            self.close()
            inherited = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(self.niceness)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | inherited,
            )
        return self._process


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(8) + message)
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    # Not `pickle.load`, which calls `peek`: on Windows, gevent lets that block the whole worker.
    size = int.from_bytes(pipe.read(8))
    if not size or len(message := pipe.read(size)) < size:
        raise EOFError
    return message


def _serve(niceness: int) -> None:
    # Ctrl-C and `kill` may reach every process of the server, and the worker ends this one.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # so that a `print` spoils no answer
    with suppress(EOFError, BrokenPipeError):
        while True:
            _send(answers, _answer(_receive(sys.stdin.buffer)))


def _answer(request: bytes) -> bytes:
    try:
        return pickle.dumps(pickle.loads(request)())
    except Exception as error:
        # For the log. A traceback does not survive pickling.
        error.raised_in_child = traceback.format_tb(error.__traceback__)  # type: ignore[attr-defined]
        return pickle.dumps(error)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
