from collections import Counter
from random import Random

import pytest

from holdem.equity import advice
from holdem.equity.advice import advise
from holdem.equity.results import PotOdds
from holdem.hand.actions import Call
from holdem.hand.view import view_hand
from tests.holdem.formats.playing import house_hand
from tests.holdem.hand.differential import random_move
from tests.holdem.hand.house_deals import random_deal

BOTH = "both_blinds"
TABLES_ANTE = {"ante": 10, "ante_by": "big_blind"}


def advice_in(*hand, **deal):
    return advise(house_hand(*hand, **deal), Random(0))


@pytest.mark.parametrize(
    ("stacks", "moves", "deal", "call", "pot"),
    [
        pytest.param([100] * 4, "", {"straddles": True}, 20, 35, id="a straddle"),
        pytest.param([100, 0, 100, 100], "fold", {}, 10, 10, id="no small blind"),
        pytest.param([100] * 3, "", TABLES_ANTE, 10, 25, id="a big-blind ante"),
        pytest.param([4, 100, 100], "", TABLES_ANTE, 4, 18, id="a short stack wins all of it"),
        pytest.param([100] * 4, "check", {"missed": {3: BOTH}}, 10, 30, id="another's posts"),
        pytest.param([100] * 4, "raise 30", {"missed": {0: BOTH}}, 20, 60, id="one's own posts"),
        pytest.param([100] * 3, "", {"missed": {0: "small_blind"}}, 10, 20, id="one's dead blind"),
    ],
)
def test_dead_chips_are_in_the_pot_and_only_live_ones_lower_the_call(
    stacks, moves, deal, call, pot
):
    assert advice_in(stacks, moves, **deal).pot_odds == PotOdds(call, pot, call / (call + pot))


def chips_to_be_won(view, call):
    """From the posts and the actions, and not from the seats' totals."""
    staked = Counter()
    for put_in in (*(post for post in view.posts if not post.dead), *view.actions):
        staked[put_in.seat] += put_in.amount
    stake = staked[view.you.seat] + call
    dead = sum(post.amount for post in view.posts if post.dead)
    return dead + sum(min(chips, stake) for chips in staked.values())


def test_with_any_house_rules_the_pot_odds_are_for_the_call_on_offer(monkeypatch):
    monkeypatch.setattr(advice, "_equity", lambda *_: (0.5, True, 0.0))  # which is the slow part
    random = Random(1)
    for _ in range(400):
        hand = random_deal(random).table.hand
        while hand.to_act is not None:
            view = view_hand(hand, str(hand.to_act))
            stay, odds = view.legal_actions[1], advise(view, random).pot_odds
            if isinstance(stay, Call):
                assert (odds.call, odds.pot) == (stay.amount, chips_to_be_won(view, stay.amount))
            else:
                assert odds is None
            hand.act(random_move(view.legal_actions, random))


def test_a_hand_that_wins_one_board_of_two_has_half_the_equity():
    told = advice_in([50, 50], "raise 50, call", run_it_twice=True, second_board="Kh 2d 5h 8c Jc")
    assert (told.equity, told.equity_exact) == (0.5, True)


def test_after_a_muck_the_winner_has_all_the_equity_and_the_mucked_hand_none():
    moves = "call, call" + ", check" * 10
    told = [advice_in([100] * 3, moves, viewer, mucking=True) for viewer in "02"]
    assert [(each.equity, each.equity_exact) for each in told] == [(1, True), (0, True)]
