"""One betting round in sequence form: as matrices, so that NumPy takes a level of it at a time.

A player's table has a row for each move of each of their decisions. The row stands for the whole
sequence of their moves up to that one, and row 0 for having made none yet.
"""

from collections import deque
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.solver.endgame.matchups import Matchups
from holdem.solver.endgame.tree import PLAYERS, Decision, Ending, LastCard, Node, Path, Table

Rows: TypeAlias = tuple[int, int]  # the last move of each player


class Choice(NamedTuple):
    """A decision's place in its player's table."""

    decision: Decision
    path: Path
    rows: slice
    parent: int  # the row of that player's move before


class Sequences:
    """One player's rows. Those of a level have equally many of that player's moves before them."""

    def __init__(self, choices: list[Choice]) -> None:
        self.choices = choices
        self.count = _row_count(choices)
        self.siblings = np.eye(self.count, dtype=np.float32)  # 1 for two moves of one decision
        parents, depths = np.zeros(self.count, np.intp), np.zeros(self.count, np.intp)
        for _, _, rows, parent in choices:
            self.siblings[rows, rows] = 1
            parents[rows], depths[rows] = parent, depths[parent] + 1
        starts = depths.searchsorted(np.arange(depths[-1] + 2)).tolist()
        levels = [slice(start, stop) for start, stop in pairwise(starts)]
        is_parent = (np.arange(self.count)[:, None] == parents).astype(np.float32)
        self._down = [(level, parents[level]) for level in levels[1:]]
        self._up = [(low, high, is_parent[high, low].copy()) for high, low in pairwise(levels)]
        self._up.reverse()

    def reach(self, strategy: Table, start: Table) -> Table:
        """The range that plays each sequence, of the range at the `start`."""
        reach = np.empty_like(strategy)
        reach[0] = start
        for level, parents in self._down:
            np.multiply(strategy[level], reach.take(parents, axis=0), out=reach[level])
        return reach

    def add_later_play(self, values: Table, strategy: Table) -> None:
        """Add to the value of each move that of the decisions which follow it."""
        for level, above, is_parent in self._up:
            values[above] += is_parent.dot(strategy[level] * values[level])

    def add_best_play(self, values: Table) -> None:
        """The same, if the best move is made at each of those decisions."""
        for _, _, rows, parent in reversed(self.choices):
            values[parent] += values[rows].max(axis=0)


class Round:
    def __init__(self, root: Node, path: Path = ()) -> None:
        self.onward: list[tuple[Rows, Node, Path]] = []  # where the next round begins
        endings: list[tuple[Rows, Ending]] = []
        choices: list[list[Choice]] = [[], []]
        # Breadth first, which keeps the rows of a level together.
        waiting = deque[tuple[Node, Path, Rows]]([(root, path, (0, 0))])
        while waiting:
            node, path, rows = waiting.popleft()
            if isinstance(node, Decision):
                first = _row_count(choices[node.player])
                own = slice(first, first + len(node.moves))
                choices[node.player].append(Choice(node, path, own, rows[node.player]))
                for n, child in enumerate(node.children):
                    last = (rows[0], first + n) if node.player else (first + n, rows[1])
                    waiting.append((child, (*path, n), last))
            elif isinstance(node, LastCard):
                self.onward.append((rows, node.then, path))
            else:
                endings.append((rows, node))
        self.sequences = [Sequences(each) for each in choices]
        self._payoffs = [self._payoffs_of(player, endings) for player in PLAYERS]

    def payoffs(self, player: int, their_reach: Table, matchups: Matchups) -> Table:
        """What each of a player's sequences wins where the hand ends before they move again."""
        sure, showdowns, at_stake = self._payoffs[player]
        values = matchups.met(player, sure.dot(their_reach))
        if len(showdowns):
            values[showdowns] += matchups.beaten(player, at_stake.dot(their_reach))
        return values

    def _payoffs_of(
        self, player: int, endings: list[tuple[Rows, Ending]]
    ) -> tuple[Table, NDArray[np.intp], Table]:
        """A showdown pays half the pot for sure, and as much is at stake either way."""
        shape = self.sequences[player].count, self.sequences[1 - player].count
        sure, at_stake = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        for rows, ending in endings:
            cell = rows[player], rows[1 - player]
            if ending.winner is None:
                sure[cell], at_stake[cell] = ending.pot / 2 - ending.paid, ending.pot / 2
            else:
                sure[cell] = ending.pot * (ending.winner == player) - ending.paid
        showdowns = np.flatnonzero(at_stake.any(axis=1))
        return sure, showdowns, at_stake[showdowns]


def _row_count(choices: list[Choice]) -> int:
    return int(choices[-1].rows.stop) if choices else 1
