"""None of these rests on a close choice of a blueprint."""

from itertools import pairwise

import pytest

from holdem.bots.prizes import Prizes
from holdem.coach.questions import recommend, review
from holdem.hand.view import view_hand
from tests.holdem.bots.spots import HEADS_UP, SIX, TO_THE_RIVER, view_of
from tests.holdem.coach.pupils import verdicts_of
from tests.holdem.kit import act, position

RAISED = "\npreflop 0 raise 25, 1 call"
THREE = "stacks 1000* 1000 1000"
THREE_LIMP = "\npreflop 0 call, 1 call, 2 check"
BROADWAY = "\ncards AsKd 8c3d 4c4d\nboard Qh Jd Tc 2s 7h"
NOTHING = "\ncards 3s2d 8c8d 4c4d\nboard Kh Jd 9c 7s Qd"


def graded(diagram, move, prizes=None):
    hand = position(diagram)
    view = view_hand(hand, f"player {hand.to_act}")
    act(hand, hand.to_act, *move.split())
    return review(view, hand.record.actions[view.turn], prizes)


@pytest.mark.parametrize(
    ("diagram", "method"),
    [
        (HEADS_UP, "blueprint"),
        ("game fixed_limit 5/10\n" + HEADS_UP, "blueprint"),
        ("stacks 20* 20", "push_fold"),
        ("stacks 80* 80 80 80\npreflop 3 raise 80", "push_fold"),
        (SIX + "\npreflop 3 raise 30, 4 raise 90, 5 raise 250", "estimate"),
        (HEADS_UP + BROADWAY + RAISED + "\nflop 1 bet 30", "blueprint"),
        (HEADS_UP + BROADWAY + RAISED + "\nflop 1 check", "blueprint"),
        (HEADS_UP + BROADWAY + RAISED + "\nflop 1 check, 0 check\nturn 1 bet 975", "blueprint"),
        (HEADS_UP + BROADWAY + TO_THE_RIVER + "\nriver 1 bet 980", "solved"),
        (THREE + BROADWAY + THREE_LIMP + "\nflop 1 bet 20, 2 raise 990", "estimate"),
        (HEADS_UP + "\nboard Ah Kh Qh Jh Th" + TO_THE_RIVER + "\nriver 1 bet 10", "solved"),
    ],
)
def test_folding_the_nuts_is_a_blunder(diagram, method):
    verdict = graded(diagram, "fold")
    assert (verdict.grade, verdict.played_ev) == ("blunder", 0)
    assert verdict.method in (method, "estimate")
    assert verdict.ev_loss > verdict.margin
    assert verdict.note.endswith("no hand was ahead of yours.")


@pytest.mark.parametrize(
    ("diagram", "move"),
    [
        (SIX + "\ncards AsAd KsKd QsQd 8h2h JsJd TsTd", "raise 1000"),
        (HEADS_UP + NOTHING, "raise 1000"),
        (HEADS_UP + NOTHING + RAISED + "\nflop 1 check", "bet 975"),
        (HEADS_UP + NOTHING + RAISED + "\nflop 1 check, 0 check\nturn 1 bet 40", "raise 975"),
        (HEADS_UP + NOTHING + TO_THE_RIVER + "\nriver 1 check", "bet 980"),
        (HEADS_UP + NOTHING + TO_THE_RIVER + "\nriver 1 check", "bet 700"),
        (HEADS_UP + NOTHING + TO_THE_RIVER + "\nriver 1 bet 980", "call"),
        (THREE + NOTHING + THREE_LIMP + "\nflop 1 bet 20, 2 call", "raise 990"),
    ],
)
def test_a_wild_all_in_with_nothing_is_a_blunder(diagram, move):
    assert graded(diagram, move).grade == "blunder"


def test_a_call_that_ends_the_betting_is_worth_the_equity_that_is_quoted():
    betting = RAISED + "\nflop 1 bet 50, 0 call\nturn 1 bet 925"
    verdict = graded(f"{HEADS_UP}\ncards 7s6s 8c8d\nboard Ad Kd 3c Jc{betting}", "call")
    assert verdict.played_ev == pytest.approx(verdict.range_equity * 2000 - 925, abs=0.2)
    assert verdict.grade == "blunder"


def test_a_weak_hand_far_short_of_the_price_never_calls_for_what_it_might_win_later():
    betting = "\npreflop 3 fold, 4 fold, 5 fold, 0 call, 1 raise 40"
    hint = recommend(view_of(SIX + betting, "Js5s"))
    assert [option.frequency for option in hint.options if option.type == "call"] == [0]


def test_a_bet_that_the_blueprint_seldom_makes_is_still_read_as_strength():
    spot = f"{HEADS_UP}\ncards 6d5d 8c8d\nboard Ah 7h 2c{RAISED}\nflop 1 bet 25"
    _, theirs = recommend(view_of(spot)).ranges
    assert theirs.grid[6][0] > 0.1  # A8o, which is top pair


def test_a_limp_with_aces_loses_less_than_a_fold_and_says_that_it_is_estimated():
    short = "stacks 80* 80 80"
    limp, fold = graded(short, "call"), graded(short, "fold")
    assert 0 < limp.ev_loss < fold.ev_loss
    assert "estimate" in limp.note


def test_a_size_near_the_recommended_one_is_no_mistake():
    for diagram in (HEADS_UP, HEADS_UP + BROADWAY + TO_THE_RIVER + "\nriver 1 check"):
        hand = position(diagram)
        best = recommend(view_hand(hand, "player 0")).action
        assert graded(diagram, f"{best.type} {best.to - 1 + 2 * (best.to == 20)}").grade in (
            "best",
            "close",
        )


def test_a_river_bet_of_another_size_is_solved_for():
    diagram = HEADS_UP + BROADWAY + TO_THE_RIVER + "\nriver 1 bet 30"
    small, call = graded(diagram, "raise 60"), graded(diagram, "call")
    assert 60 not in [option.to for option in small.options]
    assert call.played_ev < small.played_ev
    assert "estimate" not in small.note


def test_a_player_whose_cards_are_off_the_book_is_given_a_wider_range():
    def width(holding):
        betting = "\nflop 1 bet 50, 0 call\nturn 1 bet 150, 0 call\nriver 1 check"
        diagram = f"{HEADS_UP}\ncards {holding} 8c8d\nboard Kh Jd 9c 7s 2h{RAISED}{betting}"
        return graded(diagram, "check").ranges[0].share

    assert width("5s3s") > 1.3 * width("KsJs")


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


def test_the_mean_loss_ranks_the_styles():
    """`python -m tests.bench.coach` makes the long run."""
    losses = []
    for style, hands in {
        "expert": 50,
        "tight_aggressive": 100,
        "loose_passive": 100,
        "random": 9,
    }.items():
        # In so few hands one large pot would decide it, so no loss counts for more than a blunder.
        lost = [min(each.ev_loss, 1.5) for hand in verdicts_of(style, hands) for each in hand]
        losses.append(sum(lost) / hands)
    assert all(less < more for less, more in pairwise(losses)), losses
