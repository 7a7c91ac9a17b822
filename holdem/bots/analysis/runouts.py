"""The cards to come after a flop, turn or river, and how ranges fare on them.

Arrays have three axes: the next card, the card after it, and the holding. An axis has one place
where no card is left to come.
"""

from functools import cached_property, lru_cache, partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.bots.postflop import Strength
from holdem.cards import CARD_ID, DECK, Card
from holdem.equity.card_sets import BITS, ranks_of, singles, union
from holdem.equity.holdings import (
    CARD_IDS,
    HOLDING_SETS,
    HOLDINGS,
    PERCENTILES,
    Range,
    possible,
    shares,
)
from holdem.equity.standing import Standing
from holdem.ranking import CATEGORIES, EVALUATORS, ROYAL_FLUSH, category_of

Floats: TypeAlias = NDArray[np.floating[Any]]
Indexes: TypeAlias = NDArray[np.intp]

_MAX_CELLS = 140_000  # run-outs times the holdings that stand for a range
_FOR_UNLIKELY_HOLDINGS = 0.15  # of the representatives ignore the weights
_RANDOM_KEYS = np.random.default_rng(0).exponential(
    size=len(HOLDINGS)
)  # so that no suit is favoured
_RANKS, _SUITS = np.divmod(CARD_IDS, 4)
_CATEGORY_OF = np.array([CATEGORIES.index(category_of(rank)) for rank in range(ROYAL_FLUSH + 1)])
_STRAIGHT, _FLUSH = CATEGORIES.index("straight"), CATEGORIES.index("flush")


