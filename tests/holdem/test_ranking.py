from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from holdem import best_hand
from holdem.cards import DECK, parse_card
from holdem.errors import InvalidInput
from holdem.ranking import CATEGORIES, category_of, rank_of
from tests.holdem.helpers import cards


@pytest.mark.long
def test_all_five_card_hands_fall_into_the_categories_in_the_known_numbers():
    ranks = Counter(map(rank_of, combinations(DECK, 5)))
    categories = Counter()
    for rank, hands in ranks.items():
        categories[category_of(rank)] += hands
    assert sorted(ranks) == list(range(1, 7463))
    assert categories == {
        "high_card": 1_302_540,
        "pair": 1_098_240,
        "two_pair": 123_552,
        "three_of_a_kind": 54_912,
        "straight": 10_200,
        "flush": 5_108,
        "full_house": 3_744,
        "four_of_a_kind": 624,
        "straight_flush": 40,
    }


# From the weakest to the strongest: the cards held, the five that play, and what they are called.
LADDER = [
    ("2c 3d 4h 5s 7c", "7c 5s 4h 3d 2c", "High card, seven"),
    ("Qc Kd Ah 2s 3c 8d", "Ah Kd Qc 8d 3c", "High card, ace"),
    ("6c 6d Ah 2s 9c Jd 3h", "6c 6d Ah Jd 9c", "Pair of sixes"),
    ("Kc Kd 7h 7s 4c 4d 2h", "Kc Kd 7h 7s 4c", "Two pair, kings and sevens"),
    ("4c 4d Kc Kd 7h 7s 9h", "Kc Kd 7h 7s 9h", "Two pair, kings and sevens"),
    ("2c 2d 2h As 9c Jd 3h", "2c 2d 2h As Jd", "Three of a kind, twos"),
    ("Ac 2d 3h 4s 5c Kd Kh", "5c 4s 3h 2d Ac", "Straight, five high"),
    ("Ac 2d 3h 4s 5c 6d Kh", "6d 5c 4s 3h 2d", "Straight, six high"),
    ("5c 6d 7h 7s 7c 8d 9h", "9h 8d 7h 6d 5c", "Straight, nine high"),
    ("Tc Jd Qh Ks Ac 9d 8h", "Ac Ks Qh Jd Tc", "Straight, ace high"),
    ("5h 6h 7h 8h 9c Kh 2c", "Kh 8h 7h 6h 5h", "Flush, king high"),
    ("2h 4h 6h 9h Jh Ah Kc", "Ah Jh 9h 6h 4h", "Flush, ace high"),
    ("3c 3d 3h Ks Kc Ad Ah", "3c 3d 3h Ad Ah", "Full house, threes full of aces"),
    ("4c 4d 4h 9s 9c 9d Ah", "9s 9c 9d 4c 4d", "Full house, nines full of fours"),
    ("8c 8d 8h 8s 3c 3d Qh", "8c 8d 8h 8s Qh", "Four of a kind, eights"),
    ("8c 8d 8h 8s Kc Kd Kh", "8c 8d 8h 8s Kc", "Four of a kind, eights"),
    ("Ad 2d 3d 4d 5d 6c Kd", "5d 4d 3d 2d Ad", "Straight flush, five high"),
    ("5s 6s 7s 8s 9s Tc As", "9s 8s 7s 6s 5s", "Straight flush, nine high"),
    ("9c Tc Jc Qc Kc Ac Ad", "Ac Kc Qc Jc Tc", "Royal flush"),
]


@pytest.mark.parametrize(("held", "five", "description"), LADDER)
def test_a_best_hand_has_the_right_five_cards_and_name(held, five, description):
    best = best_hand(cards(held))
    assert (best.cards, best.description) == (cards(five), description)


def test_a_higher_rank_is_a_better_hand():
    ladder = [best_hand(cards(held)) for held, _, _ in LADDER]
    assert all(worse.rank < better.rank for worse, better in pairwise(ladder))
    assert tuple(dict.fromkeys(best.category for best in ladder)) == CATEGORIES


def test_a_board_that_plays_is_shown_even_when_a_hole_card_equals_one_of_its_own():
    board = cards("Ts 9d 8h 7c 6s")
    assert best_hand(board + cards("Td 6d")).cards == board


@pytest.mark.parametrize(
    "deck",
    [
        pytest.param(DECK, id="a full deck"),
        pytest.param(DECK[:16] + DECK[-4:], id="five ranks, for sets and wheels"),
        pytest.param(DECK[::2], id="two suits, for flushes"),
    ],
)
def test_the_five_cards_have_the_rank_of_all_that_were_held(deck):
    random = Random(0)
    for _ in range(4000):
        held = random.sample(deck, random.choice([6, 7, 7]))
        best = best_hand(held)
        assert len(set(best.cards) & set(held)) == 5
        assert rank_of(best.cards) == best.rank == rank_of(held)


@pytest.mark.parametrize("text", ["Th", "10h", "TH", "th", "10♥", "T♡", "10♥\ufe0f"])
def test_a_card_is_read_however_people_write_it(text):
    assert parse_card(text) == "Th"


@pytest.mark.parametrize(
    ("held", "cause"),
    [
        ("As Ks Qs Js", "not 4"),
        ("As Ks Qs Js Ts 9s 8s 7s", "not 8"),
        ("As Ks Qs Js a♠", "As is given twice"),
        ("As Ks Qs Js 1s", "'1s' is not a card"),
        ("As Ks Qs Js Tss", "'Tss' is not a card"),
    ],
)
def test_cards_that_no_deck_could_deal_are_refused(held, cause):
    with pytest.raises(InvalidInput, match=cause):
        best_hand(held.split())
