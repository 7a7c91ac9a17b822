"""None of these rests on a close choice."""

from typing import get_args

import pytest

from holdem.bots.analysis.analyse import Option
from holdem.bots.analysis.limit import Limit
from holdem.bots.prizes import Prizes
from holdem.coach.answers import Grade
from holdem.coach.decisions import likeliest, recommend
from holdem.hand.actions import Move
from tests.holdem.bots.spots import HEADS_UP, SIX, TO_THE_RIVER, view_of
from tests.holdem.coach import cases

RAISED = "\npreflop 0 raise 25, 1 call"
THREE = "stacks 1000* 1000 1000"
THREE_LIMP = "\npreflop 0 call, 1 call, 2 check"
BROADWAY = "\ncards AsKd 8c3d 4c4d\nboard Qh Jd Tc 2s 7h"
NOTHING = "\ncards 3s2d 8c8d 4c4d\nboard Kh Jd 9c 7s Qd"


def graded(diagram, move, prizes=None):
    kind, *to = move.split()
    return cases.graded(view_of(diagram), kind, *map(int, to), prizes=prizes, limit=Limit(0.25))


@pytest.mark.parametrize(
    "diagram",
    [
        HEADS_UP,
        "game fixed_limit 5/10\n" + HEADS_UP,
        "stacks 20* 20",
        "stacks 80* 80 80 80\npreflop 3 raise 80",
        SIX + "\npreflop 3 raise 30, 4 raise 90, 5 raise 250",
        HEADS_UP + BROADWAY + RAISED + "\nflop 1 bet 30",
        HEADS_UP + BROADWAY + RAISED + "\nflop 1 check",
        HEADS_UP + BROADWAY + RAISED + "\nflop 1 check, 0 check\nturn 1 bet 975",
        HEADS_UP + BROADWAY + TO_THE_RIVER + "\nriver 1 bet 980",
        THREE + BROADWAY + THREE_LIMP + "\nflop 1 bet 20, 2 raise 990",
        HEADS_UP + "\nboard Ah Kh Qh Jh Th" + TO_THE_RIVER + "\nriver 1 bet 10",
    ],
)
def test_folding_the_nuts_is_a_blunder(diagram):
    verdict = graded(diagram, "fold")
    assert (verdict.grade, verdict.played_ev) == ("blunder", 0)
    assert verdict.ev_loss > verdict.margin
    assert verdict.note.endswith("no hand was ahead of yours.")


@pytest.mark.parametrize(
    ("diagram", "move"),
    [
        (SIX + "\ncards AsAd KsKd QsQd 8h2h JsJd TsTd", "raise 1000"),
        (HEADS_UP + NOTHING, "raise 1000"),
        (HEADS_UP + NOTHING + RAISED + "\nflop 1 check", "bet 975"),
        (HEADS_UP + NOTHING + RAISED + "\nflop 1 check, 0 check\nturn 1 bet 40", "raise 975"),
        (HEADS_UP + NOTHING + TO_THE_RIVER + "\nriver 1 bet 980", "call"),
        (THREE + NOTHING + THREE_LIMP + "\nflop 1 bet 20, 2 call", "raise 990"),
    ],
)
def test_a_wild_all_in_with_nothing_is_a_blunder(diagram, move):
    assert graded(diagram, move).grade == "blunder"


@pytest.mark.parametrize("move", ["bet 980", "bet 700"])
def test_a_wild_bluff_on_the_river_is_a_mistake_although_a_sound_player_mostly_folds(move):
    verdict = graded(HEADS_UP + NOTHING + TO_THE_RIVER + "\nriver 1 check", move)
    assert verdict.grade in ("mistake", "blunder")


def test_a_call_that_ends_the_betting_is_worth_the_equity_that_is_quoted():
    betting = RAISED + "\nflop 1 bet 50, 0 call\nturn 1 bet 925"
    verdict = graded(f"{HEADS_UP}\ncards 7s6s 8c8d\nboard Ad Kd 3c Jc{betting}", "call")
    assert verdict.played_ev == pytest.approx(verdict.range_equity * 2000 - 925, abs=20)
    assert verdict.grade == "blunder"


