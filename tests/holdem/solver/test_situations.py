import pytest

from holdem.hand.view import view_hand
from holdem.solver.blueprint.lookup import neighbours, pseudo_harmonic
from holdem.solver.blueprint.situations import betting_now
from tests.holdem.formats.playing import house_table
from tests.holdem.kit import position

SIX = "stacks 1000* 1000 1000 1000 1000 1000\n"


def situation(hand):
    hand = position(hand) if isinstance(hand, str) else hand
    betting = betting_now(view_hand(hand, None))
    return betting.situation(hand.to_act)


def test_a_seat_is_known_by_how_many_are_left_to_act():
    nine = "stacks 1000*" + " 1000" * 8 + "\npreflop 3 fold, 4 fold, 5 fold"
    assert situation(nine) == situation(SIX)
    assert situation(SIX + "preflop 3 fold") != situation(SIX)


def test_the_stakes_make_no_difference():
    small = situation(SIX + "preflop 3 raise 25")
    large = situation(
        "game no_limit 50/100\nstacks 10000*" + " 10000" * 5 + "\npreflop 3 raise 250"
    )
    assert small == large


def test_depth_is_that_against_the_raiser_and_size_what_can_be_called():
    assert situation("stacks 1000* 1000 1000 300\npreflop 3 raise 30").depth == 30
    flop = "stacks 1000* 70\npreflop 0 raise 20, 1 call\nflop 1 check, 0 bet 500"
    assert situation(flop)[1:] == (50 / 40, 50 / 40)


def test_it_matters_who_raised_in_an_earlier_round():
    raised = situation("stacks 1000* 1000\npreflop 0 raise 30, 1 call")
    called = situation("stacks 1000* 1000\npreflop 0 call, 1 raise 30, 0 call")
    assert raised.line != called.line
    assert raised[1:] == called[1:]


def test_whoever_is_all_in_no_longer_makes_a_crowd():
    side_pot = situation("stacks 1000* 30 1000\npreflop 0 raise 30, 1 call, 2 call")
    assert (
        side_pot.line == situation("stacks 1000* 30 1000\npreflop 0 raise 30, 1 fold, 2 call").line
    )


def test_a_straddler_is_the_big_blind_of_a_shallower_game():
    table = house_table([1000] * 6, "fold, fold, raise 50, fold, fold", straddles=True)
    line, depth, _ = situation(table.hand)
    assert line == situation(SIX + "preflop 3 fold, 4 fold, 5 raise 25, 0 fold, 1 fold").line
    assert depth == 50


def test_a_size_between_two_is_shared_by_the_pseudo_harmonic_rule():
    low, size, high = 0.5, 0.7, 1
    by_the_paper = (high - size) * (1 + low) / ((high - low) * (1 + size))
    shares = dict(neighbours([0.25, low, high], size, pseudo_harmonic))
    assert shares == pytest.approx({low: by_the_paper, high: 1 - by_the_paper})
    assert dict(neighbours([low, high], 9, pseudo_harmonic)) == {high: 1}
