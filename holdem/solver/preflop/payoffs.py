"""What each player is left with, in chips or prizes, however the pots are won."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from holdem.hand.pots import gather
from holdem.hand.record import HandRecord
from holdem.hand.view import HandView

FURTHER_RISK = 1.5  # pots; a guess at the swing after the flop


class Prizes(Protocol):
    """It has to be hashable, since answers are cached by it."""

    def worth(self, stacks: Mapping[int, int]) -> Mapping[int, float]:
        """By seat, if the table's stacks were these."""

    def scale(self, view: HandView) -> tuple[list[float], list[int]]:
        """For the player to act: gains in worth, and the chips that equal them."""


class Payoffs:
    """For the players in `seats`, in that order, and counted from a fold at the root."""

    def __init__(self, root: HandRecord, seats: Sequence[int], prizes: Prizes | None) -> None:
        others = [n for n in seats if n != root.to_act]
        rival = max(others, key=lambda n: root.seats[n].committed)
        self._prizes = prizes
        folded = {n: seat.stack + root.pot * (n == rival) for n, seat in root.seats.items()}
        zero = self._prizes.worth(folded) if self._prizes else folded
        self._zero = {n: zero[n] for n in seats}
        self._known: dict[tuple[int, ...], list[float]] = {}

    def at(self, end: HandRecord) -> tuple[list[int], list[list[list[float]]]]:
        """The live seats, deepest first, and for each of them the payoffs of a list of results.

        The results are beating none of the rivals, only the first, the first two, and so on. The
        last side pot takes beating only the deepest, and each pot before it takes beating more.
        """
        staked, left = end.staked(), [n for n in self._zero if end.seats[n].status != "folded"]
        live = sorted(left, key=staked.__getitem__, reverse=True)
        pots = gather(staked, live, sum([seat.dead for seat in end.seats.values()]))
        behind = {n: seat.starting_stack - seat.committed for n, seat in end.seats.items()}
        playing_on = sorted(filter(behind.get, live), key=behind.__getitem__, reverse=True)

        def result(best: int, second: int) -> list[float]:
            stacks = behind.copy()
            for pot in pots:
                winner = next(n for n in (best, second, *live) if n in pot.seats)
                stacks[winner] += pot.amount
            if not self._prizes or end.complete or best not in playing_on:
                return self._worth(stacks)
            # Winning a pot after the flop puts more chips at risk, which costs prize money.
            rival = next(n for n in playing_on if n != best)
            risk = min(behind[best], behind[rival], round(FURTHER_RISK * end.pot))
            won, lost = (
                self._worth(stacks | {best: stacks[best] + gain, rival: stacks[rival] - gain})
                for gain in (risk, -risk)
            )
            return [(a + b) / 2 for a, b in zip(won, lost, strict=True)]

        if len(pots) == 1:
            wins = {n: result(n, n) for n in live}
            return live, [[*(wins[n] for n in live if n != own), wins[own]] for own in live]
        return live, [
            [*(result(n, own) for n in live if n != own), result(own, own)] for own in live
        ]

    def _worth(self, stacks: Mapping[int, int]) -> list[float]:
        if (known := self._known.get(key := tuple(stacks.values()))) is None:
            worth = self._prizes.worth(stacks) if self._prizes else stacks
            known = self._known[key] = [worth[n] - zero for n, zero in self._zero.items()]
        return known
