"""An explanation says nothing that is false of the spot."""

import re

import numpy as np
import pytest

from holdem.bots.analysis.limit import Limit
from holdem.coach.decisions import range_strategy, recommend
from holdem.coach.explanations import explain
from holdem.coach.facts import Facts
from holdem.equity.holdings import HOLDINGS
from holdem.hand.actions import Move
from tests.holdem.bots.spots import HEADS_UP, SIX, TO_THE_RIVER, view_of

CHECKED_TO = TO_THE_RIVER + "\nriver 1 check"
FOUR_LIMP = "stacks 1000* 1000 1000 1000\npreflop 3 call, 0 call, 1 call, 2 check"


def said(diagram, holding, move):
    """Against opponents who may hold anything."""
    view = view_of(diagram, holding)
    return explain(Facts(view, {s.seat: np.ones(len(HOLDINGS)) for s in view.seats}, None), move)


def test_a_range_is_said_to_be_as_wide_as_the_chart_that_it_comes_from():
    _, opening = range_strategy(view_of(SIX), limit=Limit(1)).strategy
    words = recommend(view_of(SIX + "\npreflop 3 raise 25"), limit=Limit(1)).explanation
    width = re.search(r"about (\d+)% of hands", words)
    assert int(width[1]) == pytest.approx(100 * opening.frequency, abs=1)


@pytest.mark.parametrize("move", [Move("check"), Move("bet", 30)])
def test_nobody_has_a_better_or_worse_hand_than_a_royal_flush_on_the_board(move):
    diagram = HEADS_UP + "\nboard Ah Kh Qh Jh Th" + CHECKED_TO
    assert "everyone has the same hand" in said(diagram, "4s4d", move)
    assert "passive" not in recommend(view_of(diagram, "4s4d", "tight_passive")).explanation


def test_four_of_a_kind_on_the_board_is_named():
    words = said(HEADS_UP + "\nboard 9d 9c 9h 9s 4d" + CHECKED_TO, "As5s", Move("check"))
    assert words.startswith("With a kicker to the board's four of a kind")


def test_a_call_below_the_price_is_explained_by_the_side_pot():
    diagram = "stacks 200* 1000 1000 20 20 20\npreflop 3 raise 20, 4 call, 5 call, 0 raise 200"
    assert "side pot" in said(diagram + ", 1 fold", "TsTd", Move("call"))


def test_a_player_who_is_all_in_is_not_expected_to_fold():
    diagram = "stacks 1000* 1000 20\nboard Kh 8c 3d\npreflop 0 raise 20, 1 call, 2 call"
    assert "still have to beat whoever is all-in" in said(diagram, "5s4d", Move("bet", 30))


def test_a_draw_in_a_crowd_is_not_bet_to_charge_worse_hands():
    words = said(FOUR_LIMP + "\nboard Qh 9c 3d", "JsTs", Move("bet", 30))
    assert words.endswith("your draw gains from a larger pot.")


def test_a_narrow_favourite_bets_to_be_called():
    diagram = HEADS_UP + "\nboard Kh 8c 3d\npreflop 0 raise 20, 1 call"
    assert "you are the favourite" in said(diagram, "AsJh", Move("bet", 30))


def test_there_are_no_draws_on_the_river():
    diagram = HEADS_UP + "\nboard Kh 8h 3d 2s 2c" + TO_THE_RIVER + "\nriver 1 bet 30"
    words = recommend(view_of(diagram, "KsQh", "loose_aggressive")).explanation
    assert re.search(r"is a bluff \d+% of the time", words)
