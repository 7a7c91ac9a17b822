"""Judges a strategy by what a perfect opponent would win from it.

This is the check on the solver, so it shares none of its code: it walks the tree node by node, and
compares every holding with every other.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from holdem.equity.holdings import Range
from holdem.solver.endgame.deals import BLOCKED, Deals
from holdem.solver.endgame.tree import PLAYERS, Ending, LastCard, Node, Path, Strategy

# A row for each board, or just one before the last card, and a column for each holding.
Grid: TypeAlias = NDArray[np.float32]


class Verdict(Struct, frozen=True):
    """In chips, for each player."""

    evs: tuple[float, ...]
    best: tuple[float, ...]  # if that player alone changed to their best response

    @property
    def exploitability(self) -> float:
        return max((sum(self.best) - sum(self.evs)) / 2, 0)


def judge(tree: Node, strategy: Strategy, deals: Deals, ranges: Sequence[Range]) -> Verdict:
    shares_a_card = np.zeros((len(deals.cards),) * 2, np.bool_)
    for own in deals.cards.T.astype(np.int8):
        for theirs in deals.cards.T.astype(np.int8):
            shares_a_card |= own[:, None] == theirs
    apart = (~shares_a_card).astype(np.float32)
    weights = [(each / each.sum()).astype(np.float32) for each in ranges]
    pairs = float(weights[0] @ apart @ weights[1])
    responders = [_Responder(player, strategy, deals) for player in PLAYERS]
    endings = [
        ending
        for responder in responders
        for ending in responder.endings(tree, (), weights[1 - responder.player][None])
    ]
    _settle(endings, deals, apart)
    won = [responder.values(tree, ()) for responder in responders]
    evs, best = (
        tuple(float(won[player][kind][0] @ weights[player]) / pairs for player in PLAYERS)
        for kind in (0, 1)
    )
    return Verdict(evs, best)


class _Reached(Struct):
    """An ending as one player sees it."""

    player: int
    ending: Ending
    against: Grid
    won: Grid


class _Responder:
    def __init__(self, player: int, strategy: Strategy, deals: Deals) -> None:
        self.player, self._strategy, self._deals = player, strategy, deals
        self._unblocked = deals.strengths != BLOCKED
        self._won: dict[Path, Grid] = {}

    def endings(self, node: Node, path: Path, against: Grid) -> Iterator[_Reached]:
        """Down the tree, with what is left of the opponent's range."""
        if isinstance(node, Ending):
            self._won[path] = np.empty_like(against)
            yield _Reached(self.player, node, against, self._won[path])
        elif isinstance(node, LastCard):
            yield from self.endings(node.then, path, against * self._unblocked)
        else:
            for move, child in enumerate(node.children):
                left = (
                    against if node.player == self.player else against * self._how_often(path)[move]
                )
                yield from self.endings(child, (*path, move), left)

    def values(self, node: Node, path: Path) -> tuple[Grid, Grid]:
        """Back up it: what each holding wins by the strategy, and by its best response."""
        if isinstance(node, Ending):
            return self._won[path], self._won[path]
        if isinstance(node, LastCard):
            chances = self._unblocked * np.float32(self._deals.chance)
            played, best = (each * chances for each in self.values(node.then, path))
            return played.sum(axis=0, keepdims=True), best.sum(axis=0, keepdims=True)
        children = [self.values(child, (*path, move)) for move, child in enumerate(node.children)]
        played, best = map(np.array, zip(*children, strict=True))
        if node.player != self.player:
            return played.sum(axis=0), best.sum(axis=0)
        return (played * self._how_often(path)).sum(axis=0), best.max(axis=0)

    def _how_often(self, path: Path) -> Grid:
        frequencies = self._strategy[path]
        return frequencies.reshape(len(frequencies), -1, len(self._deals.cards))


def _settle(endings: list[_Reached], deals: Deals, apart: Grid) -> None:
    """Fill in what is `won`. A board at a time, since its table of who beats whom is 5 MB."""
    for board, strengths in enumerate(deals.strengths):
        reached = [each for each in endings if board < len(each.against)]
        showdowns = [each for each in reached if each.ending.winner is None]
        met = np.array([each.against[board] for each in reached]) @ apart
        for each, weight in zip(reached, met, strict=True):
            winner = each.ending.winner
            share = 0.5 if winner is None else float(winner == each.player)
            each.won[board] = (share * each.ending.pot - each.ending.paid) * weight
        outcomes = np.sign(strengths - strengths[:, None]) * apart
        margins = np.array([each.against[board] for each in showdowns]) @ outcomes
        for each, margin in zip(showdowns, margins, strict=True):
            each.won[board] += each.ending.pot / 2 * margin
