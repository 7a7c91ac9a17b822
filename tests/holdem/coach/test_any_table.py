"""What holds for every decision, at tables of every kind."""

import re
from functools import cache
from random import Random

import pytest

from holdem import Move
from holdem.coach.advice import ranged_advice
from holdem.coach.decisions import recommend, review
from holdem.equity.equity import equities
from holdem.equity.ranges import parse_range
from holdem.hand.actions import Action, chips_for
from tests.holdem.bots.spots import view_of
from tests.holdem.coach.reviewed_players import hands_of

pytestmark = pytest.mark.long

TABLES = [
    {},
    {"size": 2},
    {"size": 9, "ante": 2, "starting_stack": 90},
    {"size": 3, "structure": "pot_limit"},
    {"size": 4, "structure": "fixed_limit"},
    {"size": 2, "starting_stack": 13},
]


@cache
def lessons():
    return [
        (view, review(view, action, against=against))
        for options in TABLES
        for style in ("loose_passive", "random")
        for _, made in hands_of(style, 4, **options)
        for view, action in made
        for against in ("labels", "equilibrium")
    ]


def test_every_option_is_legal_and_a_loss_is_counted_from_the_best_of_them():
    for view, verdict in lessons():
        for option in verdict.options:
            chips_for(Move(option.type, option.to), view.legal_actions, 0)
        assert verdict.action in _played(verdict)
        assert sum(option.frequency for option in verdict.options) == pytest.approx(1, abs=0.001)
        lost = (max(option.ev for option in verdict.options) - verdict.played_ev) / view.big_blind
        assert verdict.ev_loss == pytest.approx(max(lost, 0), abs=0.002)
    assert len({verdict.method for _, verdict in lessons()}) == 3


def test_an_ev_lies_within_what_can_be_won_and_lost():
    for view, verdict in lessons():
        own = view.seat(verdict.seat)
        others = [s for s in view.seats if s is not own and s.status != "folded"]
        most_won = view.pot + sum(min(s.stack, own.stack + own.bet - s.bet) for s in others)
        for ev in (verdict.played_ev, *(option.ev for option in verdict.options)):
            assert -own.stack - 0.01 <= ev <= max(most_won, view.pot) + 0.01


def test_either_side_of_a_mix_is_no_mistake():
    mixed = [(v, each) for v, each in lessons() if _played(each)[1:]][:12]
    assert len(mixed) == 12
    for view, verdict in mixed:
        for move in _played(verdict):
            action = Action(view.turn, verdict.seat, view.street, move.type, 0, move.to or 0, False)
            assert review(view, action, against=verdict.against).grade in ("best", "close")


def _played(verdict):
    return [Move(option.type, option.to) for option in verdict.options if option.frequency]


def test_an_explanation_names_the_action_and_agrees_with_the_odds():
    for view, verdict in lessons():
        _, order, *about_a_label = verdict.explanation.split(". ")
        assert len(about_a_label) <= (verdict.against == "labels")
        assert order.lower().startswith((verdict.action.type, "go all-in"))
        if asked := re.search(r"a call needs (\d+)%", order):
            price = ranged_advice(view, Random(1)).pot_odds.break_even
            assert int(asked[1]) == pytest.approx(100 * price, abs=0.51)
            assert "more than you have" not in order or verdict.range_equity < price
            assert "you have more" not in order or verdict.range_equity > price


def test_the_ranges_that_it_names_give_the_equity_that_it_claims():
    after_the_flop = [(view, verdict) for view, verdict in lessons() if view.board]
    assert after_the_flop
    for view, verdict in after_the_flop:
        theirs = [
            parse_range(r.range, view.board) for r in verdict.ranges if r.seat != verdict.seat
        ]
        found = equities([view.you.cards, *theirs], view.board, Random(1), trials=5000)
        assert found.hands[0].equity == pytest.approx(verdict.range_equity, abs=0.04)


def test_a_recommendation_is_what_the_review_repeats():
    for view, verdict in lessons()[::7]:
        hint = recommend(view, against=verdict.against)
        assert all(getattr(verdict, name) == getattr(hint, name) for name in hint.__struct_fields__)


def test_under_the_gun_of_nine_range_equity_plays_aces_and_folds_rags():
    def advice(holding):
        return ranged_advice(view_of("stacks 1000*" + " 1000" * 8, holding), Random(1))

    aces, rags = advice("AhAc"), advice("Kh5c")
    assert aces.equity < aces.pot_odds.break_even < 0.65 < aces.range_equity
    assert rags.range_equity < rags.pot_odds.break_even


def test_range_equity_falls_as_the_betting_shows_strength():
    def against(betting):
        return ranged_advice(
            view_of(f"stacks 1000* 1000 1000\npreflop {betting}", "KhJc"), Random(1)
        )

    raised, reraised = against("0 raise 25, 1 fold"), against("0 raise 25, 1 raise 100, 2 fold")
    assert reraised.range_equity < raised.range_equity < raised.equity
