from random import Random
from statistics import mean, stdev

import pytest

from holdem.cards import DECK
from tests.holdem.bots.luck import board_luck
from tests.holdem.bots.spots import HEADS_UP, TO_THE_RIVER
from tests.holdem.helpers import position


def test_luck_averages_nothing_though_one_hand_is_far_ahead():
    random, unseen = Random(1), [card for card in DECK if card not in ("As", "Ad", "Ks", "Kd")]
    boards = [" ".join(random.sample(unseen, 5)) for _ in range(300)]
    hands = [f"{HEADS_UP}\nboard {board}{TO_THE_RIVER}\nriver 1 check, 0 check" for board in boards]
    luck = [board_luck(position(hand).record, hand)[0] for hand in hands]
    assert abs(mean(luck)) < 2 * stdev(luck) / 300**0.5


def test_a_two_outer_on_the_river_is_luck_at_the_others_cost():
    hand = position(f"{HEADS_UP}\nboard 2c 7d 9h 3s Kc{TO_THE_RIVER}\nriver 1 check, 0 check")
    luck = board_luck(hand.record, "seed")
    assert luck[1] == pytest.approx(-luck[0])
    assert luck[1] > 0.8 * 40
