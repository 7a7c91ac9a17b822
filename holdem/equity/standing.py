"""Hand strength: the share of an opponent's possible hands that are ahead on the board so far."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import comb

from msgspec import Struct

from holdem.cards import CARD_ID, DECK, RANKS, SUITS, Card
from holdem.ranking import EVALUATORS

_BY_RANK = {rank: [CARD_ID[rank + suit] for suit in SUITS] for rank in RANKS}
_BY_SUIT = {suit: [rank + suit for rank in RANKS] for suit in SUITS}


class Standing(Struct, frozen=True):
    """Shares of the two-card hands that could be out."""

    better: float
    equal: float

    def chance_against(self, best_of: float) -> float:
        """The chance of leading the best of so many random hands, a tie counting half."""
        no_better = 1 - self.better
        worse = abs(no_better - self.equal)  # which rounding could take below 0
        chance: float = (no_better**best_of + worse**best_of) / 2
        return chance


def standing(hole: Sequence[Card], board: Sequence[Card]) -> Standing:
    """Exact, in about a tenth of the evaluations: one for each pair of kinds of card."""
    evaluate = partial(EVALUATORS[len(board) + 2], *[CARD_ID[card] for card in board])
    own = evaluate(CARD_ID[hole[0]], CARD_ID[hole[1]])  # lower is better
    kinds = _unseen_by_kind(hole, board)
    # Each holding that beats or ties this hand, and the ways to be dealt it.
    no_worse = [
        (rank, len(one) * len(other))
        for one, other in combinations(kinds, 2)
        if (rank := evaluate(one[0], other[0])) <= own
    ]
    no_worse += [
        (rank, comb(len(kind), 2))
        for kind in kinds
        if len(kind) > 1 and (rank := evaluate(kind[0], kind[1])) <= own
    ]
    better = sum([ways for rank, ways in no_worse if rank < own])
    equal = sum([ways for rank, ways in no_worse if rank == own])
    total = comb(len(DECK) - len(hole) - len(board), 2)
    return Standing(better / total, equal / total)


def _unseen_by_kind(hole: Sequence[Card], board: Sequence[Card]) -> list[list[int]]:
    """Cards of one rank play alike, except in a suit that could make a flush."""
    seen, suits = [*hole, *board], [card[1] for card in board]
    suit = max(suits, key=suits.count)
    flush_cards = [c for c in _BY_SUIT[suit] if c not in seen] if suits.count(suit) >= 3 else []
    by_rank = {rank: cards.copy() for rank, cards in _BY_RANK.items()}
    for card in seen + flush_cards:
        by_rank[card[0]].remove(CARD_ID[card])
    return [[CARD_ID[card]] for card in flush_cards] + [kind for kind in by_rank.values() if kind]
