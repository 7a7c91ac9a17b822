"""How often a player folds, stays and wagers at each kind of turn, over some hundred hands."""

from bisect import bisect
from collections.abc import Iterable

from msgspec import Struct, field

from holdem.analysis.habits import Choice
from holdem.hand.actions import STREETS, WAGERS
from holdem.hand.record import HandSeat

MEMORY = 60  # turns of one kind; then its counts are halved, so that a change of gear shows

# The kinds of turn before the flop, and those on each later street. The numbers are stored.
_OPEN_EARLY, _OPEN_LATE, _OPTION, _COLD, _RERAISED, _DEFEND = range(6)
_LEAD, _BET, _RAISED, _FACING = range(4)
_SIZES = (0.62, 1.05)  # pots; between small, middling and large bets, each a kind of its own
_PREFLOP, _A_STREET = _DEFEND + len(_SIZES) + 1, _FACING + len(_SIZES) + 1
KINDS = _PREFLOP + 3 * _A_STREET


def kind_of_turn(
    street: int, position: str, size: float, has_wagered: bool, is_leading: bool
) -> int:
    """`size` is of the bet to call, or 0. To lead is to speak before the last round's raiser."""
    if street:
        facing = _RAISED if has_wagered else _FACING + bisect(_SIZES, size)
        return (
            _PREFLOP
            + _A_STREET * (street - 1)
            + (facing if size else _LEAD if is_leading else _BET)
        )
    if has_wagered:
        return _RERAISED
    if position == "big_blind":
        return _DEFEND + bisect(_SIZES, size) if size else _OPTION
    return _COLD if size else _OPEN_LATE if position in ("button", "small_blind") else _OPEN_EARLY


class Tendencies(Struct, array_like=True):
    # A byte for each count, and none until the first, since a table stores them with every action.
    counts: bytearray = field(default_factory=bytearray)

    def at(self, kind: int) -> list[int]:
        """The folds, the checks or calls, and the bets or raises."""
        return list(self.counts[3 * kind : 3 * kind + 3]) or [0, 0, 0]

    def observe(self, own: HandSeat, choices: Iterable[Choice]) -> None:
        """Count one player's part in all the choices of a hand."""
        street, size, has_wagered = "preflop", 0.0, False
        raiser = awaited = None
        for choice in choices:
            action = choice.action
            if action.street != street:
                street, size, has_wagered, raiser, awaited = action.street, 0, False, None, raiser
            awaited = None if awaited == action.seat else awaited
            if action.seat == own.seat and not (choice.against_all_in or action.out_of_turn):
                kind = kind_of_turn(
                    STREETS.index(action.street),
                    own.position,
                    size,
                    has_wagered,
                    awaited is not None,
                )
                self._count(kind, 2 if action.type in WAGERS else int(action.type != "fold"))
            if action.type in WAGERS:
                size, raiser = choice.size, action.seat
                has_wagered |= action.seat == own.seat

    def _count(self, kind: int, answer: int) -> None:
        self.counts = self.counts or bytearray(3 * KINDS)
        if sum(counts := self.at(kind)) >= MEMORY:
            self.counts[3 * kind : 3 * kind + 3] = [count // 2 for count in counts]
        self.counts[3 * kind + answer] += 1
