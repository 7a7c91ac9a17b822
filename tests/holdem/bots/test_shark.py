from random import Random

import pytest

from holdem import Move, Options, Table
from holdem.arena.match import Match
from holdem.bots import expert, shark
from holdem.statistics.tally import Tally, add_hand
from tests.holdem.bots.spots import HEADS_UP, TO_THE_RIVER, by_kind, dealt_at_random, view_of

CHECKED_TO = HEADS_UP + "\nboard Kc 7d 9h 3s Qc" + TO_THE_RIVER + "\nriver 1 check"


def seen(diagrams, times=20):
    """The reads on the big blind, after each of these hands is played with so many deals."""
    tally, random = Tally(), Random(1)
    for diagram in diagrams:
        for _ in range(times):
            add_hand(dealt_at_random(diagram, random), {1: tally}, sharks=[0])
    return {1: tally}


def river_bets(answer):
    return [f"{HEADS_UP}{TO_THE_RIVER}\nriver 1 check, 0 bet {n}, 1 {answer}" for n in (13, 30, 60)]


def river_habit(answer):
    return seen(river_bets(answer))


@pytest.mark.parametrize("diagram", [HEADS_UP, CHECKED_TO])
def test_against_a_stranger_it_is_all_but_the_expert(diagram):
    view = view_of(diagram, "8s4d")
    sound, leaning = expert.plan(view), shark.plan(view, {1: Tally()})
    assert by_kind(leaning) == pytest.approx(by_kind(sound), abs=0.1)


def test_it_steals_with_anything_from_a_big_blind_who_always_folds():
    view = view_of(HEADS_UP, "7s2d")
    reads = seen(f"{HEADS_UP}\npreflop 0 raise {chips}, 1 fold" for chips in (20, 30))
    assert by_kind(expert.plan(view))["raise"] < 0.3
    assert by_kind(shark.plan(view, reads))["raise"] > 0.8


def test_it_bluffs_a_player_who_folds_rivers_and_not_one_who_calls():
    view = view_of(CHECKED_TO, "5s4d")
    assert by_kind(shark.plan(view, river_habit("fold")))["bet"] > 0.85
    assert by_kind(shark.plan(view, river_habit("call")))["bet"] < 0.15


def test_no_read_makes_it_risk_its_stack_on_a_small_pot():
    view = view_of(CHECKED_TO, "5s4d")
    sound, leaning = expert.plan(view), shark.plan(view, river_habit("fold"))
    assert leaning.options[-1].move.to == 980
    assert leaning.options[-1] == sound.options[-1]


def test_no_read_makes_it_re_raise_as_a_bluff():
    view = view_of(f"{HEADS_UP}\npreflop 0 call, 1 raise 30", "7s2d")
    reads = seen([f"{HEADS_UP}\npreflop 0 call, 1 raise 30, 0 raise 90, 1 fold"], 50)
    assert by_kind(shark.plan(view, reads))["raise"] == by_kind(expert.plan(view))["raise"]


def test_a_change_of_gear_shows_within_two_hundred_hands():
    reads = seen(river_bets("fold") * 10 + river_bets("call") * 6, times=11)
    assert by_kind(shark.plan(view_of(CHECKED_TO, "5s4d"), reads))["bet"] < 0.15


def test_a_match_keeps_reads_only_on_a_sharks_opponents():
    for style, expected in (("shark", [False, True]), ("loose_passive", [False, False])):
        (session,) = Match((style, "always_call"), 6, seed=1).sessions
        assert [score.tally.read.hands > 0 for score in session.run()] == expected


@pytest.mark.parametrize("style", ["shark", "expert"])
def test_a_table_keeps_tendencies_only_where_a_shark_sees_the_hand(style):
    table = Table.open("Ada", "Ada", Options(size=2, bot_styles=(style,)))
    table.deal("Ada")
    table.act("Ada", Move("fold"))
    assert sum(table.seating.find("Ada").tally.tendencies.counts) == (style == "shark")
