"""What each player is left with, in chips or prizes, however the pots are won."""

from collections.abc import Mapping, Sequence
from math import isclose
from typing import Protocol

from holdem.hand.pots import gather
from holdem.hand.record import HandRecord

FURTHER_RISK = 1.5  # pots; a guess at the swing after the flop


class Prizes(Protocol):
    """It has to be hashable, since answers are cached by it."""

    def worth(self, stacks: Mapping[int, int]) -> Mapping[int, float]:
        """By seat, if the table's stacks were these."""


class Payoffs:
    """For the players in `seats`, in that order, and counted from a fold at the root.

    Prizes are turned into chips, at what one more chip was worth to the player to act.
    """

    def __init__(self, root: HandRecord, seats: Sequence[int], prizes: Prizes | None) -> None:
        actor = root.to_act
        assert actor is not None
        rival = max((n for n in seats if n != actor), key=lambda n: root.seats[n].committed)
        rate = _worth_of_a_chip(root, actor, rival, prizes) if prizes else 0
        # Where no chip can change the player's prize, chips are all that is left to play for.
        self._prizes, self._rate = (prizes, rate) if rate > 0 else (None, 1)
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
            known = [(worth[n] - zero) / self._rate for n, zero in self._zero.items()]
            self._known[key] = known
        return known


def _worth_of_a_chip(root: HandRecord, seat: int, rival: int, prizes: Prizes) -> float:
    stacks = {n: each.starting_stack for n, each in root.seats.items()}
    stake = max(min(stacks[seat], stacks[rival], root.pot) // 2, 1)
    won, lost = (
        prizes.worth(stacks | {seat: stacks[seat] + gain, rival: stacks[rival] - gain})[seat]
        for gain in (stake, -stake)
    )
    return (won - lost) / (2 * stake) if not isclose(won, lost) else 0
