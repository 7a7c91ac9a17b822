"""A client of the ACPC dealer, for which we are the dealer."""

import socket
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from subprocess import TimeoutExpired
from tempfile import TemporaryDirectory
from time import perf_counter

from holdem.arena.external import acpc_protocol
from holdem.arena.external.process import EXIT_SECONDS, LineStream, ProcessBot, Timeouts
from holdem.arena.faults import Fault, quoted
from holdem.arena.signals import signals_deferred
from holdem.hand.actions import Move
from holdem.hand.view import HandView
from holdem.statistics.tally import Tally

HOST = "127.0.0.1"
MAX_IGNORED_LINES = 10_000  # while we wait for one answer


class AcpcClient(ProcessBot):
    """It gets every state of a hand, in order, but only when its turn or the hand's end has come.

    Its game is fixed when it starts. So where stacks vary it is started again for each hand.
    """

    def __init__(self, command: Sequence[str], timeouts: Timeouts) -> None:
        super().__init__(command, timeouts)
        self._game = ""
        self._sent = ("", 0, 0)  # a table, a hand's number, and the turn of the next state due
        self._ignored: str | None = None

    def __call__(self, view: HandView, reads: Mapping[int, Tally], random: Random) -> Move:
        if cause := acpc_protocol.unreadable(view):
            raise Fault("illegal", f"The client was not asked, since ACPC has no {cause}.")
        with self._closed_by_a_fault():
            state, deadline = self._catch_up(view)
            # The dealer passes over comments, and answers to any state but the one that it awaits.
            for _ in range(MAX_IGNORED_LINES):
                if (line := self._read(deadline)).startswith(state):
                    break
                self._ignored = line
            else:
                raise Fault("illegal", f"It floods the dealer with lines like `{quoted(line)}`.")
        return acpc_protocol.move_from(line.removeprefix(state).removeprefix(":"), view)

    def learn(self, view: HandView) -> None:
        if not acpc_protocol.unreadable(view):  # a client can do without a hand's end
            with self._closed_by_a_fault():
                self._catch_up(view)

    def finish(self) -> None:
        if self._is_running:
            deadline = perf_counter() + EXIT_SECONDS
            with suppress(OSError, TimeoutExpired):
                self._socket.shutdown(socket.SHUT_WR)
                self._lines.wait_for_end(deadline)
                self._child.wait(max(deadline - perf_counter(), 0))

    def _catch_up(self, view: HandView) -> tuple[str, float]:
        """Returns the latest state, and the deadline for an answer to it."""
        if not self._is_running or self._sent[:2] != (view.table_id, view.number):
            game = acpc_protocol.game_definition(view)
            if not self._is_running or game != self._game:
                self.finish()
                self.close()
                self._start(game)
            self._sent = view.table_id, view.number, 0
        states = list(acpc_protocol.states(view, self._sent[2]))
        self._sent, self._ignored = (view.table_id, view.number, view.turn + 1), None
        deadline = perf_counter() + self._timeouts.move
        self._lines.write("".join(f"{state}\r\n" for state in states).encode(), deadline)
        return states[-1], deadline

    def _start(self, game: str) -> None:
        with socket.create_server((HOST, 0)) as listener:
            with signals_deferred():
                folder = self._cleanup.enter_context(TemporaryDirectory(prefix="holdem-acpc-"))
            (file := Path(folder, "holdem.game")).write_text(game)
            self._spawn(self._filled_in(game=file, host=HOST, port=listener.getsockname()[1]))
            self._socket = self._cleanup.enter_context(self._accept(listener))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._lines = LineStream(self._socket.fileno(), self._socket.fileno())
        self._greet()
        self._game = game

    def _filled_in(self, **values: object) -> list[str]:
        words = list(self._command)
        for name, value in values.items():
            words = [word.replace(f"{{{name}}}", str(value)) for word in words]
        return words

    def _accept(self, listener: socket.socket) -> socket.socket:
        seconds = self._timeouts.start + self._timeouts.move
        deadline = perf_counter() + seconds
        listener.settimeout(0.02)
        while perf_counter() < deadline:
            with suppress(TimeoutError):
                return listener.accept()[0]
            if self._child.poll():  # with 0, a script may have left the client in the background
                raise EOFError
        self._timeouts.never_started()
        raise Fault("late", f"It did not connect in {seconds:g} s.")

    def _greet(self) -> None:
        deadline = perf_counter() + self._timeouts.start + self._timeouts.move
        try:
            while (line := self._read(deadline)).startswith(("#", ";")):
                pass
        except TimeoutError:
            self._timeouts.never_started()
            raise Fault("late", "It connected, but never sent VERSION:2.0.0.") from None
        if not line.startswith("VERSION:"):
            raise Fault("illegal", f"It opened with `{quoted(line)}`, and not VERSION:2.0.0.")

    def _read(self, deadline: float) -> str:
        # A client that writes an answer in two pieces would wait 40 ms for us to ack the first.
        if quick_ack := getattr(socket, "TCP_QUICKACK", None):
            self._socket.setsockopt(socket.IPPROTO_TCP, quick_ack, 1)
        return self._lines.read(deadline).decode(errors="replace")

    def _lateness(self) -> str:
        said = f" It last sent `{quoted(self._ignored)}`." if self._ignored else ""
        return super()._lateness() + said
