"""Where a hand stands, on the board so far, among all that an opponent could hold."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import comb

from msgspec import Struct

from holdem.cards import CARD_ID, DECK, RANKS, SUITS, Card
from holdem.ranking.evaluators import EVALUATORS

_BY_RANK = [[CARD_ID[rank + suit] for suit in SUITS] for rank in RANKS]
_BY_SUIT = {suit: [CARD_ID[rank + suit] for rank in RANKS] for suit in SUITS}


class Standing(Struct, frozen=True):
    """Shares of the two-card hands that could be out."""

    better: float
    equal: float

    def chance_against(self, best_of: float) -> float:
        """The chance of leading the best of so many random hands, a tie counting half."""
        no_better = 1 - self.better
        return float(no_better**best_of + max(no_better - self.equal, 0) ** best_of) / 2


def standing(hole: Sequence[Card], board: Sequence[Card]) -> Standing:
    """Exact, in about a tenth of the evaluations: one for each pair of kinds of card."""
    evaluate = partial(EVALUATORS[len(board) + 2], *[CARD_ID[card] for card in board])
    own = evaluate(CARD_ID[hole[0]], CARD_ID[hole[1]])  # lower is better
    kinds = _unseen_by_kind(hole, board)
    holdings = [
        (evaluate(first, second), firsts * seconds)
        for (first, firsts), (second, seconds) in combinations([(k[0], len(k)) for k in kinds], 2)
    ]
    holdings += [(evaluate(k[0], k[1]), comb(len(k), 2)) for k in kinds if len(k) > 1]
    better = sum([ways for rank, ways in holdings if rank < own])
    equal = sum([ways for rank, ways in holdings if rank == own])
    total = comb(len(DECK) - len(hole) - len(board), 2)
    return Standing(better / total, equal / total)


def _unseen_by_kind(hole: Sequence[Card], board: Sequence[Card]) -> list[list[int]]:
    """Cards of one rank play alike, except in a suit that could make a flush."""
    seen = {CARD_ID[card] for card in (*hole, *board)}
    suits = [card[1] for card in board]
    flush_cards = [
        card
        for suit in SUITS
        if suits.count(suit) >= 3
        for card in _BY_SUIT[suit]
        if card not in seen
    ]
    seen.update(flush_cards)
    others = [[card for card in cards if card not in seen] for cards in _BY_RANK]
    return [[card] for card in flush_cards] + [cards for cards in others if cards]
