"""What the end of a hand pays, in a form that is quick to work out for every holding at once.

Take one holding, and the part of an opponent's range that gets to that end. Some of it can be
dealt beside the holding (`met`), of which some is `beaten` and some `tied`. A term multiplies, over
the opponents, a weighted sum of those three, and a payoff is a sum of terms. Between two players
one term is enough, and is exact. With more, the opponents' cards do not block one another.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from numpy.polynomial.legendre import leggauss

from holdem.hand.pots import Pot, gather
from holdem.solver.tree import Decision, Ending, TreeConfig

Worth: TypeAlias = Callable[[Sequence[float]], Sequence[float]]  # of the final stacks, as by ICM


class Factor(NamedTuple):
    met: float
    beaten: float = 0
    tied: float = 0


class Term(NamedTuple):
    scale: float
    factors: Mapping[int, Factor] = {}  # by opponent; for the others it is just `met`


class Payoffs:
    """A player's are measured from what folding at the root would leave them."""

    def __init__(self, config: TreeConfig, root: Decision, worth: Worth | None) -> None:
        self._config, self._root = config, root
        self._committed = config.committed or [0] * len(config.stacks)
        self._worth = cache(worth or tuple)
        self._pots, self.at_ending = cache(self._gather), cache(self._at_ending)

    def of_folding(self, player: int, decision: Decision) -> float:
        return self._folded(player, decision) - self._folded(player, self._root)

    def _folded(self, player: int, decision: Decision) -> float:
        rest = Ending(decision.paid, tuple(each for each in decision.live if each != player))
        return self._outcome(player, rest, {})

    def _at_ending(self, player: int, ending: Ending) -> list[Term]:
        contested = [pot for pot in self._pots(ending) if player in pot.seats and pot.seats[1:]]
        zero = self._folded(player, self._root)
        # Whoever wins a pot also wins the later ones that they are in.
        wins = [
            self._outcome(player, ending, dict.fromkeys(contested[first:], (player,))) - zero
            for first in range(len(contested) + 1)
        ]
        if len(ending.live) == 2 and contested:
            tie = self._outcome(player, ending, {pot: pot.seats for pot in contested}) - zero
            win, loss = wins[0], wins[-1]
            return [Term(1, {sum(ending.live) - player: Factor(loss, win - loss, tie - loss)})]
        terms = [Term(wins[-1])] if wins[-1] else []
        for pot, won, lost in zip(contested, wins, wins[1:], strict=False):
            rivals = [each for each in pot.seats if each != player]
            terms += [
                Term((won - lost) * weight, dict.fromkeys(rivals, Factor(0, 1, tied)))
                for tied, weight in _tie_breaks(len(rivals))
            ]
        return terms

    def _outcome(self, player: int, ending: Ending, winners: Mapping[Pot, Sequence[int]]) -> float:
        """A pot without `winners` is shared by the others who are in it."""
        stacks: list[float] = [a - b for a, b in zip(self._config.stacks, ending.paid, strict=True)]
        for pot in self._pots(ending):
            seats = winners.get(pot) or [each for each in pot.seats if each != player] or pot.seats
            for seat in seats:
                stacks[seat] += pot.amount / len(seats)
        return self._worth(tuple(stacks))[player]

    def _gather(self, ending: Ending) -> tuple[Pot, ...]:
        staked = {
            player: chips + ending.paid[player] for player, chips in enumerate(self._committed)
        }
        return gather(staked, ending.live, self._config.pot - sum(self._committed))


@cache
def _tie_breaks(rivals: int) -> list[tuple[float, float]]:
    """A split is worth as much as drawing lots for the pot, where a lot of x wins x of the ties.

    The mean over x from 0 to 1 is that of a polynomial, which these Gauss points give exactly.
    """
    points, weights = leggauss(rivals // 2 + 1)
    return list(zip(((points + 1) / 2).tolist(), (weights / 2).tolist(), strict=True))
