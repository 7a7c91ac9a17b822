"""Solves a flop, turn or river: a `TreeConfig` and ranges make a `Game`, which is solved."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from holdem import solver
from holdem.cards import CARD_ID, Card
from holdem.equity.holdings import HOLDINGS, Range, possible
from holdem.hand.actions import Move
from holdem.solver import buckets
from holdem.solver.arrays import RANKED, Floats, padded
from holdem.solver.deals import Deals, Symmetries, deal, every_runout, some_runouts
from holdem.solver.layout import FIRST, LEVELS, RIVER, TURN, Layout, Lock
from holdem.solver.payoffs import Payoffs, Worth
from holdem.solver.tree import Decision, Line, TreeConfig, build_tree

if TYPE_CHECKING:
    from holdem.solver.training import Trainer

ByMove: TypeAlias = NDArray[np.float64]  # a row for each move, and a column for each of the 1,326
# By the moves and cards that lead to a decision: how often each holding has to make each move.
Locks: TypeAlias = Mapping[tuple[Move | Card, ...], ByMove]
Progress: TypeAlias = Callable[[int, float | None], None]  # iterations, and exploitability if known

_FIRST_CHECK = 20
_ROUNDING = 1e-5  # a holding that blocks all but so much of the other ranges has no EV, only noise


class Spot(Struct, frozen=True):
    """One decision. A holding that was left out of the game has zeros."""

    player: int
    moves: tuple[Move, ...]
    strategy: ByMove
    evs: ByMove  # from here on, so that a fold's is 0
    ranges: list[Range]  # each player's weights, times how often they play this way


class Game:
    """Checked and measured, in milliseconds. `solve` takes the memory.

    A sampled game is exact by holding on its first street, and has buckets on the later ones. Only
    holdings that have a weight are played.
    """

    def __init__(
        self,
        config: TreeConfig,
        board: Sequence[Card],
        ranges: Sequence[Range],
        *,
        sampled: bool = False,
        locks: Locks | None = None,
        worth: Worth | None = None,
        tree: Decision | None = None,  # of this config, if it has been built
    ) -> None:
        solver.require()
        self.config, self.board, self.sampled = config, board, sampled and len(board) < 5
        self.tree = tree or build_tree(config)
        self.payoffs = Payoffs(config, self.tree, worth)
        self.layout = Layout(self.tree, self.payoffs)
        self._locks = locks or {}
        left = possible(board)
        self.ranges = [each * left for each in ranges]
        live = [self.ranges[player] for player in self.tree.live]
        self.holdings = [np.flatnonzero(each) for each in live]
        on_one_card = any(isinstance(step, str) for line in self._locks for step in line)
        self._symmetries = Symmetries(board, [*live, *self._locks.values()], on_one_card)

    @property
    def work(self) -> int:
        """Of an iteration, in steps of about a nanosecond each."""
        layout, widths = self.layout, [padded(len(each)) for each in self.holdings]
        runouts = buckets.BATCH if self.sampled else len(self._exact[0])
        turns = runouts if self.sampled else len(np.unique(self._exact[0][:, 0]))
        rows = np.diff(layout.blocks)[..., 0] @ widths @ [1, turns, runouts] * len(widths)
        terms = sum(padded(len(own)) for own in layout.terms) * sum(widths) * runouts
        return int(rows * (2 if self.sampled else 1) + terms) // 2

    @property
    def memory(self) -> int:
        """In bytes: the regrets and strategies, and the order of the holdings on each runout."""
        widths = [padded(len(each)) for each in self.holdings]
        dealt = every_runout(self.board) if self.sampled else self._exact[0]
        slots = np.outer([1, len(np.unique(dealt[:, 0])), len(dealt)], widths)
        if self.sampled:
            slots[TURN] = buckets.MAX_KINDS * buckets.TURN_BUCKETS
            slots[RIVER] = buckets.MAX_KINDS * buckets.RIVER_STRENGTHS
        elif len(self.board) == 3:
            slots[RIVER] //= 2  # they are packed
        runs = [[self.layout.runs(level, p) for p in range(len(widths))] for level in LEVELS]
        showdowns = len(np.unique(np.sort(dealt), axis=0))
        ranked = showdowns * len(widths) * max(widths) * (RANKED.itemsize + 2)
        return int(4 * (slots * runs).sum() + ranked)

    def solve(
        self,
        iterations: int,
        seed: int | str = 0,
        *,
        floor: float = 0,
        accuracy: float | None = None,
        threads: int = 1,
        progress: Progress | None = None,
    ) -> "Solution":
        """`floor` is the least share of a range that makes each move of the config's line.

        An exact game for chips between two can be given an `accuracy`, and stops when its
        exploitability is down to that.
        """
        from holdem.solver.best_response import exploitability  # these two load numba
        from holdem.solver.training import Trainer

        kinds = buckets.kinds_for(iterations) if self.sampled else 0
        if self.sampled:
            dealt = some_runouts(self.board, iterations * buckets.BATCH, Random(seed))
            counts = np.ones(len(dealt), np.int64)
        else:
            dealt, counts = self._exact
        deals = deal(self.board, self.holdings, dealt, counts, self._symmetries)
        locks = [self._lock(line, often, deals) for line, often in self._locks.items()]
        trainer = Trainer(self.layout, deals, self._weights(), locks, kinds, threads)
        line = self.config.line if floor else ()
        asked = [self.decision(line[:n]) for n in range(len(line))]
        floors = [(at, at.moves.index(move), floor) for at, move in zip(asked, line, strict=True)]
        gap, check_at = None, _FIRST_CHECK
        for done in range(1, iterations + 1):
            trainer.iterate(floors)
            if accuracy is not None and done in (check_at, iterations):
                gap = exploitability(trainer, self.config.pot, threads)
                # A check costs several iterations, so the next waits until it should pass.
                check_at = max(iterations_for(accuracy, done, gap), done * 13 // 12)
                check_at = min(check_at, done + 50 + done // 10)
            if progress:
                progress(done, gap)
            if gap is not None and accuracy is not None and gap <= accuracy:
                break
        return Solution(self, trainer, gap)

    def decision(self, line: Sequence[Move | Card]) -> Decision:
        node = self.tree
        for move in line:
            if isinstance(move, Move):
                child = node.child(move)
                if not isinstance(child, Decision):
                    raise ValueError("The hand ends on this line.")
                node = child
        return node

    @cached_property
    def _exact(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        return self._symmetries.runouts(every_runout(self.board))

    def _weights(self) -> list[Floats]:
        weights = [
            self.ranges[p][held] for p, held in zip(self.tree.live, self.holdings, strict=True)
        ]
        return [(each / each.sum()).astype(np.float32) for each in weights]

    def _lock(self, line: Sequence[Move | Card], often: ByMove, deals: Deals) -> Lock:
        decision = self.decision(line)
        level = self.layout.level(decision)
        cards = [CARD_ID[step] for step in line if isinstance(step, str)]
        matching = (deals.dealt[:, len(self.board) - 3 :][:, : len(cards)] == cards).all(axis=1)
        boards = [np.zeros_like(deals.runouts.turns), deals.runouts.turns, deals.runouts.rivers]
        own = often[:, self.holdings[self.layout.player(decision)]]
        return Lock(decision, boards[level][matching], own.astype(np.float32))


def iterations_for(accuracy: float, done: int, gap: float) -> int:
    """A guess at how many it takes in all, from the exploitability after those that are done."""
    return round(done * math.pow(gap / max(accuracy, 1e-9), 0.6))


class Solution:
    """The first street's strategy and values. It is small: the later streets are not kept."""

    def __init__(self, game: Game, trainer: "Trainer", exploitability: float | None) -> None:
        self.game, self.iterations, self.exploitability = game, trainer.iterations, exploitability
        layout = game.layout
        self._strategy: dict[Decision, Floats] = {}
        self._evs: dict[Decision, Floats] = {}
        self.ev = [0.0] * len(game.ranges)  # at the root, over each player's whole range
        for player, seat in enumerate(layout.players):
            rows = trainer.values(player)
            for decision in (each for each in layout.weight_row if each.player == seat):
                first = layout.first_row[decision]
                wanted = [*range(first, first + len(decision.moves)), layout.weight_row[decision]]
                values = trainer.alike(FIRST, 0, player, rows[wanted])
                evs = values[:-1] / np.maximum(values[-1], 1e-30)
                evs -= game.payoffs.of_folding(seat, decision)
                evs[[move.type == "fold" for move in decision.moves]] = 0
                self._evs[decision] = evs * (values[-1] > _ROUNDING * values[-1].max())
                self._strategy[decision] = trainer.strategy(decision, np.array([0]))[:, 0]
            own = trainer.weights[player]
            self.ev[seat] = float(rows[player] @ own) / float(rows[layout.range_row] @ own)

    def at(self, line: Line = ()) -> Spot:
        decision = self.game.decision(line)
        strategy, evs = (self._spread(decision, each) for each in (self._strategy, self._evs))
        return Spot(decision.player, decision.moves, strategy, evs, self.ranges_after(line))

    def ranges_after(self, line: Line) -> list[Range]:
        """The line may end the street."""
        ranges = [each.copy() for each in self.game.ranges]
        for n, move in enumerate(line):
            decision = self.game.decision(line[:n])
            ranges[decision.player] *= self._spread(decision, self._strategy)[
                decision.moves.index(move)
            ]
        return ranges

    def _spread(self, decision: Decision, tables: Mapping[Decision, Floats]) -> ByMove:
        every = np.zeros((len(decision.moves), len(HOLDINGS)))
        every[:, self.game.holdings[self.game.layout.player(decision)]] = tables[decision]
        return every
