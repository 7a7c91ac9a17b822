"""How often a player folds, stays and raises before the flop, at each kind of turn."""

from bisect import bisect
from collections.abc import Iterable

from msgspec import Struct, field

from holdem.hand.record import HandSeat
from holdem.hand.replay import Turn
from holdem.statistics.reads.turns import answer_of

MEMORY = 60  # turns of one kind; then its counts are halved, so that a change of gear shows

# The kinds of turn. The numbers are stored.
_OPEN_EARLY, _OPEN_LATE, _OPTION, _COLD, _RERAISED, _DEFEND = range(6)
_SIZES = (0.62, 1.05)  # pots; between small, middling and large raises, each a kind of defence
KINDS = _DEFEND + len(_SIZES) + 1


def kind_of_turn(position: str, size: float, has_raised: bool) -> int:
    """`size` is of the raise to call, in pots, or 0."""
    if has_raised:
        return _RERAISED
    if position == "big_blind":
        return _DEFEND + bisect(_SIZES, size) if size else _OPTION
    return _COLD if size else _OPEN_LATE if position in ("button", "small_blind") else _OPEN_EARLY


class Tendencies(Struct, array_like=True):
    # A byte for each count, and none until the first, since a table stores them with every action.
    counts: bytearray = field(default_factory=bytearray)

    def at(self, kind: int) -> list[int]:
        """The folds, the checks or calls, and the raises."""
        return list(self.counts[3 * kind : 3 * kind + 3]) or [0, 0, 0]

    def observe(self, own: HandSeat, choices: Iterable[Turn]) -> None:
        """Count one player's part in all the choices of a hand."""
        size, has_raised = 0.0, False
        for choice in choices:
            action = choice.action
            if action.street != "preflop":
                break
            if action.seat == own.seat and not (
                any(each.all_in for each in choice.wagers[-1:]) or action.out_of_turn
            ):
                self._count(kind_of_turn(own.position, size, has_raised), answer_of(action))
            if action.type == "raise":
                size = choice.size
                has_raised |= action.seat == own.seat

    def _count(self, kind: int, answer: int) -> None:
        self.counts = self.counts or bytearray(3 * KINDS)
        if sum(counts := self.at(kind)) >= MEMORY:
            self.counts[3 * kind : 3 * kind + 3] = [count // 2 for count in counts]
        self.counts[3 * kind + answer] += 1
