"""What each player is left with, however the hand ends."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import TypeAlias

from holdem.hand.pots import gather
from holdem.solver.push_fold.spot import Entrants, Spot

Valuer: TypeAlias = Callable[[tuple[int, ...]], Sequence[float]]  # of final stacks, by player


def in_chips(stacks: tuple[int, ...]) -> Sequence[float]:
    return stacks


class Showdown:
    """Between these entrants and anyone all-in from a blind. It may be just one player."""

    def __init__(self, spot: Spot, entrants: Entrants, value: Valuer) -> None:
        self._value = value
        staked = spot.staked(entrants)
        live = [*entrants, *spot.all_in_blind]
        if not entrants:
            live += spot.behind(spot.entrants[0])[-1:]  # the big blind has a walk
        self.players = sorted(live, key=staked.__getitem__, reverse=True)  # the deepest first
        self._pots = gather(staked, live, sum(stack.dead for stack in spot.stacks))
        self._kept = [s.behind + s.bet + s.ante - staked[n] for n, s in enumerate(spot.stacks)]

    def for_onlooker(self, player: int) -> float:
        """Only prizes make it matter who wins, so each is simply given an equal chance."""
        return fmean(self._worth([winner])[player] for winner in self.players)

    def for_player(self, player: int) -> tuple[list[int], list[float]]:
        """The rivals, and what it is worth to beat none of them, the first, the first two...

        They are deepest first, because the last side pot takes beating only the deepest, and each
        pot before it takes beating more of them.
        """
        rivals = [each for each in self.players if each != player]
        finishes = [*([spoiler, player] for spoiler in rivals), [player]]
        return rivals, [self._worth(best)[player] for best in finishes]

    def _worth(self, best: list[int]) -> Sequence[float]:
        """If these players have the best hands, in this order."""
        stacks, ranking = self._kept.copy(), best + self.players
        for pot in self._pots:
            stacks[next(player for player in ranking if player in pot.seats)] += pot.amount
        return self._value(tuple(stacks))
