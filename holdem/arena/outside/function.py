"""A Python function from a Hand to an action.

It is called in a process of its own. Nothing less would stop one that hangs in C, survive one that
exits, or keep its copies from sharing a memory.
"""

from pathlib import Path

import msgspec

from holdem.arena.conduct import Fault, quoted
from holdem.arena.outside import children, forker
from holdem.arena.outside.command import Patience
from holdem.arena.outside.program import Program
from holdem.arena.processes.clock import now
from holdem.arena.wire import move_from
from holdem.errors import InvalidInput
from holdem.hand.actions import Move


class Function(Program):
    def __init__(self, source: str, name: str, patience: Patience) -> None:
        super().__init__([source, name], patience)
        self._source = source
        self._is_learning = False  # from a complete hand, while the match goes on

    def ask(self, hand: bytes, turn: int) -> Move:
        with self._stopped_by_a_fault():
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
        seconds = self._patience.start + self._patience.move
        try:
            with self._stopped_by_a_fault():
                child, lines = self._start()
                assert child.stdin
                child.stdin.close()
                line = lines.read(now() + seconds)
            cause = quoted(line[1:], 300) if line.startswith(b"!") else None
        except Fault as fault:
            cause = f"it took over {seconds:g} s" if fault.kind == "late" else str(fault)
        finally:
            self.close()
        if cause:
            raise InvalidInput("players", f"Can't load {self._source}: {cause.rstrip('.')}.")

    def _launch(self) -> children.Child:
        children.adopt(fork := forker.Fork(*self._command))
        return fork

    def _wait_until_learned(self) -> None:
        if self._is_learning and self._running:
            self._is_learning = False
            with self._stopped_by_a_fault():
                line = self._running[1].read(now() + self._patience.move)
            _require_no_exception(line, "Shown a complete hand, with no `legal_actions`, it raised")

    def _lateness(self) -> str:
        return f"It did not return in {self._patience.move:g} s."


def _require_no_exception(line: bytes, blame: str) -> None:
    if line.startswith(b"!"):
        raise Fault("crashed", f"{blame} {quoted(line[1:], 300)}")
