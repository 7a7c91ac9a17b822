"""A bot's faults, and the log of them and of the time that it took."""

from typing import Any, Literal, Self, TypeAlias, get_args

from msgspec import Struct, field

from holdem.errors import Refusal
from holdem.hand.actions import Check, Move
from holdem.hand.view import HandView

FaultKind: TypeAlias = Literal["late", "crashed", "illegal"]


class Fault(Refusal):
    """`move` is played in place of the bot's, if it is not to be a check or else a fold."""

    code = "bot_fault"

    def __init__(self, kind: FaultKind, message: str, move: Move | None = None) -> None:
        super().__init__(message)
        self.kind, self.move = kind, move

    def move_for(self, view: HandView) -> Move:
        return self.move or Move("check" if Check() in view.legal_actions else "fold")

    def __reduce__(self) -> tuple[type, tuple[FaultKind, str]]:
        """So that it can be raised in one process, and caught in another."""
        return type(self), (self.kind, str(self))


class BotLog(Struct):
    player: str
    strict: bool  # the first fault is raised, and not counted
    faults: dict[FaultKind, int] = field(
        default_factory=lambda: dict.fromkeys(get_args(FaultKind), 0)
    )
    first_fault: str | None = None
    decisions: int = 0
    seconds: float = 0.0
    slowest: float = 0.0

    def note(self, fault: Fault, hand: int) -> None:
        told = f"hand {hand}, {fault.kind}: {fault}"
        if self.strict:
            raise Fault(fault.kind, f"{self.player}, {told}") from fault
        self.faults[fault.kind] += 1
        self.first_fault = self.first_fault or told

    def took(self, seconds: float) -> None:
        self.decisions += 1
        self.seconds += seconds
        self.slowest = max(self.slowest, seconds)

    def merge(self, later: Self) -> None:
        for kind, count in later.faults.items():
            self.faults[kind] += count
        self.first_fault = self.first_fault or later.first_fault
        self.decisions += later.decisions
        self.seconds += later.seconds
        self.slowest = max(self.slowest, later.slowest)

    def report(self) -> dict[str, Any]:
        return {
            "decisions": self.decisions,
            "decision_ms": 1000 * self.seconds / self.decisions if self.decisions else None,
            "slowest_decision_ms": 1000 * self.slowest if self.decisions else None,
            "faults": dict(self.faults),
            "first_fault": self.first_fault,
        }


def quoted(text: str | bytes, most: int = 120) -> str:
    """What a bot said, on one short line that can't upset a terminal."""
    words = (text.decode(errors="replace") if isinstance(text, bytes) else text).strip()
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in words[:most])
    return shown + ("..." if len(words) > most else "")
