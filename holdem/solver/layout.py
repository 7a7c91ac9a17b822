"""Lays a tree and its deals out as the kernel's arrays."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from holdem.solver.arrays import (
    BLOCKED,
    DECISION,
    LANES,
    RANKED,
    SPAN,
    Floats,
    Indexes,
    Round,
    Scratch,
    Tables,
    Terms,
    padded,
    zeros,
)
from holdem.solver.deals import NO_CARD, Deals, Sharing
from holdem.solver.payoffs import Factor, Payoffs, Term
from holdem.solver.tree import FOLD, Decision, Ending

FIRST, TURN, RIVER = LEVELS = range(3)  # the root's street, and those that can be dealt after it
_MET = Factor(1)

PlacedTerm = tuple[Sequence[int], Term]  # with each player's row


class Lock(NamedTuple):
    decision: Decision
    boards: Indexes
    frequencies: Floats  # by move and holding; what they leave of 1 is free


class Layout:
    """Only the players who are in the hand at the root count here, numbered from 0.

    Row n is player n's range, or what it wins.
    """

    def __init__(self, root: Decision, payoffs: Payoffs) -> None:
        self.root, self.players, self._payoffs = root, root.live, payoffs
        self._decisions: list[list[list[Decision]]] = [[[] for _ in root.live] for _ in LEVELS]
        self._collect(root)
        self.first_row: dict[Decision, int] = {}
        self.blocks = np.zeros((len(LEVELS), len(self.players), 2), np.int64)  # of rows
        row = len(self.players)
        for level, player in np.ndindex(self.blocks.shape[:2]):
            start = row
            for decision in self._decisions[level][player]:
                self.first_row[decision] = row
                row += len(decision.moves)
            row = start + padded(row - start)
            self.blocks[level, player] = start, row
        # Values are divided by the weight of the deals that get to their decision, which goes here.
        first_street = [each for own in self._decisions[FIRST] for each in own]
        self.weight_row = {decision: row + n for n, decision in enumerate(first_street)}
        self.range_row = row + len(first_street)  # the same for the root's value
        self.spare_row = self.range_row + 1
        self.last_rows: dict[Decision, tuple[int, ...]] = {}  # each player's last move before it
        self.terms: list[list[PlacedTerm]] = [[] for _ in self.players]
        self._place(root, tuple(range(len(self.players))))

    def level(self, decision: Decision) -> int:
        if decision.street == self.root.street:
            return FIRST
        return TURN if decision.street == "turn" else RIVER

    def player(self, decision: Decision) -> int:
        return self.players.index(decision.player)

    def runs(self, level: int, player: int) -> int:
        """How many runs of slots the player has in a store of that street."""
        return sum(2 * len(each.moves) - 1 for each in self._decisions[level][player])

    def weight_terms(self, player: int) -> Iterator[PlacedTerm]:
        yield [self.range_row if p == player else p for p in range(len(self.players))], Term(1)
        for decision in self._decisions[FIRST][player]:
            rows = list(self.last_rows[decision])
            rows[player] = self.weight_row[decision]
            yield rows, Term(1)

    def round(
        self, level: int, sharing: Sharing, widths: Indexes, locks: Mapping[int, Lock]
    ) -> tuple[Round, dict[Decision, int]]:
        """With no regrets yet, and with the number of each decision. `locks` are by their row."""
        numbers: dict[Decision, int] = {}
        decisions, spans, start = [], [], 0
        for player, own in enumerate(self._decisions[level]):
            width = sharing.width or widths[player]
            spans.append(
                [len(numbers), len(numbers) + len(own), *self.blocks[level, player], width]
            )
            for each in own:
                numbers[each], moves = len(numbers), len(each.moves)
                decisions.append([self.last_rows[each][player], self.first_row[each], moves, start])
                start += (2 * moves - 1) * width
        here = {row: lock for row, lock in locks.items() if lock.decision in numbers}
        locked = np.zeros((len(sharing.stores) if here else 0, len(numbers)), np.int64)
        for row, lock in here.items():
            locked[lock.boards, numbers[lock.decision]] = row
        table = np.array([*map(tuple, decisions)], DECISION)
        memory = zeros(sharing.stores.max() + 1, start // 2 if sharing.packed else start)
        players = np.array([*map(tuple, spans)], SPAN)
        street = Round(
            table, players, memory, sharing.packed, sharing.stores, sharing.slots, locked
        )
        return street, numbers

    def tables(self, deals: Deals, weights: Sequence[Floats], locks: Mapping[int, Lock]) -> Tables:
        widths = np.array([padded(len(each)) for each in weights])
        players, width = len(widths), widths.max()
        says, twins = zeros(players, width), np.full((players, players, width), width, np.uint16)
        # Each record is made as one number, with the strength on top, since those sort fastest.
        ranked = np.full((len(deals.strengths[0]), players, width + 1), BLOCKED, "<u8")
        for player, cards in enumerate(deals.cards):
            ranked[:, player, : len(cards)] = deals.strengths[player]
        ranked <<= 48
        ranked |= np.arange(width + 1, dtype=np.uint64) << 32
        pairs = [cards @ [1, 1 << 16] for cards in deals.cards]
        for player, own in enumerate(pairs):
            ranked[:, player, : len(own)] |= own.astype(np.uint64)
            # A holding that is outside its range still has to learn, if alone in its slot.
            says[player, : len(own)] = weights[player] / weights[player].max() + 1e-6
            for other, theirs in enumerate(pairs):
                _, ours, same = np.intersect1d(own, theirs, assume_unique=True, return_indices=True)
                twins[player, other, ours] = same
        ranked.sort()
        locked = _lock_rows(locks, width)
        return Tables(widths, says, self._paces(), locked, twins, ranked.view(RANKED))

    def scratch(self, width: int, most_slots: int) -> Scratch:
        rows, slots = self.spare_row + 1, max(width, most_slots)
        return Scratch(
            rows=zeros(rows, width),
            frequencies=zeros(rows, width),
            slot_frequencies=zeros(rows, most_slots),
            slot_regrets=zeros(rows, most_slots),
            totals=zeros(1, slots),
            numbers=np.arange(rows),
            lanes=zeros(width + 1, LANES),
            sums=zeros(slots, LANES),
            products=zeros(slots, LANES),
            by_card=zeros(NO_CARD, LANES),
        )

    def pack(self, player: int, terms: Sequence[PlacedTerm]) -> Terms:
        players = len(self.players)
        terms = terms or [([self.spare_row] * players, Term(0))]  # for one who can only fold
        count = padded(len(terms))
        terms = sorted(terms, key=lambda each: [*each[1].factors])  # folds together: they are quick
        rows = np.full((count, players), self.spare_row)
        factors = np.zeros((count, players, 3), np.float32)
        rows[: len(terms)] = [each for each, _ in terms]
        factors[: len(terms)] = [[t.factors.get(p, _MET) for p in self.players] for _, t in terms]
        factors[: len(terms), player - 1] *= [[term.scale] for _, term in terms]
        factors[..., 1] -= factors[..., 2]  # the kernel counts "beaten or tied" in place of "tied"
        return Terms(
            rows.reshape(-1, LANES, players).transpose(0, 2, 1).copy(),
            factors.reshape(-1, LANES, players, 3).transpose(0, 2, 3, 1).copy(),
            np.abs(factors[..., 1:]).reshape(-1, LANES, players, 2).sum(axis=(1, 3)) > 0,
        )

    def _collect(self, decision: Decision) -> None:
        self._decisions[self.level(decision)][self.player(decision)].append(decision)
        for child in decision.children:
            if isinstance(child, Decision):
                self._collect(child)

    def _place(self, node: Decision | Ending, rows: tuple[int, ...]) -> None:
        if isinstance(node, Ending):
            for player in node.live:
                terms = self._payoffs.at_ending(player, node)
                self.terms[self.players.index(player)] += [(rows, term) for term in terms]
            return
        self.last_rows[node], player = rows, self.player(node)
        for index, child in enumerate(node.children):
            after = (*rows[:player], self.first_row[node] + index, *rows[player + 1 :])
            # A fold is paid here, once, and not at each of the ends that can follow it.
            if node.moves[index] == FOLD and (loss := self._payoffs.of_folding(node.player, node)):
                self.terms[player].append((after, Term(loss)))
            self._place(child, after)

    def _paces(self) -> Floats:
        """Any positive numbers lead to an equilibrium, but these get there sooner.

        The regrets of a huge bet swing as widely as the pot that it makes, and drown the rest.
        """
        paces = [0.0] * self.spare_row
        for decision, row in self.first_row.items():
            before, pot = (
                decision.paid[decision.player] + decision.owed,
                decision.pot + decision.owed,
            )
            own = [
                0.5
                if move.type == "call"
                else (1 + 2 * max(child.paid[decision.player] - before, 0) / pot) ** -1.5
                for move, child in zip(decision.moves, decision.children, strict=True)
            ]
            paces[row : row + len(own)] = [each / sum(own) for each in own]
        return np.array(paces, np.float32)


def _lock_rows(locks: Mapping[int, Lock], width: int) -> Floats:
    rows = zeros(1 + sum(len(lock.frequencies) + 1 for lock in locks.values()), width)
    for row, lock in locks.items():
        moves, holdings = lock.frequencies.shape
        rows[row : row + moves, :holdings] = lock.frequencies
        rows[row + moves, :holdings] = np.maximum(1 - lock.frequencies.sum(axis=0), 0)
    return rows
