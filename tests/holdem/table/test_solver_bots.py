"""Experts and sharks at a table, whatever they decide."""

import pickle
from datetime import timedelta
from random import Random

import pytest

from holdem import Move, Options, Script, Table, play_bots, view_table
from holdem.players import SOLVER_STYLES, STYLES, mixed_styles
from holdem.table.autoplay import next_decision, play_quick_bots
from tests.holdem.helpers import NOON, cards, most

each_style = pytest.mark.parametrize("style", SOLVER_STYLES)


def against(*styles, **options):
    return Table.open(
        "Ada", "Ada", Options(size=1 + len(styles), bot_styles=styles, sandbox=True, **options)
    )


def replacement_of(style, seed):
    table = against(style, seed=seed)
    hole_cards, board = [cards("AsAd"), cards("7c2d")], cards("KhQs9d4c3h")
    table.deal("Ada", Script(button=0, stacks=[1000, 20], hole_cards=hole_cards, board=board))
    table.act("Ada", most(table.hand))
    broke = table.to_act
    table.act(broke.player_id, Move("call"))
    table.deal("Ada")
    assert table.seating.at(1).player_id != broke.player_id
    return table.seating.at(1).style


def test_no_draw_seats_one():
    assert set(mixed_styles(999, Random(1))) == set(STYLES)
    assert {replacement_of(STYLES[0], seed) for seed in range(30)} == set(STYLES[1:])


@each_style
def test_one_that_goes_broke_is_replaced_in_kind(style):
    assert {replacement_of(style, seed) for seed in range(5)} == {style}


@each_style
def test_the_quick_styles_stop_at_one_and_the_library_plays_on(style):
    table = against("loose_passive", style, seed=1)
    table.deal("Ada", Script(button=1))
    play_quick_bots(table)
    assert (table.solver_bot.seat, len(table.hand.record.actions)) == (2, 1)
    play_bots(table)
    assert table.hand.record.actions[1].seat == 2
    assert table.solver_bot is None


@pytest.mark.parametrize("seed", [None, 1])
def test_a_decision_survives_pickling(seed):
    table = against("expert", seed=seed)
    table.deal("Ada", Script(button=1))
    decision = next_decision(table)
    assert pickle.loads(pickle.dumps(decision)) == decision
    assert decision.view.seat(0).cards is None


def test_one_never_times_out_even_when_removed_and_the_next_clock_starts_at_its_turn():
    table, later = against("expert", turn_seconds=5), NOON + timedelta(hours=1)
    table.deal("Ada", Script(button=1))
    table.publish(NOON)
    table.leave("Ada", 1, later)
    table.publish(later)
    table.tick(later)
    assert (table.hand.record.actions, view_table(table, "Ada").hand.deadline) == ([], None)
    table.act(table.solver_bot.player_id, Move("call"))
    table.publish(later)
    assert view_table(table, "Ada").hand.deadline == later + timedelta(seconds=5)