@pytest.mark.parametrize("holding", ["AsKs", "As8s", "3s3h", "KsQh"])
def test_so_is_the_call_of_a_huge_all_in(holding):
    diagram = "stacks 10000* 10000 10000\nboard Kh 8c 3d\npreflop 0 raise 25, 1 fold, 2 call"
    hint = recommend(view_of(diagram + "\nflop 2 bet 9975", holding), limit=Limit(1))
    assert hint.options[1].ev == pytest.approx(hint.range_equity * 20005 - 9975, abs=300)


def test_a_bet_that_equilibrium_seldom_makes_is_still_read_as_strength():
    spot = f"{HEADS_UP}\ncards 6d5d 8c8d\nboard Ah 7h 2c{RAISED}\nflop 1 bet 25"
    _, theirs = recommend(view_of(spot)).ranges
    assert theirs.grid[6][0] > 0.1  # A8o, which is top pair


def test_a_limp_with_a_pushing_hand_loses_less_than_a_fold():
    short = "stacks 80* 80 80\ncards AsTd KsKd QsQd"  # not aces, which gain by the trap
    limp, fold = graded(short, "call"), graded(short, "fold")
    assert 0 < limp.ev_loss < fold.ev_loss


def test_a_size_near_the_recommended_one_is_no_mistake():
    for diagram in (SIX, HEADS_UP + BROADWAY + TO_THE_RIVER + "\nriver 1 check"):
        best = recommend(view_of(diagram), limit=Limit(0.25)).action
        assert graded(diagram, f"{best.type} {best.to - 1 + 2 * (best.to == 20)}").grade in (
            "best",
            "close",
        )


def test_a_river_bet_of_another_size_is_solved_for():
    diagram = HEADS_UP + BROADWAY + TO_THE_RIVER + "\nriver 1 bet 30"
    small, call = graded(diagram, "raise 60"), graded(diagram, "call")
    assert 60 not in [option.to for option in small.options]
    assert call.played_ev < small.played_ev


def test_all_in_for_more_than_anyone_can_call_is_the_same_move():
    diagram = "stacks 1000* 60"
    assert graded(diagram, "raise 60").grade == graded(diagram, "raise 1000").grade == "best"


def test_on_the_bubble_a_call_that_wins_chips_loses_prizes():
    diagram = (
        "stacks 15* 100 100 100\ncards 2d2h 6s6d AhTs 8s8d\npreflop 3 fold, 0 fold, 1 raise 100"
    )
    bubble = Prizes((34, 33, 33), 4, 315, ())
    assert graded(diagram, "call").grade == "best"
    verdict = graded(diagram, "call", bubble)
    assert (verdict.grade, verdict.action.type) == ("blunder", "fold")
    assert "tournament" in verdict.explanation


def test_every_grade_is_given():
    nuts = HEADS_UP + BROADWAY + TO_THE_RIVER + "\nriver 1 check"
    grades = {graded(nuts, move).grade for move in ("fold", "bet 10", "bet 30", "bet 45", "bet 60")}
    grades.add(graded(SIX + "\ncards AsAd KsKd QsQd 7h2d JsJd TsTd", "raise 25").grade)
    assert grades == set(get_args(Grade))


def test_the_margin_does_not_grow_with_an_overbet():
    diagram = HEADS_UP + BROADWAY + TO_THE_RIVER + "\nriver 1 bet "
    assert graded(diagram + "20", "call").margin == graded(diagram + "980", "call").margin


@pytest.mark.parametrize(
    ("frequencies", "advised"),
    [((0.43, 0.3, 0.27, 0), 1), ((0.55, 0.45, 0, 0), 0), ((0, 0.4, 0.25, 0.35), 3)],
)
def test_folding_is_weighed_against_all_ways_of_going_on(frequencies, advised):
    moves = Move("fold"), Move("call"), Move("raise", 50), Move("raise", 90)
    options = [Option(move, often, 0) for move, often in zip(moves, frequencies, strict=True)]
    assert likeliest(options).move == moves[advised]