class Runouts:
    """Every next card. After each turn card, a third of the rivers, spread over ranks and suits."""

    def __init__(self, board: tuple[Card, ...], known: tuple[Card, ...], own: Indexes) -> None:
        unseen = [card for card in DECK if card not in (*board, *known)]
        self.board, self.own, self.possible = board, own, possible((*board, *known))
        self.next_boards = [(*board, card) for card in unseen]
        to_come = (singles(unseen) if len(board) < 5 else union(()))[:, :, None]
        if len(board) == 3:
            others = [np.delete(np.arange(len(unseen)), n) for n in range(len(unseen))]
            rivers = [each[n % 3 :: 3][:15] for n, each in enumerate(others)]
            to_come = to_come + singles(unseen)[:, rivers]
        self._boards = union(board)[:, :, None] + to_come
        self.own_ranks = self.final_ranks(own)

    def final_ranks(self, holdings: Indexes) -> NDArray[np.int16]:
        """0 where a holding needs one of the board's cards."""
        hands = self._boards[..., None] + HOLDING_SETS[:, None, None, holdings]
        free = (self._boards[BITS, ..., None] & HOLDING_SETS[BITS, holdings]) == 0
        ranks = np.zeros(free.shape, np.int16)
        ranks[free] = ranks_of(hands[:, free])
        return ranks

    def opponent(self, held: Range) -> "Opponent":
        """A wide range is thinned, evenly from its weakest holding to its best."""
        weights = held * self.possible
        order = ranks_now(self.board).argsort(kind="stable")
        order = order[weights[order] > 0]
        if len(order) <= (most := _MAX_CELLS // self._boards[BITS].size):
            return Opponent(self, order, weights[order])
        steps = (np.arange(most) + 0.5) / most * weights.sum()
        drawn = order[weights[order].cumsum().searchsorted(steps)]
        return Opponent(self, *np.unique(drawn, return_counts=True))


class Opponent:
    """The holdings that stand for one player's range. A `reach` weighs them, by next card."""

    def __init__(self, runouts: Runouts, holdings: Indexes, weights: Range | Indexes) -> None:
        self._runouts, self._holdings = runouts, holdings
        self.reach: Floats = (weights / weights.sum()).astype(np.float32)[None, :]
        ranks = runouts.final_ranks(holdings)
        self._dealt = (ranks > 0).astype(np.float32)
        # With each run-out's ranks lifted above those before, one sort serves them all.
        rows = np.arange(ranks[..., 0].size).reshape(*ranks.shape[:2], 1)
        lifted = (ranks + rows * (ROYAL_FLUSH + 1)).ravel()
        self._weakest_first = lifted.argsort(kind="stable")
        own, in_order = runouts.own_ranks + rows * (ROYAL_FLUSH + 1), lifted[self._weakest_first]
        self._below = in_order.searchsorted(own, "left") + rows
        self._up_to = in_order.searchsorted(own, "right") + rows

    def met(self, reach: Floats) -> Floats:
        """The weight that can be dealt beside each run-out."""
        return self._dealt @ reach[:, :, None]

    def beaten_and_tied(self, reach: Floats) -> tuple[Floats, Floats]:
        """By each of the player's own holdings."""
        weights = (self._dealt * reach[:, None, :]).take(self._weakest_first)
        sums = np.zeros((self._below[..., 0].size, len(self._holdings) + 1), np.float32)
        weights.reshape(len(sums), -1).cumsum(axis=1, out=sums[:, 1:])
        beaten = sums.take(self._below)
        return beaten, sums.take(self._up_to) - beaten

    @cached_property
    def now(self) -> Strength:
        return self._strength([self._runouts.board])

    @cached_property
    def on_the_next_card(self) -> Strength:
        return self._strength(self._runouts.next_boards)

    def _strength(self, boards: list[tuple[Card, ...]]) -> Strength:
        each = [_features(board)[:, self._holdings] for board in boards]
        made, outs, better, equal = np.stack(each, axis=1)
        return Strength(made, outs, Standing(better, equal))


def strengths(board: tuple[Card, ...]) -> Strength:
    """Of every holding, as `postflop.strength_of` finds it for one, but for the cards it blocks."""
    made, outs, better, equal = _features(board)
    return Strength(made, outs, Standing(better, equal))


def strongest(held: Range, board: tuple[Card, ...], share: float) -> NDArray[np.bool_]:
    """The holdings that make up the top of a range which adds up to 1, as the board lies."""
    ranks = ranks_now(board) if board else -PERCENTILES
    best_first = (-ranks).argsort(kind="stable")
    last = best_first[held[best_first].cumsum()[:-1].searchsorted(share)]
    top: NDArray[np.bool_] = ranks >= ranks[last]
    return top


def representatives(held: Range, board: tuple[Card, ...], most: int) -> Indexes:
    """For each holding, the one that plays in its place, so that a range has about `most`.

    Holdings with the same draw and much the same strength are grouped, and one is drawn by weight.
    """
    free, outs = np.flatnonzero(possible(board)), strengths(board).outs
    order = free[np.lexsort((_RANDOM_KEYS[free], ranks_now(board)[free], outs[free]))]
    room = shares(shares(held[order]) + _FOR_UNLIKELY_HOLDINGS / len(order))
    places = ((room.cumsum() - room / 2) * most).astype(int)
    groups = np.cumsum((np.diff(places, prepend=0) != 0) | (np.diff(outs[order], prepend=-1) != 0))
    by_lot = np.lexsort((-held[order] / _RANDOM_KEYS[order], groups))
    drawn = order[by_lot[groups.searchsorted(groups)]]
    columns = np.arange(len(HOLDINGS))
    columns[order] = drawn
    return columns


@lru_cache(maxsize=8)
def ranks_now(board: tuple[Card, ...]) -> Indexes:
    """Each holding's rank with the board as it lies, or 0 if they share a card."""
    evaluate = partial(EVALUATORS[len(board) + 2], *[CARD_ID[card] for card in board])
    ranks, free = np.zeros(len(HOLDINGS), np.intp), possible(board)
    ranks[free] = ROYAL_FLUSH + 1 - np.fromiter(map(evaluate, *CARD_IDS[free].T.tolist()), np.intp)
    return ranks


@lru_cache(maxsize=128)
def _features(board: tuple[Card, ...]) -> Floats:
    ranks, ids = ranks_now(board), [CARD_ID[card] for card in board]
    shares = np.bincount(ranks, ranks > 0) / np.count_nonzero(ranks)
    better = np.append(shares[:0:-1].cumsum()[::-1], 0)[ranks]

    category = _CATEGORY_OF[ranks]
    pairs = np.isin(_RANKS, np.array(ids) // 4).any(axis=1) | (_RANKS[:, 0] == _RANKS[:, 1])
    shared = ROYAL_FLUSH + 1 - EVALUATORS[5](*ids) if len(board) == 5 else 0
    made = pairs | ((category >= _STRAIGHT) & (ranks > shared) & ~np.isin(category, (6, 7)))
    outs = _outs(np.array(ids), category) * (len(board) < 5)
    return np.array([made, outs, better.clip(0, 1), shares[ranks]], np.float32)


def _outs(board: Indexes, category: Indexes) -> Indexes:
    """As `draws` counts them."""
    suited = np.bincount(board % 4, minlength=4)[_SUITS] + 1 + (_SUITS[:, :1] == _SUITS[:, 1:])
    flush = (suited == 4).any(axis=1) & (category < _FLUSH)

    bits = 2 << np.arange(13)
    bits[-1] |= 1  # an ace also plays below the deuce
    shared = np.bitwise_or.reduce(bits[board // 4]) | bits
    held = (bits[_RANKS[:, 0]] | bits[_RANKS[:, 1]])[:, None] | shared
    own, everyones = (m & m >> 1 & m >> 2 & m >> 3 & m >> 4 for m in (held, shared))
    ranks = ((own & ~everyones) > everyones).sum(axis=1) * (category < _STRAIGHT)
    outs: Indexes = np.where(flush, 9 + 3 * ranks, 4 * ranks)
    return outs
