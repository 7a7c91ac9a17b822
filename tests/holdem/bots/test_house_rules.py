"""Straddled pots, dead money, missed blinds, and hands with no small blind."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from holdem.arena.entrants import BASELINES
from holdem.bots.strategy import decide
from holdem.cards import DECK
from holdem.hand.view import view_hand
from holdem.players import STYLES
from tests.holdem.bots.trials import SEED, TAG, length
from tests.holdem.formats.playing import house_table
from tests.holdem.hand.house_deals import random_deal
from tests.holdem.hand.house_differential import rules_met
from tests.holdem.helpers import cards

every_style = pytest.mark.parametrize("style", STYLES)
BOTH = "both_blinds"
SIX = [1000] * 6


def own_view(table):
    return view_hand(table.hand, table.to_act.player_id)


def holding(view, hand):
    return replace(view, you=replace(view.you, cards=tuple(hand)))


def shares(style, stacks, moves, **deal):
    """How often the player to act makes each move, over the same 300 hands."""
    view, random = own_view(house_table(stacks, moves, **deal)), Random(0)
    hands = [random.sample(DECK, 2) for _ in range(300)]
    made = Counter(decide(style, holding(view, hand), {}, random).type for hand in hands)
    return Counter({move: times / len(hands) for move, times in made.items()})


def test_with_any_house_rules_a_move_is_legal_and_not_absurd():
    random, seen = Random(SEED), Counter()
    for _ in range(length(600)):
        table = random_deal(random).table
        while table.to_act:
            view, style = own_view(table), random.choice(STYLES)
            move = decide(style, view, {}, random)
            assert (move.type, view.legal_actions[1].type) != ("fold", "check")
            if not view.board:
                assert_aces_are_not_folded(style, view, random)
                assert_no_deep_stack_goes_in_on_seven_deuce(style, view, random)
            # Some random play leads into spots that bots alone would never reach.
            if random.random() < 0.2:
                move = BASELINES["random"](view, {}, random)
            table.act(table.to_act.player_id, move)
        seen.update(rules_met(table.hand.record))
    assert len(seen) == 5
    assert min(seen.values()) >= 30


def assert_aces_are_not_folded(style, view, random):
    assert decide(style, holding(view, cards("AsAd")), {}, random).type != "fold"


def assert_no_deep_stack_goes_in_on_seven_deuce(style, view, random):
    """Never by a raise, and by a call only when the pot lays two to one."""
    move = decide(style, holding(view, cards("7s2d")), {}, random)
    own, deep = view.seat(view.you.seat), 30 * view.big_blind
    if move.type == "raise":
        assert move.to < deep
    elif move.type == "call" and (call := view.legal_actions[1].amount) >= deep:
        assert view.pot_for(own, call) >= 2 * call


@every_style
def test_a_bot_that_has_posted_raises_its_good_hands_and_checks_the_rest(style):
    made = shares(style, SIX, "", missed={3: BOTH})
    assert made.keys() == {"check", "raise"}
    assert made["check"] > 0.6


def test_missed_blinds_are_worth_stealing():
    stolen = shares(TAG, SIX, "check, fold, fold", missed={3: BOTH})["raise"]
    assert stolen > shares(TAG, SIX, "fold, fold, fold")["raise"] + 0.05


@every_style
def test_those_who_have_posted_are_opponents_and_not_just_a_good_price(style):
    view = own_view(house_table(SIX, "", missed={4: BOTH, 5: BOTH, 0: BOTH}))
    assert decide(style, holding(view, cards("7s2d")), {}, Random(0)).type == "fold"


@every_style
def test_a_straddler_defends_against_a_short_stack_as_a_big_blind_does(style):
    blind = shares(style, [120, *SIX[1:]], "fold, fold, fold, raise 120, fold")
    straddle = shares(style, [240, *SIX[1:]], "fold, fold, raise 240, fold, fold", straddles=True)
    assert straddle["call"] == pytest.approx(blind["call"], abs=0.1)


@every_style
def test_a_stack_is_short_by_the_straddle(style):
    view = own_view(house_table([200] * 4, "", straddles=True))
    assert decide(style, holding(view, cards("AsQd")), {}, Random(0)).to == 200


@every_style
def test_a_big_blind_ante_widens_a_range_by_as_much_of_it_as_was_paid(style):
    def folds(big_blinds_stack, **ante):
        return shares(style, [1000, 1000, big_blinds_stack, *SIX[3:]], "", **ante)["fold"]

    ante = {"ante": 20, "ante_by": "big_blind"}
    assert folds(1000, **ante) < folds(1000) - 0.05
    assert folds(10, **ante) == folds(10)


@every_style
def test_with_no_small_blind_the_button_opens_as_usual(style):
    moves = "fold, fold, fold"
    assert shares(style, [1000, 0, *SIX[2:]], moves) == shares(style, SIX, moves)
