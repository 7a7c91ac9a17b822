"""A program that reads a Hand on each line of its input, and answers on its turn with an action."""

import fcntl
import termios
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from random import Random
from subprocess import PIPE

import msgspec

from holdem.arena.conduct import Fault, quoted
from holdem.arena.entrants import JsonBot
from holdem.arena.outside import children
from holdem.arena.outside.command import EXIT_SECONDS, Patience
from holdem.arena.outside.lines import Lines
from holdem.arena.processes.clock import now
from holdem.arena.processes.signals import held_back
from holdem.arena.wire import hand_json, move_from
from holdem.hand.actions import Move
from holdem.hand.view import HandView
from holdem.statistics.tally import Tally


class Program(JsonBot):
    """It is started again after a fault that leaves it out of step."""

    def __init__(self, command: Sequence[str], patience: Patience) -> None:
        self._command, self._patience = command, patience
        self._running: tuple[children.Child, Lines] | None = None
        self._is_new = True  # it has been sent nothing yet

    def __call__(self, view: HandView, reads: Mapping[int, Tally], random: Random) -> Move:
        return self.ask(hand_json(view), view.turn)

    def learn(self, view: HandView) -> None:
        self.show(hand_json(view))

    def ask(self, hand: bytes, turn: int) -> Move:
        with self._stopped_by_a_fault():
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
        with self._stopped_by_a_fault():
            self._send(hand)

    def prepare(self) -> None:
        if not self._running:
            with suppress(Fault):  # it will come again on its turn
                self._start()

    def finish(self) -> None:
        if self._running:
            child, lines = self._running
            assert child.stdin
            child.stdin.close()
            lines.wait_for_end(now() + EXIT_SECONDS)

    def close(self) -> None:
        if self._running:
            children.stop(self._running[0])
            self._running = None

    def _exchange(self, hand: bytes) -> bytes:
        lines, deadline = self._send(hand)
        return lines.read(deadline)

    def _send(self, hand: bytes) -> tuple[Lines, float]:
        """Returns the deadline for an answer."""
        child, lines = self._running or self._start()
        is_new, self._is_new = self._is_new, False
        if not is_new and lines.has_spoken():
            raise Fault(
                "illegal",
                f"It wrote `{quoted(lines.unread.splitlines()[0])}` unasked. "
                "Write one line, and only when `legal_actions` is not empty.",
            )
        deadline = now() + self._patience.move
        lines.write(hand + b"\n", deadline + is_new * self._patience.start)
        if is_new:
            self._wait_for_start(child, lines)
            deadline = now() + self._patience.move
        return lines, deadline

    def _start(self) -> tuple[children.Child, Lines]:
        with held_back():
            child = self._launch()
            assert child.stdout
            assert child.stdin
            self._running = child, Lines(child.stdout.fileno(), child.stdin.fileno())
        self._is_new = True
        return self._running

    def _launch(self) -> children.Child:
        return children.start(self._command, PIPE, PIPE)

    def _wait_for_start(self, child: children.Child, lines: Lines) -> None:
        """Loading is not thinking, so its clock starts once it reads its first line."""
        assert child.stdin
        deadline = now() + self._patience.start
        while any(fcntl.ioctl(child.stdin, termios.FIONREAD, bytes(4))):
            if lines.has_spoken(within=0.005):
                return
            if now() > deadline:
                self._patience.never_started()
                return

    @contextmanager
    def _stopped_by_a_fault(self) -> Iterator[None]:
        try:
            try:
                yield
            except TimeoutError:
                raise Fault("late", self._lateness()) from None
            except EOFError:
                assert self._running
                raise Fault("crashed", children.ending_of(self._running[0])) from None
        except Fault:
            self.close()
            raise

    def _lateness(self) -> str:
        return (
            f"No answer in {self._patience.move:g} s. "
            "Does it end each one with a newline, and flush it?"
        )
