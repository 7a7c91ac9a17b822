from random import Random

import pytest
from msgspec.structs import replace

from holdem.bots import expert, shark
from holdem.bots.analysis import analyse
from holdem.bots.analysis.limit import EXPERT
from holdem.bots.styles import PROFILES
from holdem.statistics.habits import Habits
from holdem.statistics.tally import Tally
from tests.holdem.bots.spots import BUTTON_AND_BIG_BLIND, HEADS_UP, TO_THE_RIVER, view_of
from tests.holdem.bots.trials import MIXED, play

CHECKED_TO = HEADS_UP + "\nboard Kc 7d 9h 3s Qc" + TO_THE_RIVER + "\nriver 1 check"
TIMID = Tally(hands=500, entered=100, raised=10, wagers=10, calls=40)
TIMID.habits = Habits(bets=0.1, folds=0.8)
STUBBORN = Tally(hands=500, entered=480, raised=10, wagers=20, calls=500)
STUBBORN.habits = Habits(bets=0.1, folds=0.05)


def moves(view, tally):
    return [shark.play(view, {1: tally, 2: tally}, Random(seed)) for seed in range(10)]


def share(kind, view, tally):
    return sum(move.type == kind for move in moves(view, tally)) / 10


@pytest.mark.parametrize("diagram", [HEADS_UP, CHECKED_TO])
def test_against_a_stranger_it_is_the_expert(diagram):
    view = view_of(diagram, "8s4d")
    experts = {expert.play(view, Random(seed)) for seed in range(100)}
    assert set(moves(view, Tally())) <= experts


def test_it_steals_with_anything_from_a_timid_big_blind():
    assert share("raise", view_of(HEADS_UP, "7s2d"), TIMID) >= 0.9


def test_it_bluffs_a_player_who_folds_rivers_and_not_one_who_calls():
    view = view_of(BUTTON_AND_BIG_BLIND + "\nboard Kc 7d 9h 3s Qc\nriver 2 check", "5s4d")
    assert share("bet", view, TIMID) >= 0.9
    assert share("bet", view, STUBBORN) <= 0.1


def test_it_values_only_the_moves_that_it_may_make(monkeypatch):
    view, valued = view_of(CHECKED_TO, "KsKd"), []
    sound = analyse.analyse(view, EXPERT).moves

    def best_reply(view, moves, *terms, real=analyse.best_reply):
        valued.append(moves)
        return real(view, moves, *terms)

    monkeypatch.setattr(analyse, "best_reply", best_reply)
    shark.play(view, {1: STUBBORN}, Random(0))
    assert valued == [sound]


def test_no_read_makes_it_call_with_a_hand_that_sound_play_would_punish():
    wild = Tally(hands=500, entered=500, raised=500, wagers=900, habits=Habits(bets=1))
    assert share("fold", view_of(CHECKED_TO + ", 0 bet 30, 1 raise 980", "5s4d"), wild) == 1


def test_a_change_of_gear_shows_before_the_totals_have_moved():
    changed = replace(TIMID, habits=STUBBORN.habits)
    assert shark.profile_of(changed, 2).stickiness > 1.5 * shark.profile_of(TIMID, 2).stickiness


def test_it_tells_the_four_styles_apart_by_their_statistics():
    for score in play(MIXED, 600):
        read, real = shark.profile_of(score.tally, len(MIXED)), PROFILES[score.player]
        assert read.looseness == pytest.approx(real.looseness, rel=0.3)
        assert (read.bluffs > 0.15) == (real.bluffs > 0.15)
