"""A bot's process: starting it, reading its lines in time, and making sure that it ends."""

import os
import select
import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from time import perf_counter

from msgspec import Struct

from holdem.arena.entrants import Bot
from holdem.arena.faults import Fault, quoted
from holdem.arena.signals import signals_deferred

EXIT_SECONDS = 1.0  # for a bot to save what it has learned, once its input has ended
MAX_LINE = 65_536

# Kills a process group once its own input ends, which happens even if we are killed outright.
_WATCHDOG = ["/bin/sh", "-c", 'read _; kill -s KILL -- "-$0"']
_STDERR = 2


class Timeouts(Struct):
    """In seconds. The copies of a bot share one."""

    move: float
    start: float

    def never_started(self) -> None:
        """Drop the time to start, or a bot that hangs at once would cost it again at every turn."""
        self.start = 0


class ProcessBot(Bot):
    """After a fault that leaves it out of step, it is closed, to be started again."""

    def __init__(self, command: Sequence[str], timeouts: Timeouts) -> None:
        self._command, self._timeouts = command, timeouts
        self._cleanup = ExitStack()
        self._is_running = False

    def close(self) -> None:
        self._is_running = False
        with signals_deferred():
            self._cleanup.close()

    def _spawn(self, command: Sequence[str], stdin: int = DEVNULL, stdout: int = _STDERR) -> None:
        with signals_deferred():
            try:
                self._child = self._cleanup.enter_context(_group(command, stdin, stdout))
                self._cleanup.enter_context(
                    _group([*_WATCHDOG, str(self._child.pid)], PIPE, DEVNULL)
                )
            except OSError as error:
                self.close()
                raise Fault("crashed", f"It could not be started: {error.strerror}.") from None
        self._is_running = True

    @contextmanager
    def _closed_by_a_fault(self) -> Iterator[None]:
        try:
            try:
                yield
            except TimeoutError:
                raise Fault("late", self._lateness()) from None
            except EOFError:
                raise Fault("crashed", self._ending()) from None
        except Fault:
            self.close()
            raise

    def _lateness(self) -> str:
        return f"No answer in {self._timeouts.move:g} s."

    def _ending(self) -> str:
        try:
            status = self._child.wait(0.2)
        except TimeoutExpired:
            return "It hung up."
        if status < 0:
            return f"It was killed by signal {-status} ({signal.strsignal(-status)})."
        return f"It exited with status {status}."


@contextmanager
def _group(command: Sequence[str], stdin: int, stdout: int) -> Iterator[Popen[bytes]]:
    """A process in a group of its own. Ctrl-C does not reach it, and its children end with it."""
    with Popen(command, bufsize=0, stdin=stdin, stdout=stdout, start_new_session=True) as child:
        try:
            yield child
        finally:
            with suppress(ProcessLookupError, PermissionError):  # macOS gives that for a zombie
                os.killpg(child.pid, signal.SIGKILL)


class LineStream:
    """A deadline is a `perf_counter()`. Missing it raises TimeoutError, and a bot that has
    hung up raises EOFError.
    """

    def __init__(self, reading: int, writing: int) -> None:
        self._reading, self._writing = reading, writing
        os.set_blocking(reading, False)
        os.set_blocking(writing, False)
        self._readable, self._writable = select.poll(), select.poll()
        self._readable.register(reading, select.POLLIN)
        self._writable.register(writing, select.POLLOUT)
        self.unread = b""

    def write(self, data: bytes, deadline: float) -> None:
        while data:
            try:
                data = data[os.write(self._writing, data) :]
            except BlockingIOError:
                _wait(self._writable, deadline)
            except ConnectionError:
                raise EOFError from None

    def read(self, deadline: float) -> bytes:
        """The next line that is not blank, without its ending."""
        while b"\n" not in self.unread:
            if len(self.unread) > MAX_LINE:
                raise Fault("illegal", f"It sent a line with no end: {quoted(self.unread, 40)}")
            _wait(self._readable, deadline)
            self._take()
        line, _, rest = self.unread.partition(b"\n")
        self.unread = rest.lstrip()
        return line.rstrip()

    def has_spoken(self, within: float = 0) -> bool:
        """Whether anything waits to be read, or comes within so many seconds."""
        if not self.unread and self._readable.poll(1000 * within):
            self._take()
        return bool(self.unread)

    def wait_for_end(self, deadline: float) -> None:
        with suppress(EOFError, TimeoutError):
            while True:
                _wait(self._readable, deadline)
                self.unread = b""
                self._take()

    def _take(self) -> None:
        try:
            data = os.read(self._reading, MAX_LINE)
        except ConnectionError:
            data = b""
        if not data:
            raise EOFError
        self.unread = (self.unread + data).lstrip()


def _wait(until: "select.poll", deadline: float) -> None:
    seconds = deadline - perf_counter()
    if seconds <= 0 or not until.poll(1000 * seconds):
        raise TimeoutError
