"""A river solved roughly, in milliseconds, and the way of the betting through that solution."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from holdem.cards import Card
from holdem.equity.holdings import HOLDINGS, Range, possible, shares
from holdem.hand.actions import Move
from holdem.solver.endgame.best_response import judge
from holdem.solver.endgame.cfr import Solver
from holdem.solver.endgame.deals import deals_on
from holdem.solver.endgame.groups import Groups
from holdem.solver.endgame.matchups import EveryHolding
from holdem.solver.endgame.sequences import Round
from holdem.solver.endgame.tree import Decision, Path, Table

ITERATIONS = 60
TREMBLE = 1e-4
SURPRISE = 1e-4  # the share of every range that is any two cards


class QuickSolution:
    """Its tables have a column for each of `holdings`, which are those that the board leaves."""

    def __init__(self, tree: Decision, board: Sequence[Card], ranges: Sequence[Range]) -> None:
        self.holdings = np.flatnonzero(possible(board))
        self._tree, self._deals = tree, deals_on(board, self.holdings)
        self._ranges = [self._with_surprises(each) for each in ranges]
        groups = Groups(board, self._deals, self._ranges)
        solver = Solver(tree, groups, [np.ones(groups.count, np.float32)] * 2, TREMBLE)
        solver.run(ITERATIONS)
        self._strategy, self._group_of = solver.strategy(), groups.of

    def frequencies(self, path: Path) -> NDArray[np.float64]:
        """A row for each of the 1,326 holdings, and a column for each move."""
        return self._spread(self._table(path))

    def values(self, decision: Decision, path: Path, against: Range) -> NDArray[np.float64]:
        """Laid out the same: the chips won on the river, with the best play at later decisions."""
        rest, matchups, player = Round(decision, path), EveryHolding(self._deals), decision.player
        own, theirs = rest.sequences[player], rest.sequences[1 - player]
        start = self._with_surprises(against).astype(np.float32)
        strategy = np.vstack([start, *(self._table(choice.path) for choice in theirs.choices)])
        values = rest.payoffs(player, theirs.reach(strategy, start), matchups)
        own.add_best_play(values)
        return self._spread(values[own.choices[0].rows] / matchups.met(player, start[None]))

    @cached_property
    def exploitability(self) -> float:
        """In chips, by an opponent who tells every holding apart."""
        strategy = {path: self._table(path) for path in self._strategy}
        return judge(self._tree, strategy, self._deals, self._ranges).exploitability

    def _table(self, path: Path) -> Table:
        return self._strategy[path].take(self._group_of, axis=1)

    def _spread(self, table: Table) -> NDArray[np.float64]:
        every = np.zeros((len(HOLDINGS), len(table)))
        every[self.holdings] = table.T
        return every

    def _with_surprises(self, shares: Range) -> Range:
        """So that every holding has a strategy, and has opponents whatever cards it blocks."""
        return shares[self.holdings] + SURPRISE / len(self.holdings)


class Place(Struct, frozen=True):
    """How far the betting has got in a solved tree, and the two ranges that get there."""

    solution: QuickSolution
    decision: Decision
    path: Path
    ranges: tuple[Range, ...]

    @staticmethod
    def at_root(tree: Decision, board: tuple[Card, ...], ranges: tuple[Range, ...]) -> "Place":
        return Place(_solved(tree, board, np.array(ranges).tobytes()), tree, (), ranges)

    def offers(self, moves: Sequence[Move]) -> bool:
        """Whether these moves lead on from here to another decision."""
        decision = self.decision
        for move in moves:
            child = dict(zip(decision.moves, decision.children, strict=True)).get(move)
            if not isinstance(child, Decision):
                return False
            decision = child
        return True

    def how_often(self, move: Move) -> NDArray[np.float64]:
        return self.solution.frequencies(self.path)[:, self.decision.moves.index(move)]

    def after(self, move: Move) -> "Place":
        player, index = self.decision.player, self.decision.moves.index(move)
        child = self.decision.children[index]
        assert isinstance(child, Decision)
        ranges = list(self.ranges)
        ranges[player] = shares(ranges[player] * self.how_often(move))
        return Place(self.solution, child, (*self.path, index), tuple(ranges))


@lru_cache(maxsize=32)  # each later decision of a river starts with the same solve
def _solved(tree: Decision, board: tuple[Card, ...], ranges: bytes) -> QuickSolution:
    return QuickSolution(tree, board, list(np.frombuffer(ranges).reshape(2, -1)))
