from random import Random

import pytest

from holdem.coach.advice import ranged_advice
from holdem.coach.decisions import recommend
from tests.holdem.bots.spots import view_of


def test_a_royal_flush_on_the_board_is_shared_four_ways_and_never_folded():
    view = view_of(
        """
        stacks   1000*  1000  1000  1000
        cards    2c3d   4c5d  6c7d  8c9d
        board    As Ks Qs Js Ts
        preflop  3 call, 0 call, 1 call, 2 check
        flop     1 check, 2 check, 3 check, 0 check
        turn     1 check, 2 check, 3 check, 0 check
        river    1 bet 200, 2 call, 3 call
        """
    )
    assert ranged_advice(view, Random(0)).range_equity == pytest.approx(0.25)
    assert recommend(view).action.type != "fold"
