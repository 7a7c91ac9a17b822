"""How each holding fares against a range, leaving out the holdings that share a card with it.

A `reach` is the opponent's range at some point of the tree, and many are taken at once, a row each.
"""

from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from holdem.solver.endgame.deals import BLOCKED, Deals
from holdem.solver.endgame.tree import Table


class Matchups(Protocol):
    def met(self, player: int, reach: Table) -> Table:
        """For each of the player's holdings, the weight of those that it can be up against."""

    def beaten(self, player: int, reach: Table) -> Table:
        """The weight of those that it beats, less that of those that beat it."""


class EveryHolding:
    """Exact, in time that grows with the holdings and not with the pairs of them.

    Each sum is made over the whole range. Then the same sum over the holdings that have one of the
    player's cards is taken off, for each of those cards.
    """

    def __init__(self, deals: Deals) -> None:
        self._deals = deals
        self.boards, self._holdings = deals.strengths.shape
        self._has_card = np.zeros((self._holdings, deals.cards.max() + 1), np.float32)
        np.put_along_axis(self._has_card, deals.cards, 1, axis=1)
        self._unblocked = (deals.strengths != BLOCKED).astype(np.float32)

    def met(self, player: int, reach: Table) -> Table:
        rows = reach.reshape(-1, self._holdings)
        met: Table = rows.sum(axis=1, keepdims=True) - rows @ self._has_card @ self._has_card.T
        if self._deals.cards.shape[1] == 2:
            met += rows  # the very same holding has been taken off twice
        return met.reshape(reach.shape)

    def beaten(self, player: int, reach: Table) -> Table:
        whole, by_card = self._ladders
        beaten: Table = whole.beaten(reach)
        for blocked in by_card.beaten(reach).reshape(len(reach), -1, reach.shape[1]).swapaxes(0, 1):
            beaten -= blocked
        return beaten

    def deal(self, reach: Table) -> Table:
        """A range on every last card."""
        dealt: Table = self._unblocked * reach
        return dealt.ravel()

    def undeal(self, values: Table) -> Table:
        """The mean of values over the last card."""
        total: Table = (self._unblocked * values.reshape(self.boards, -1)).sum(axis=0)
        return total * np.float32(self._deals.chance)

    @cached_property
    def _ladders(self) -> tuple["_Ladders", "_Ladders"]:
        cards, strengths = self._deals.cards, self._deals.strengths.ravel()
        board = np.arange(self.boards).repeat(self._holdings)
        by_card = board * self._has_card.shape[1] + np.tile(cards.T, self.boards)
        return _Ladders(board[None], strengths), _Ladders(by_card, strengths)


class _Ladders:
    """Holdings in order of strength, so that one running total tells what each of them beats.

    `ladders` has a column for each holding, with the numbers of the ladders that it is on.
    """

    def __init__(self, ladders: NDArray[np.intp], strengths: NDArray[np.int16]) -> None:
        keys = (ladders << 16 | strengths - BLOCKED).ravel()
        order = keys.argsort(kind="stable")
        self._columns = order % len(strengths)
        # Holdings that tie are on one rung.
        is_lowest = np.diff(keys[order], prepend=-1) != 0
        self._rung_of = np.empty_like(order)
        self._rung_of[order] = is_lowest.cumsum() - 1
        self._rungs = np.append(np.flatnonzero(is_lowest), len(keys))
        ladder = keys[order[is_lowest]] >> 16
        self._foot = ladder.searchsorted(ladder, "left")
        self._top = ladder.searchsorted(ladder, "right")

    def beaten(self, reach: Table) -> Table:
        # In double precision, since the total runs on from one ladder to the next.
        running = np.zeros((len(reach), len(self._columns) + 1))
        running[:, 1:] = reach.take(self._columns, axis=1)
        below = running.cumsum(axis=1, out=running).take(self._rungs, axis=1)
        weaker = below[:, :-1] - below.take(self._foot, axis=1)
        stronger = below.take(self._top, axis=1) - below[:, 1:]
        beaten: Table = (weaker - stronger).astype(np.float32).take(self._rung_of, axis=1)
        return beaten
