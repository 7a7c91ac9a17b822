"""Exploitability: what a perfect opponent would win, in an exact game of two, for chips.

It is the check on the kernel, so it shares none of its code: it walks the tree itself, with its own
payoffs and showdowns, and takes only the mean strategy and the strengths of the holdings.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from holdem.solver.arrays import BLOCKED, Floats, Indexes, Shorts
from holdem.solver.deals import NO_CARD
from holdem.solver.jit import compiled
from holdem.solver.layout import FIRST, RIVER, TURN
from holdem.solver.training import Trainer
from holdem.solver.tree import Decision, Ending


def exploitability(trainer: Trainer, pot: int, threads: int = 1) -> float:
    """As a share of the pot: what it gains over the game's value, as a mean of the two seats."""
    with ThreadPoolExecutor(min(threads, 2)) as pool:
        best = pool.map(lambda player: BestResponse(trainer, player, pot).value(), range(2))
        return max(sum(best) / pot - 1, 0) / 2


class BestResponse:
    """Reach and values have a row for each board that is in play, and a column for each holding."""

    def __init__(self, trainer: Trainer, player: int, pot: int) -> None:
        self._trainer, self._player, self._pot = trainer, player, pot
        deals = trainer.deals
        self._runouts = deals.runouts
        sides = player, 1 - player
        self._cards = tuple(deals.cards[each].astype(np.uint16) for each in sides)
        self._strengths = tuple(deals.strengths[each] for each in sides)
        self._orders = tuple(
            each.argsort(kind="stable").astype(np.uint16) for each in self._strengths
        )

    def value(self) -> float:
        """Their share of the pot, in chips."""
        own, theirs = (self._trainer.weights[each] for each in (self._player, 1 - self._player))
        everything = np.arange(len(self._runouts.turns))
        won = self._value(self._trainer.layout.root, FIRST, everything, theirs[None])
        met = self._showdowns(everything, theirs[None], 1, 1)
        return float(won[0] @ own) / float(met[0] @ own)

    def _value(
        self, node: Decision | Ending, level: int, runouts: Indexes, reach: Floats
    ) -> Floats:
        if isinstance(node, Ending):
            matched = min(node.paid)  # the rest of a bet goes back
            win, loss = self._pot + matched, -matched
            if len(node.live) == 1:
                win = loss = win if self._player in node.live else loss
            return self._showdowns(runouts, reach, win, loss)
        if (next_level := self._trainer.layout.level(node)) != level:
            dealt = self._deal(node, level, runouts, reach)
            total: Floats = np.sum([each.sum(axis=0) for each in dealt], axis=0)[None]
            return total
        boards = {FIRST: runouts[:1] * 0, TURN: self._runouts.turns[runouts[:1]], RIVER: runouts}[
            next_level
        ]
        if node.player != self._player:
            strategy = self._trainer.strategy(node, boards)
            values = [
                self._value(child, level, runouts, reach * often)
                for child, often in zip(node.children, strategy, strict=True)
            ]
            return sum(values[1:], values[0])
        by_move = np.array([self._value(child, level, runouts, reach) for child in node.children])
        if level != RIVER:
            by_move = self._trainer.alike(level, boards[0], self._player, by_move[:, 0])[:, None]
        best: Floats = by_move.max(axis=0)
        for board, lock in self._trainer.locks(node, boards):
            best[board] = (lock[:-1] * by_move[:, board]).sum(axis=0) + lock[-1] * best[board]
        return best

    def _deal(
        self, node: Decision, level: int, runouts: Indexes, reach: Floats
    ) -> Iterator[Floats]:
        """Turns one by one, and all the rivers of a turn at once."""
        turns = self._runouts.turns[runouts]
        for turn in np.unique(turns):
            rivers = runouts[turns == turn]
            if node.street == "turn":
                yield self._value(node, TURN, rivers, reach)
            else:
                yield self._value(node, RIVER, rivers, reach.repeat(len(rivers), axis=0))

    def _showdowns(self, runouts: Indexes, reach: Floats, win: float, loss: float) -> Floats:
        values = np.zeros((len(reach), len(self._cards[0])), np.float32)
        _add_showdowns(
            values,
            np.ascontiguousarray(reach),
            self._runouts.showdowns[runouts],
            self._runouts.weights[runouts],
            (win + loss) / 2,
            (win - loss) / 2,
            self._cards,
            self._strengths,
            self._orders,
        )
        return values


@compiled
def _add_showdowns(
    values: Floats,
    reach: Floats,
    showdowns: Indexes,
    weights: Floats,
    tie: float,
    swing: float,
    cards: tuple[Shorts, ...],
    strengths: tuple[Shorts, ...],
    orders: tuple[Shorts, ...],
) -> None:
    """A holding gets `tie` from each that it meets, plus `swing` if it wins or less if it loses."""
    by_card, by_pair = np.zeros(NO_CARD), np.zeros((NO_CARD, NO_CARD))
    own_cards, their_cards = cards
    for n in range(len(showdowns)):
        row, showdown = min(n, len(reach) - 1), showdowns[n]
        ours, theirs = strengths[0][showdown], strengths[1][showdown]
        own_order, their_order = orders[0][showdown], orders[1][showdown]
        # Start as if every opposing holding were stronger, and correct that on the way up.
        total = 0.0
        by_card.fill(0)
        for other in range(len(theirs)):
            low, high = their_cards[other, 0], their_cards[other, 1]
            weight = reach[row, other] * (theirs[other] != BLOCKED)
            by_pair[low, high] = weight * tie
            total += weight * (tie - swing)
            by_card[low] += weight * (tie - swing)
            by_card[high] += weight * (tie - swing)
        tied, beaten = 0, 0
        for holding in own_order:
            strength = np.int64(ours[holding])
            if strength == BLOCKED:
                break
            while swing and beaten < len(theirs):
                if tied < len(theirs) and theirs[their_order[tied]] <= strength:
                    other = their_order[tied]
                    tied += 1
                elif theirs[their_order[beaten]] < strength:
                    other = their_order[beaten]
                    beaten += 1
                else:
                    break
                total += reach[row, other] * swing
                by_card[their_cards[other, 0]] += reach[row, other] * swing
                by_card[their_cards[other, 1]] += reach[row, other] * swing
            low, high = own_cards[holding, 0], own_cards[holding, 1]
            won = total - by_card[low] - by_card[high] + by_pair[low, high]
            values[row, holding] += weights[n] * won
