"""What holds for every decision, at tables of every kind."""

import re
from functools import cache
from random import Random

import pytest

from holdem import Move, Script
from holdem.coach.questions import advise, recommend, review
from holdem.coach.turns import decisions, view_at
from holdem.equity.holdings import index_of
from holdem.equity.ranges import parse_range
from holdem.hand.actions import Action, chips_for
from holdem.hand.view import view_hand
from holdem.solver.equity import equity
from tests.holdem.bots.spots import view_of
from tests.holdem.coach.pupils import hands_of, move_of
from tests.holdem.kit import NOON, table_of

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
        (view, review(view, action))
        for options in TABLES
        for style, hands in (("loose_passive", 5), ("random", 3))
        for _, made in hands_of(style, hands, **options)
        for view, action in made
    ]


def test_every_option_is_legal_and_the_action_is_the_most_frequent_and_the_best():
    for view, verdict in lessons():
        for option in verdict.options:
            chips_for(Move(option.type, option.to), view.legal_actions, 0)
        (chosen,) = [o for o in verdict.options if Move(o.type, o.to) == verdict.action]
        assert chosen.frequency == max(option.frequency for option in verdict.options)
        assert chosen.ev == max(option.ev for option in verdict.options)
        assert sum(option.frequency for option in verdict.options) == pytest.approx(1, abs=0.001)
        lost = (chosen.ev - verdict.played_ev) / view.big_blind
        assert verdict.ev_loss == pytest.approx(lost, abs=0.002)
    assert len({verdict.method for _, verdict in lessons()}) == 4


def test_the_action_is_graded_best_and_either_side_of_a_mix_is_no_mistake():
    mixed = [(v, each) for v, each in lessons() if _played(each)[1:]][:12]
    assert len(mixed) == 12
    for view, verdict in mixed:
        for move in _played(verdict):
            action = Action(view.turn, verdict.seat, view.street, move.type, 0, move.to or 0, False)
            again = review(view, action)
            assert again.grade in (["best"] if move == verdict.action else ["best", "close"])
            assert again.ev_loss <= again.margin


def _played(verdict):
    return [Move(option.type, option.to) for option in verdict.options if option.frequency]


def test_an_explanation_is_two_sentences_that_name_the_action_and_agree_with_the_odds():
    for view, verdict in lessons():
        _, order = re.fullmatch(r"([^.]+)\. ([^.]+)\.", verdict.explanation).groups()
        assert order.lower().startswith((verdict.action.type, "go all-in"))
        assert ("estimate" in order) == (verdict.method == "estimate")
        if asked := re.search(r"a call needs (\d+)%", order):
            price = advise(view, Random(1)).pot_odds.break_even
            assert int(asked[1]) == pytest.approx(100 * price, abs=0.51)
            assert "more than you have" not in order or verdict.range_equity < price
            assert "you have more" not in order or verdict.range_equity > price


def test_an_answer_with_several_opponents_after_the_flop_is_an_estimate():
    crowded = [each for view, each in lessons() if view.board and len(each.ranges) > 2]
    assert {each.method for each in crowded} == {"estimate"}


def test_the_ranges_that_it_names_give_the_equity_that_it_claims():
    after_the_flop = [(view, verdict) for view, verdict in lessons() if view.board]
    assert after_the_flop
    for view, verdict in after_the_flop:
        theirs = [
            parse_range(r.range, view.board) for r in verdict.ranges if r.seat != verdict.seat
        ]
        found = equity(index_of(view.you.cards), view.board, theirs)
        assert found == pytest.approx(verdict.range_equity, abs=0.04)


def test_a_recommendation_is_what_the_review_repeats():
    for view, verdict in lessons()[::8]:
        hint = recommend(view)
        assert all(getattr(verdict, name) == getattr(hint, name) for name in hint.__struct_fields__)


@pytest.mark.parametrize("structure", ["no_limit", "pot_limit", "fixed_limit"])
def test_a_past_turn_has_the_legal_actions_that_it_had(structure):
    random, rules = Random(structure), {"straddles": True, "ante": 3, "ante_by": "big_blind"}
    for seed in range(60):
        table = table_of("Ada Ben Cy Di", size=4, structure=structure, seed=seed, **rules)
        for seat, name in enumerate(["Ada", "Ben", "Cy", "Di"]):
            table.choose(name, seat, straddle=random.random() < 0.4)
        table.deal("Ada", Script(stacks=[random.choice([4, 17, 45, 90, 400]) for _ in range(4)]))
        offered = []
        while seat := table.to_act:
            offered.append((seat.player_id, view := view_hand(table.hand, seat.player_id)))
            table.act(seat.player_id, move_of("random", view, random))
        events = [event for event in table.publish(NOON) if event.hand]
        for name, view in offered:
            assert view_at(events, name, view.turn).legal_actions == view.legal_actions
            assert view.turn in [each.turn for each in decisions(view_hand(table.hand, name))]


def test_under_the_gun_of_nine_range_equity_plays_aces_and_folds_rags():
    def advice(holding):
        return advise(view_of("stacks 1000*" + " 1000" * 8, holding), Random(1))

    aces, rags = advice("AhAc"), advice("Kh5c")
    assert aces.equity < aces.pot_odds.break_even < 0.65 < aces.range_equity
    assert rags.range_equity < rags.pot_odds.break_even


def test_range_equity_falls_as_the_betting_shows_strength():
    def against(betting):
        return advise(view_of(f"stacks 1000* 1000 1000\npreflop {betting}", "KhJc"), Random(1))

    raised, reraised = against("0 raise 25, 1 fold"), against("0 raise 25, 1 raise 100, 2 fold")
    assert reraised.range_equity < raised.range_equity < raised.equity
