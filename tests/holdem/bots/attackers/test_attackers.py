"""That the attackers can attack. What they win is measured by tests/bench/strength.py."""

from random import Random

import pytest

from holdem.arena.entrants import StatefulEntrant, StatelessEntrant
from holdem.arena.match import Match
from holdem.equity.holdings import index_of
from holdem.hand.view import view_hand
from tests.holdem.bots.attackers.best_response import BestResponse, experts_range
from tests.holdem.bots.attackers.gears import Gears
from tests.holdem.bots.attackers.script import SOUND, Script, tune
from tests.holdem.bots.spots import HEADS_UP, TO_THE_RIVER, view_of
from tests.holdem.helpers import cards, position

pytestmark = pytest.mark.long


def test_tuning_teaches_the_script_to_win_more():
    knobs = tune("always_call", rounds=1, pairs=12, seed=1)
    rates = [
        Match((StatelessEntrant("script", Script(each)), "always_call"), 400, 2)
        .sessions[0]
        .run()[0]
        for each in (knobs, SOUND)
    ]
    assert rates[0].adjusted_win_rate > rates[1].adjusted_win_rate


def test_the_best_response_follows_the_experts_range():
    hand = position(HEADS_UP + "\npreflop 0 raise 25, 1 raise 105, 0 call")
    held = experts_range(view_hand(hand, "player 0"))
    assert held[index_of(cards("KsKh"))] > 100 * held[index_of(cards("8s3d"))]
    assert held[index_of(cards("AsKh"))] == 0  # it holds that ace itself


def test_the_best_response_bets_the_nuts_and_folds_a_hopeless_hand():
    attacker, board = BestResponse(Script(SOUND)), "\nboard Kc 7d 9h 3s Qc"
    checked = view_of(HEADS_UP + board + TO_THE_RIVER + "\nriver 1 check", "JsTs")
    shoved = view_of(HEADS_UP + board + TO_THE_RIVER + "\nriver 1 bet 980", "5s4s")
    assert attacker(checked, {}, Random(0)).type == "bet"
    assert attacker(shoved, {}, Random(0)).type == "fold"


def test_the_second_gear_plays_more_hands_than_the_first():
    def entered(deals):
        match = Match((StatefulEntrant("gears", lambda: Gears(deals)), "always_min_raise"), 400, 1)
        return match.sessions[0].run()[0].tally.entered

    assert entered(100) > entered(200)
