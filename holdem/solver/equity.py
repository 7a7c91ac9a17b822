"""A holding's share of the pot against ranges, near enough for a decision and in no time."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from holdem.cards import Card
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, Range, possible, shares
from holdem.solver.push_fold.equities import equities
from holdem.solver.showdowns import final_ranks, strengths


def equity(holding: int, board: tuple[Card, ...], ranges: Iterable[Range]) -> float:
    """The opponents are taken to be dealt apart, though they can't really hold the same card."""
    rivals = [shares(each * possible((*board, *HOLDINGS[holding])) + 1e-12) for each in ranges]
    if not board:
        against = equities()[STARTING_HAND_OF[holding], STARTING_HAND_OF]
        # The odds against a hand add up over its opponents, near enough.
        return 1 / (1 + sum(1 / float(against @ rival) - 1 for rival in rivals))
    beaten, dealt = _showdowns(holding, board)
    weights = np.array(rivals, np.float32).T
    return float((beaten @ weights).prod(axis=1).sum() / (dealt @ weights).prod(axis=1).sum())


@lru_cache(maxsize=16)
def weakest_first(board: tuple[Card, ...]) -> NDArray[np.intp]:
    """All holdings, in order of their equity against good hands."""
    if board:
        return strengths(board)[:, 1].argsort(kind="stable")
    table = equities()[:, STARTING_HAND_OF]
    good = table.mean(axis=1)[STARTING_HAND_OF] ** 8
    order: NDArray[np.intp] = (table @ good)[STARTING_HAND_OF].argsort(kind="stable")
    return order


@lru_cache(maxsize=2)
def _showdowns(holding: int, board: tuple[Card, ...]) -> NDArray[np.float32]:
    """By runout and opposing holding: how much of the pot is won, and whether it can be dealt."""
    ranks = final_ranks(board)
    ranks = ranks[ranks[:, holding] > 0]
    dealt = ranks > 0
    won = (np.sign(ranks[:, holding, None] - ranks) + np.float32(1)) / 2
    return np.array([dealt * won, dealt], np.float32)
