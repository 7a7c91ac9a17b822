"""What the expert and the shark both promise."""

from random import Random
from typing import get_args

import pytest

from holdem.arena.entrants import BASELINES
from holdem.arena.match import Match
from holdem.bots.analysis.analyse import analyse
from holdem.bots.analysis.limit import Limit
from holdem.bots.prizes import Prizes
from holdem.bots.strategy import decide
from holdem.equity.holdings import shares
from holdem.equity.ranges import parse_range
from holdem.hand.deal import Deal
from holdem.hand.structures import Stakes, Structure
from holdem.hand.view import view_hand
from holdem.players import SOLVER_STYLES
from holdem.statistics.tally import Tally
from tests.holdem.bots.spots import HEADS_UP, by_kind, view_of
from tests.holdem.bots.trials import TAG, length, sit_and_go
from tests.holdem.hand.house_deals import random_deal
from tests.holdem.helpers import start


def chances(diagram, holding, prizes=None):
    return by_kind(view_of(diagram, holding), Limit(0.25), prizes=prizes)


def check_and_choose(view, reads, random, prizes=None):
    """A move by either style, or now and then one that leads where they would never go."""
    move = decide(random.choice(SOLVER_STYLES), view, reads, random, prizes)
    assert (move.type, view.legal_actions[1].type) != ("fold", "check")
    if random.random() < 0.4:
        return BASELINES[random.choice(["random", "always_call", "always_call"])](view, {}, random)
    return move


@pytest.mark.parametrize("structure", get_args(Structure))
@pytest.mark.long
def test_at_any_table_a_move_is_legal_and_never_a_fold_when_checking_is_free(structure):
    random = Random(structure)
    for _ in range(length(12)):
        big_blind = random.choice([1, 2, 10, 10**9])
        ante = random.choice([0, 0, 1, 5 * big_blind])
        stakes = Stakes(structure, random.randint(1, big_blind), big_blind, ante)
        seats = random.sample(range(10), random.choice([2, 2, 3, random.randint(2, 10)]))
        depths = [1, random.randint(1, 30 * big_blind), 100 * big_blind, 10**12]
        stacks = {seat: random.choice(depths) for seat in seats}
        entered = random.choice([0, 100, 500])
        reads = {seat: Tally(hands=500, entered=entered, raised=entered) for seat in seats[1:]}
        prizes = random.choice([None, Prizes((50, 30, 20), len(seats), sum(stacks.values()), ())])
        hand = start(stakes, stacks, seats[0], Deal.shuffled(seats, random))
        while hand.to_act is not None:
            view = view_hand(hand, f"player {hand.to_act}")
            hand.act(check_and_choose(view, reads, random, prizes))


@pytest.mark.long
def test_with_any_house_rules_a_move_is_legal():
    random = Random(1)
    for _ in range(length(15)):
        table = random_deal(random).table
        while seat := table.to_act:
            view = view_hand(table.hand, seat.player_id)
            table.act(seat.player_id, check_and_choose(view, {}, random))


def test_other_seats_cards_and_those_to_come_change_nothing():
    betting = "\npreflop 0 raise 25, 1 call\nflop 1 check"
    one = view_of(HEADS_UP + "\ncards JsTs KsKd\nboard 2c 7d 9h 3s 4c" + betting)
    other = view_of(HEADS_UP + "\ncards JsTs 5h4h\nboard 2c 7d 9h 8s Qc" + betting)
    assert by_kind(one) == by_kind(other)


@pytest.mark.parametrize("game", ["no_limit", "pot_limit", "fixed_limit"])
@pytest.mark.parametrize("seats", [3, 6, 10])
def test_first_in_it_plays_aces_and_folds_seven_deuce(game, seats):
    diagram = f"game {game} 5/10\nstacks 1000*" + " 1000" * (seats - 1)
    assert chances(diagram, "AsAd")["fold"] == 0
    assert chances(diagram, "7s2d")["fold"] == 1


def test_it_never_folds_aces_to_a_raise_over_a_crowd_of_limpers():
    limps = ", ".join(f"{seat} call" for seat in (3, 4, 5, 6, 7, 8, 0))
    diagram = "stacks 1000*" + " 1000" * 8 + f"\npreflop {limps}, 1 raise 400"
    assert chances(diagram, "AsAd")["fold"] == 0


def test_a_limper_who_raises_again_has_a_premium():
    limped = "stacks 1000*" + " 1000" * 5 + "\npreflop 3 call, 4 fold, 5 fold, 0 raise 45, 1 fold"
    views = (view_of(limped + rest, "8s8d") for rest in ("", ", 2 fold, 3 raise 180"))
    before, after = (shares(analyse(view, Limit(0.25)).ranges[3]) for view in views)
    premiums = parse_range("JJ+, AK") > 0
    assert after @ premiums > max(0.5, 4 * before @ premiums)


@pytest.mark.parametrize("folds", ["", ", 4 fold", ", 4 fold, 5 fold"])
def test_it_raises_a_limper_with_good_hands_only(folds):
    diagram = "stacks 1000*" + " 1000" * 5 + "\npreflop 3 call" + folds
    assert chances(diagram, "AsQd")["raise"] > 0.5
    assert chances(diagram, "Ts5d")["fold"] == 1


def test_a_token_bet_is_called_by_a_hand_that_folds_to_a_real_one():
    diagram = HEADS_UP + "\nboard Kc 7d 2h 3s 4c\npreflop 0 raise 100, 1 call\nflop 1 check, 0 bet "
    assert chances(diagram + "200", "9s4d")["fold"] > 0.8
    assert chances(diagram + "10", "9s4d")["fold"] < 0.2


def test_on_the_bubble_it_folds_a_hand_that_would_call_for_chips():
    diagram = "stacks 600* 20 300 600\npreflop 3 raise 600, 0 fold, 1 fold"
    assert chances(diagram, "AsKd")["call"] == 1
    assert chances(diagram, "AsKd", Prizes((34, 33, 33), 4, 1520, ()))["fold"] == 1


@pytest.mark.parametrize("style", SOLVER_STYLES)
def test_a_seeded_match_repeats(style):
    def actions():
        return [hand.actions for hand in Match((style, TAG), 10, 1).sessions[0].hands()]

    assert actions() == actions()


@pytest.mark.long
@pytest.mark.parametrize("baseline", ["always_call", "random"])
def test_it_beats_mindless_play(baseline):
    score, _ = Match(("expert", baseline), 100, 1).sessions[0].run()
    assert score.adjusted_win_rate > 0


@pytest.mark.long
def test_a_sit_and_go_with_both_styles_is_played_to_its_end():
    prizes = sit_and_go([*SOLVER_STYLES, TAG], seed=1)
    assert prizes.total() == pytest.approx(3)
