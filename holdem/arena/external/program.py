"""Bots that read a Hand on each line of their input, and answer on their turn with an action."""

import os
import select
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from subprocess import PIPE
from time import perf_counter

import msgspec

from holdem.arena.api_json import hand_json, move_from
from holdem.arena.external import function_host
from holdem.arena.external.process import EXIT_SECONDS, LineStream, ProcessBot, Timeouts
from holdem.arena.faults import Fault, quoted
from holdem.errors import InvalidInput
from holdem.hand.actions import Move
from holdem.hand.view import HandView
from holdem.statistics.tally import Tally


class Program(ProcessBot):
    """`ask` and `show` take a Hand as JSON, so that a server's can be passed on whole."""

    def __call__(self, view: HandView, reads: Mapping[int, Tally], random: Random) -> Move:
        return self.ask(hand_json(view), view.turn)

    def learn(self, view: HandView) -> None:
        self.show(hand_json(view))

    def ask(self, hand: bytes, turn: int) -> Move:
        with self._closed_by_a_fault():
            line = self._exchange(hand)
            action = None
            with suppress(ValueError, RecursionError):
                action = msgspec.json.decode(line)
            if not (isinstance(action, dict) and "type" in action):  # its answer may be yet to come
                raise Fault(
                    "illegal",
                    f"It wrote `{quoted(line)}`, which is no action. "
                    "Anything else belongs on standard error.",
                )
        return move_from(action, turn)

    def show(self, hand: bytes) -> None:
        with self._closed_by_a_fault():
            self._send(hand)

    def prepare(self) -> None:
        if not self._is_running:
            with suppress(Fault):  # it will come again on its turn
                self._start()

    def finish(self) -> None:
        if self._is_running:
            self._input.close()
            self._lines.wait_for_end(perf_counter() + EXIT_SECONDS)

    def _start(self) -> None:
        reading, writing = os.pipe()
        self._its_end = self._cleanup.enter_context(os.fdopen(reading, "rb", 0))
        self._input = self._cleanup.enter_context(os.fdopen(writing, "wb", 0))
        self._spawn(self._command, reading, PIPE)
        assert self._child.stdout
        self._lines = LineStream(self._child.stdout.fileno(), writing)

    def _exchange(self, hand: bytes) -> bytes:
        deadline = self._send(hand)
        return self._lines.read(deadline)

    def _send(self, hand: bytes) -> float:
        """Returns the deadline for an answer."""
        if not self._is_running:
            self._start()
        if not self._its_end.closed:
            self._send_first(hand)
            return perf_counter() + self._timeouts.move
        if self._lines.has_spoken():
            raise Fault(
                "illegal",
                f"It wrote `{quoted(self._lines.unread.splitlines()[0])}` unasked. "
                "Write one line, and only when `legal_actions` is not empty.",
            )
        deadline = perf_counter() + self._timeouts.move
        self._lines.write(hand + b"\n", deadline)
        return deadline

    def _send_first(self, hand: bytes) -> None:
        """Loading is not thinking, so wait until it has read the line.

        We hold its end of the pipe until then. On macOS only that end tells what is still unread.
        """
        deadline = perf_counter() + self._timeouts.start
        self._lines.write(hand + b"\n", deadline + self._timeouts.move)
        unread = select.poll()
        unread.register(self._its_end, select.POLLIN)
        with self._its_end:
            while unread.poll(0) and not self._lines.has_spoken(within=0.005):
                if perf_counter() > deadline:
                    self._timeouts.never_started()
                    return

    def _lateness(self) -> str:
        return f"{super()._lateness()} Does it end each one with a newline, and flush it?"


class Function(Program):
    """A Python function, run by function_host.py.

    Only a process of its own can stop one that hangs in C, survive one that exits, and keep its
    copies from sharing a memory.
    """

    def __init__(self, source: str, name: str, timeouts: Timeouts) -> None:
        host = [sys.executable, "-P", function_host.__file__]
        super().__init__([*host, source, name, *sys.path], timeouts)
        self._source = source
        self._is_learning = False  # from a complete hand, while the match goes on

    def ask(self, hand: bytes, turn: int) -> Move:
        with self._closed_by_a_fault():
            line = self._exchange(hand)
        _require_no_exception(line, "It raised")
        try:
            return move_from(msgspec.json.decode(line), turn)
        except (ValueError, RecursionError):  # Python writes some JSON that can't be read
            raise Fault("illegal", f"It answered {quoted(line)}.") from None

    def show(self, hand: bytes) -> None:
        super().show(hand)
        self._is_learning = True

    def prepare(self) -> None:
        self._wait_until_learned()
        super().prepare()

    def finish(self) -> None:
        try:
            self._wait_until_learned()
        finally:
            super().finish()

    def require_loadable(self) -> None:
        """Before a match, so that a slip of the keys is one error and not 20,000 faults."""
        if self._source.endswith(".py") and not Path(self._source).is_file():
            raise InvalidInput("players", f"There is no file {self._source!r}.")
        seconds = self._timeouts.start + self._timeouts.move
        try:
            with self._closed_by_a_fault():
                self._start()
                self._input.close()
                line = self._lines.read(perf_counter() + seconds)
            cause = quoted(line[1:], 300) if line.startswith(b"!") else None
        except Fault as fault:
            cause = f"it took over {seconds:g} s" if fault.kind == "late" else str(fault)
        finally:
            self.close()
        if cause:
            raise InvalidInput("players", f"Can't load {self._source}: {cause.rstrip('.')}.")

    def _wait_until_learned(self) -> None:
        if self._is_learning and self._is_running:
            self._is_learning = False
            with self._closed_by_a_fault():
                line = self._lines.read(perf_counter() + self._timeouts.move)
            _require_no_exception(line, "Shown a complete hand, with no `legal_actions`, it raised")

    def _lateness(self) -> str:
        return f"It did not return in {self._timeouts.move:g} s."


def _require_no_exception(line: bytes, blame: str) -> None:
    if line.startswith(b"!"):
        raise Fault("crashed", f"{blame} {quoted(line[1:], 300)}")
