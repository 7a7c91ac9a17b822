"""Runs the kernel: discounted CFR (Brown and Sandholm, 2019), with the players taking turns."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from holdem.solver import cfr
from holdem.solver.arrays import LANES, WHOLE, Floats, Indexes, Runouts, Scratch, Terms, zeros
from holdem.solver.buckets import BATCH, buckets
from holdem.solver.deals import Deals
from holdem.solver.layout import FIRST, LEVELS, Layout, Lock
from holdem.solver.payoffs import Factor, Term
from holdem.solver.tree import Decision


class _Discount(NamedTuple):
    """Early regrets fade, and negative ones always: a move that looked bad gets another try."""

    delay: float  # the larger, the longer it is until positive regrets are kept
    negative: float  # the share of negative regrets that is kept
    recency: float  # the larger, the more the mean strategy is that of the last iterations


# Found by trial. A sampled first street keeps negative regrets, or one lucky batch would undo them.
_EXACT = _Discount(10, 0.3, 5)
_SAMPLED = _Discount(4, 0.95, 4), _Discount(4, 0.3, 5), _Discount(4, 0.3, 5)
_RAREST = 1e-7  # no free move is less frequent, so every line has ranges
_BONUSES = np.float32(2) ** np.arange(-15, 1, dtype=np.float32)


class Trainer:
    """With `kinds` of board it samples: later streets have buckets, and runouts come in batches."""

    def __init__(
        self,
        layout: Layout,
        deals: Deals,
        weights: Sequence[Floats],
        locks: Sequence[Lock] = (),
        kinds: int = 0,
        threads: int = 1,
    ) -> None:
        self.layout, self.deals, self.weights, self.iterations = layout, deals, weights, 0
        self._batch = batch = BATCH if kinds else 0
        rows = accumulate((len(lock.frequencies) + 1 for lock in locks), initial=1)
        by_row = dict(zip(rows, locks, strict=False))
        self._tables = layout.tables(deals, weights, by_row)
        widths, sharing = self._tables.widths, deals.sharing
        if kinds:
            sharing = sharing[FIRST], *buckets(deals, self._equities(), weights, kinds)
        laid_out = [layout.round(level, sharing[level], widths, by_row) for level in LEVELS]
        self.rounds = [street for street, _ in laid_out]
        self._numbers = {key: n for _, numbers in laid_out for key, n in numbers.items()}
        self._terms = [layout.pack(player, terms) for player, terms in enumerate(layout.terms)]
        slots = max(
            (each.spans["slots"].max() for each in self.rounds if len(each.slots)), default=0
        )
        self._shares = [deals.runouts] if batch else _shares(deals.runouts, threads)
        self._scratches = [layout.scratch(widths.max(), slots) for _ in self._shares]

    def iterate(self, floors: Sequence[tuple[Decision, int, float]] = ()) -> None:
        """Each of `floors` is a move of the first street, and the least share that makes it."""
        self.iterations += 1
        shares, rates = self._shares, self._rates()
        if self._batch:
            places = np.arange(self._batch) + self.iterations * self._batch
            shares = [shares[0].take(places % len(self.deals.dealt))]
        for player, terms in enumerate(self._terms):
            if np.ptp(self.layout.blocks[:, player], axis=1).any():
                self._pass(player, terms, rates, shares)
                for decision, move, floor in floors:
                    if self.layout.player(decision) == player:
                        self._lift(decision, move, floor)

    def values(self, player: int) -> Floats:
        """The rows after a pass with the mean strategy. Only the first street's mean anything."""
        layout, shares = self.layout, self._shares
        if self._batch:
            turns = self.deals.runouts.turns
            half = turns[: len(turns) // 2] if turns.any() else turns  # see `some_runouts`
            shares = [shares[0].take(half.argsort(kind="stable"))]
        terms = layout.pack(player, [*layout.terms[player], *layout.weight_terms(player)])
        self._pass(player, terms, np.zeros((len(LEVELS), 3), np.float32), shares)
        return self._scratches[0].rows[:, : len(self.weights[player])].copy()

    def strategy(self, decision: Decision, boards: Indexes) -> Floats:
        """The mean, with its locks: by move, board and holding."""
        street, number = self.rounds[self.layout.level(decision)], self._numbers[decision]
        player, moves = self.layout.player(decision), len(decision.moves)
        width, count = street.spans["slots"][player], len(self.weights[player])
        start = street.decisions["start"][number] + moves * width
        memory = street.memory.view(np.uint16) if street.packed else street.memory
        means = memory[street.stores[boards], start : start + (moves - 1) * width]
        often = np.empty((moves, len(boards), width), np.float32)
        often[:-1] = means.reshape(len(boards), moves - 1, width).swapaxes(0, 1)
        often[:-1] /= WHOLE if street.packed else 1
        often[-1] = 1 - often[:-1].sum(axis=0)
        np.maximum(often, _RAREST, out=often)
        if len(street.slots):
            often = np.take_along_axis(often, street.slots[None, boards, player], axis=2)
        often = often[..., :count]
        for board, lock in self.locks(decision, boards):
            often[:, board] = lock[:-1] + lock[-1] * often[:, board]
        return often

    def locks(self, decision: Decision, boards: Indexes) -> list[tuple[int, Floats]]:
        """Each place in `boards` that has a lock, with its rows. The last is the free share."""
        locked = self.rounds[self.layout.level(decision)].locked
        rows = locked[boards, self._numbers[decision]].tolist() if len(locked) else []
        count, height = len(self.weights[self.layout.player(decision)]), len(decision.moves) + 1
        return [
            (n, self._tables.locks[row : row + height, :count]) for n, row in enumerate(rows) if row
        ]

    def alike(self, level: int, board: int, player: int, values: Floats) -> Floats:
        """Give holdings that differ only by a symmetry their mean.

        One runout stands for all that are like it, so only that mean is right.
        """
        if not len(slots := self.rounds[level].slots):
            return values
        own = slots[board, player, : values.shape[-1]]
        means = [np.bincount(own, row)[own] / np.bincount(own)[own] for row in values]
        return np.array(means, np.float32)

    def _rates(self) -> Floats:
        """For each street, as the kernel takes them."""
        t, rates = self.iterations, []
        for level, discount in enumerate(_SAMPLED if self._batch else [_EXACT] * len(LEVELS)):
            positive = (t - 1) ** 2 / ((t - 1) ** 2 + discount.delay)
            kept = np.array([positive, discount.negative, (1 - 1 / t) ** discount.recency])
            if self._batch and level != FIRST:  # each store learns so many times in an iteration
                kept **= len(self.rounds[level].memory) / self._batch
            rates.append([kept[0], kept[1], 1 - kept[2]])
        return np.array(rates, np.float32)

    def _pass(self, player: int, terms: Terms, rates: Floats, shares: Sequence[Runouts]) -> None:
        first, turn, river = self.rounds
        weight_rows = slice(self.layout.blocks.max(), None)

        def run(runouts: Runouts, scratch: Scratch) -> None:
            self._start(player, scratch)
            scratch.rows[weight_rows] = 0
            cfr.down(first, 0, player, rates[FIRST], self._tables, scratch)
            cfr.run_out(turn, river, runouts, player, terms, rates, self._tables, scratch)

        main, *others = self._scratches
        if others:
            with ThreadPoolExecutor(len(shares)) as threads:
                list(threads.map(run, shares, self._scratches))
            for rows in player, slice(*self.layout.blocks[FIRST, player]), weight_rows:
                main.rows[rows] += sum(other.rows[rows] for other in others)
        else:
            run(shares[0], main)
        cfr.up(first, 0, player, rates[FIRST], self._tables, main)

    def _start(self, player: int, scratch: Scratch) -> None:
        for each, weights in enumerate(self.weights):
            scratch.rows[each, : len(weights)] = weights
        scratch.rows[player] = 0

    def _lift(self, decision: Decision, move: int, floor: float) -> None:
        """Add the least bonus to a move's regrets with which `floor` of the range makes it.

        So it is made by those that lose least by it, not by the noise of early iterations.
        """
        street, layout, player = self.rounds[FIRST], self.layout, self.layout.player(decision)
        # A player's reach is worked out on the way down of another's pass.
        scratch, other = self._scratches[0], (player + 1) % len(self.weights)
        self._start(other, scratch)
        cfr.down(street, 0, other, self._rates()[FIRST], self._tables, scratch)
        _, _, moves, start = street.decisions[self._numbers[decision]]
        width = street.spans["slots"][player]
        reach = scratch.rows[layout.last_rows[decision][player], :width]
        if len(street.slots):
            reach = np.bincount(street.slots[0, player, :width], reach, width).astype(np.float32)
        regrets = street.memory[0, start : start + moves * width].reshape(moves, width)
        positive = np.maximum(regrets, 0)
        rest, wanted = positive.sum(axis=0) - positive[move] + 1e-30, floor * reach.sum()
        if (positive[move] / (positive[move] + rest)) @ reach < wanted:
            bonuses = _BONUSES * (rest - regrets[move]).max()
            lifted = np.maximum(regrets[move] + bonuses[:, None], 0)
            regrets[move] += np.interp(wanted, (lifted / (lifted + rest)) @ reach, bonuses)

    def _equities(self) -> list[Floats]:
        """For each player, by showdown and holding: against one opponent, or -1 if blocked."""
        layout, tables, players = self.layout, self._tables, len(self.weights)
        scratch, found = layout.scratch(tables.widths.max(), LANES), []
        rows = np.array([players, players + 1])
        for player, weights in enumerate(self.weights):
            wins = Term(1, dict.fromkeys(layout.players, Factor(0, 1, 0.5)))
            placed = [
                ([row if each == player else each for each in range(players)], term)
                for row, term in zip(rows, (wins, Term(1)), strict=True)
            ]
            self._start(player, scratch)
            paid = zeros(2, len(tables.ranked), tables.widths[player])
            cfr.pay_each(player, layout.pack(player, placed), tables, scratch, rows, paid)
            won, met = paid[..., : len(weights)]
            equity = np.maximum(won / np.maximum(met, 1e-30), 0) ** (1 / (players - 1))
            found.append(np.where(met > 0, equity, -1))
        return found


def _shares(runouts: Runouts, threads: int) -> list[Runouts]:
    """One for each thread. A turn is not split, since all its rivers add to its values."""
    boards = runouts.turns if runouts.turns.any() else runouts.rivers
    count = min(threads, boards.max() + 1)
    return [runouts.take(np.flatnonzero(boards % count == share)) for share in range(count)]
