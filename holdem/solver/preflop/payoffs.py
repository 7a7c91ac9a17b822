"""What each player is left with, in chips or prizes, however the pots are won."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from holdem.hand.pots import gather
from holdem.hand.record import HandRecord


class Prizes(Protocol):
    """It has to be hashable, since answers are cached by it."""

    def worth(self, stacks: Mapping[int, int]) -> Mapping[int, float]:
        """By seat, if the table's stacks were these."""


class Payoffs:
    """For the players in `seats`, in that order. They are gains on folding at the root."""

    def __init__(self, root: HandRecord, seats: Sequence[int], prizes: Prizes | None) -> None:
        self._seats, self._prizes = seats, prizes
        self._known: dict[tuple[int, ...], list[float]] = {}
        self._zero = [0.0] * len(seats)
        self.chip = 1.0  # what one is worth to the player to act
        assert root.to_act is not None
        # Prizes are turned into chips at the rate of the pot that is there to be won.
        behind = {n: seat.stack for n, seat in root.seats.items()}
        rival = max((n for n in seats if n != root.to_act), key=lambda n: root.seats[n].committed)
        won, lost = (self._worth(behind | {n: behind[n] + root.pot}) for n in (root.to_act, rival))
        player = seats.index(root.to_act)
        if won[player] - lost[player] > 1e-9:
            self.chip = (won[player] - lost[player]) / root.pot
        else:  # no chip can change this player's prize
            self._prizes, lost = None, [behind[n] for n in seats]
        self._zero = lost
        self._known.clear()

    def at(self, end: HandRecord) -> tuple[list[int], list[list[list[float]]]]:
        """The live seats, deepest first, and for each of them the payoffs of a list of results.

        The results are beating none of the rivals, only the first, the first two, and so on. The
        last side pot takes beating only the deepest, and each pot before it takes beating more.
        """
        staked = end.staked()
        live = sorted(end.live(), key=staked.__getitem__, reverse=True)
        pots = gather(staked, live, sum([seat.dead for seat in end.seats.values()]))
        behind = {n: seat.starting_stack - seat.committed for n, seat in end.seats.items()}

        def result(best: int, second: int) -> list[float]:
            stacks = behind.copy()
            for pot in pots:
                winner = next(n for n in (best, second, *live) if n in pot.seats)
                stacks[winner] += pot.amount
            return self._worth(stacks)

        if len(pots) == 1:
            wins = {n: result(n, n) for n in live}
            return live, [[*(wins[n] for n in live if n != own), wins[own]] for own in live]
        return live, [
            [*(result(n, own) for n in live if n != own), result(own, own)] for own in live
        ]

    def _worth(self, stacks: Mapping[int, int]) -> list[float]:
        if (known := self._known.get(key := tuple(stacks.values()))) is None:
            worth = self._prizes.worth(stacks) if self._prizes else stacks
            gains = zip(self._seats, self._zero, strict=True)
            known = self._known[key] = [(worth[n] - zero) / self.chip for n, zero in gains]
        return known
