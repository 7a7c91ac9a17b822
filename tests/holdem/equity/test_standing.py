from itertools import combinations
from random import Random

import pytest

from holdem.cards import DECK
from holdem.equity.standing import Standing, standing
from holdem.ranking import rank_of

TWO_SUITS = [card for card in DECK if card[1] in "hs"]


@pytest.mark.parametrize("deck", [DECK, TWO_SUITS], ids=["any board", "flush boards"])
@pytest.mark.parametrize("size", [3, 4, 5])
def test_the_standing_is_what_trying_every_holding_gives(deck, size):
    random = Random(size)
    for _ in range(8):
        cards = random.sample(deck, 2 + size)
        hole, board, own = cards[:2], cards[2:], rank_of(cards)
        ranks = [rank_of([*board, *other]) for other in combinations(set(DECK) - set(cards), 2)]
        better = sum(rank > own for rank in ranks)
        assert standing(hole, board) == Standing(better / len(ranks), ranks.count(own) / len(ranks))
