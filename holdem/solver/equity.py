"""A holding's share of the pot against ranges, near enough for a decision and in no time."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from holdem.cards import Card
from holdem.equity.equity import equities as showdown
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, Range, possible, shares
from holdem.solver.preflop.equities import equities
from holdem.solver.showdowns import strengths

_TRIALS = 10_000


def equity(holding: int, board: tuple[Card, ...], ranges: Iterable[Range]) -> float:
    rivals = [shares(each * possible((*board, *HOLDINGS[holding])) + 1e-12) for each in ranges]
    if not board:
        against = equities()[STARTING_HAND_OF[holding], STARTING_HAND_OF]
        # The odds against a hand add up over its opponents, near enough.
        return 1 / (1 + sum(1 / float(against @ rival) - 1 for rival in rivals))
    found = showdown([HOLDINGS[holding], *rivals], board, Random(holding), trials=_TRIALS)
    return found.hands[0].equity


@lru_cache(maxsize=16)
def weakest_first(board: tuple[Card, ...]) -> NDArray[np.intp]:
    """All holdings, in order of their equity against good hands."""
    if board:
        return strengths(board)[:, 1].argsort(kind="stable")
    table = equities()[:, STARTING_HAND_OF]
    good = table.mean(axis=1)[STARTING_HAND_OF] ** 8
    order: NDArray[np.intp] = (table @ good)[STARTING_HAND_OF].argsort(kind="stable")
    return order
