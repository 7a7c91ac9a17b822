"""Discounted CFR (Brown and Sandholm, 2019), with the players taking turns to learn.

Each holding plays each move in proportion to its regret: how much more that move would have won
so far than what was played. The average of those strategies tends to an equilibrium.
"""

from collections.abc import Sequence

import numpy as np

from holdem.solver.endgame.matchups import EveryHolding, Matchups
from holdem.solver.endgame.sequences import Round, Rows, Sequences
from holdem.solver.endgame.tree import PLAYERS, Decision, Node, Path, Strategy, Table

_NEGATIVE_KEPT = 0.3
_TINY = np.float32(1e-20)  # in place of no regret at all, so that there is something to divide by


class Solver:
    """Each move is made by mistake up to `tremble` of the time, so every decision is learnt."""

    def __init__(
        self, tree: Node, matchups: Matchups, ranges: Sequence[Table], tremble: float = 1e-6
    ) -> None:
        self.iterations = 0
        self._ranges = ranges
        self._root = _Learning(tree, (), matchups, [len(each) for each in ranges], tremble)

    def run(self, iterations: int) -> None:
        for _ in range(iterations):
            self.iterations += 1
            for player in PLAYERS:
                self._root.learn(player, self._ranges[1 - player], self.iterations)

    def strategy(self) -> Strategy:
        return self._root.average()


class _Learner:
    """One player's part in one betting round."""

    def __init__(self, sequences: Sequences, columns: int, tremble: float) -> None:
        self._sequences = sequences
        pace = np.ones((sequences.count, 1), np.float32)
        for choice in sequences.choices:
            pace[choice.rows, 0] = _pace(choice.decision)
        self._pace, self._tremble = pace, pace * tremble
        self._totals = sequences.siblings / (1 - tremble * sequences.siblings.dot(pace))
        self._strategy = (pace / sequences.siblings.dot(pace)).repeat(columns, axis=1)
        self._regrets = np.zeros_like(self._strategy)
        self._played = np.zeros_like(self._strategy)

    def play(self, start: Table, iteration: int) -> Table:
        """The present strategy's reach. It goes into the average, where late ones weigh most."""
        reach = self._sequences.reach(self._strategy, start)
        self._played += reach * float(iteration**3)
        return reach

    def learn(self, values: Table, iteration: int) -> None:
        """From the payoffs of each sequence. Their row 0 is left as the value of the round."""
        sequences, regrets, strategy = self._sequences, self._regrets, self._strategy
        sequences.add_later_play(values, strategy)
        regrets += values
        regrets -= sequences.siblings.dot(strategy * values)
        np.maximum(regrets, _TINY, out=strategy)
        # Early regrets fade, and negative ones always: a move that looked bad gets another try.
        positive_kept = iteration**2 / (iteration**2 + 10)
        regrets *= _NEGATIVE_KEPT
        regrets += strategy * (positive_kept - _NEGATIVE_KEPT)
        strategy *= self._pace
        strategy /= self._totals.dot(strategy)
        strategy += self._tremble

    def average(self) -> Strategy:
        played = self._played + _TINY
        played /= self._sequences.siblings.dot(played)
        return {choice.path: played[choice.rows] for choice in self._sequences.choices}


def _pace(decision: Decision) -> list[float]:
    """What each move's regret is multiplied by. Any positive numbers lead to an equilibrium.

    The regrets of a huge bet swing as widely as the pot that it makes, and would drown the rest.
    With these, found by trial, the error of a river after 60 iterations is under half as large.
    """
    return [
        0.5 if move.type == "call" else (1 + 2 * size) ** -1.5
        for move, size in zip(decision.moves, decision.sizes, strict=True)
    ]


class _Learning:
    """A betting round, and those that can follow it."""

    def __init__(
        self, root: Node, path: Path, matchups: Matchups, columns: Sequence[int], tremble: float
    ) -> None:
        self._round, self._matchups = Round(root, path), matchups
        self._learners = [_Learner(self._round.sequences[p], columns[p], tremble) for p in PLAYERS]
        self._onward: list[tuple[Rows, _Learning]] = []
        for rows, node, start in self._round.onward:
            assert isinstance(matchups, EveryHolding), "groups last for only one round"
            dealt = [matchups.boards * count for count in columns]
            self._onward.append((rows, _Learning(node, start, matchups, dealt, tremble)))

    def learn(self, player: int, their_range: Table, iteration: int) -> Table:
        """Improve one player's strategy, and return what each holding won with the old one."""
        matchups = self._matchups
        reach = self._learners[1 - player].play(their_range, iteration)
        values = self._round.payoffs(player, reach, matchups)
        for rows, following in self._onward:
            assert isinstance(matchups, EveryHolding)
            dealt = matchups.deal(reach[rows[1 - player]])
            values[rows[player]] += matchups.undeal(following.learn(player, dealt, iteration))
        self._learners[player].learn(values, iteration)
        won: Table = values[0]
        return won

    def average(self) -> Strategy:
        strategy = self._learners[0].average() | self._learners[1].average()
        for _, following in self._onward:
            strategy |= following.average()
        return strategy
