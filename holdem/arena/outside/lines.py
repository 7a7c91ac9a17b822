"""Lines to and from a bot, with a limit on how long they take and how long they are."""

import os
import select
from contextlib import suppress

from holdem.arena.conduct import Fault, quoted
from holdem.arena.processes.clock import now

LONGEST_LINE = 65_536


class Lines:
    """A deadline is a reading of the clock. Missing it raises TimeoutError, and a bot that has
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
            if len(self.unread) > LONGEST_LINE:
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
            data = os.read(self._reading, LONGEST_LINE)
        except ConnectionError:
            data = b""
        if not data:
            raise EOFError
        self.unread = (self.unread + data).lstrip()


def _wait(until: "select.poll", deadline: float) -> None:
    seconds = deadline - now()
    if seconds <= 0 or not until.poll(1000 * seconds):
        raise TimeoutError
