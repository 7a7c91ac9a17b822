import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random
from typing import get_args

import pytest

from holdem import Options, Script, Table, play_bots
from holdem.arena.entrants import BASELINES
from holdem.bots.prizes import Prizes
from holdem.bots.strategy import decide
from holdem.cards import DECK
from holdem.hand.actions import Move, Wager
from holdem.hand.deal import Deal
from holdem.hand.structures import Stakes, Structure
from holdem.hand.view import view_hand
from holdem.players import STYLES
from holdem.ranking import rank_of
from holdem.statistics.habits import Habits
from holdem.statistics.tally import Tally
from tests.holdem.bots.trials import LAG, TAG
from tests.holdem.helpers import position, start

every_style = pytest.mark.parametrize("style", STYLES)


def own_view(hand):
    return view_hand(hand, f"player {hand.to_act}")


def moves(style, diagram, **habits):
    """What the player to act does, in 100 tries, against opponents with these habits."""
    view, random = own_view(position(diagram)), Random(0)
    reads = {seat.seat: Tally(habits=Habits(**habits)) for seat in view.seats}
    return [decide(style, view, reads, random) for _ in range(100)]


def tries(style, diagram, **habits):
    return Counter(move.type for move in moves(style, diagram, **habits))


@pytest.mark.parametrize("structure", get_args(Structure))
def test_at_any_table_a_move_is_legal_and_never_a_fold_when_checking_is_free(structure):
    random = Random(structure)
    for _ in range(400):
        big_blind = random.choice([1, 2, 10, 10**9])
        ante = random.choice([0, 0, 1, 5 * big_blind])
        stakes = Stakes(structure, random.randint(1, big_blind), big_blind, ante)
        seats = random.sample(range(10), random.randint(2, 10))
        stacks = {
            seat: random.choice([1, random.randint(1, 30 * big_blind), 100 * big_blind, 10**12])
            for seat in seats
        }
        reads = {
            seat: Tally(habits=Habits(*random.choices([0, 0.3, 1], k=6))) for seat in seats[1:]
        }
        hand = start(stakes, stacks, seats[0], Deal.shuffled(seats, random))
        while hand.to_act is not None:
            view = own_view(hand)
            move = decide(random.choice(STYLES), view, reads, random)
            assert (move.type, view.legal_actions[1].type) != ("fold", "check")
            # Some random play leads into spots that bots alone would never reach.
            hand.act(BASELINES["random"](view, reads, random) if random.random() < 0.2 else move)


@pytest.mark.parametrize("seed", range(20))
def test_decisions_do_not_change_when_the_cards_that_a_bot_cannot_see_do(seed):
    def until_the_turn(host_cards, later_cards):
        table = Table.open("host", "Host", Options(size=3, sandbox=True, seed=seed))
        hole_cards = [host_cards, ["Kh", "Qh"], ["9c", "9d"]]
        table.deal("host", Script(hole_cards=hole_cards, board=["Kd", "7h", "2c", *later_cards]))
        while table.to_act:
            table.act("host", BASELINES["always_call"](view_hand(table.hand, "host"), {}, None))
            play_bots(table)
        return [a for a in table.hand.record.actions if a.street in ("preflop", "flop")]

    host_is_beaten = until_the_turn(["3s", "4d"], ["Kc", "9s"])
    assert host_is_beaten == until_the_turn(["Ks", "Kc"], ["As", "Ad"])
    assert any(action.street == "flop" and action.seat for action in host_is_beaten)


@every_style
@pytest.mark.parametrize(
    ("cards", "board"),
    [("Ah2h", "Kh 9h 4h 7c Jd"), ("2c3d", "As Ks Qs Js Ts"), ("2c3d", "As Kd Qh Jc Ts")],
)
def test_the_nuts_are_never_folded(style, cards, board):
    diagram = f"""
        stacks   1000*    1000  1000
        cards    {cards}  8c8d  6c6d
        board    {board}
        preflop  0 call, 1 call, 2 check
        flop     1 check, 2 check, 0 check
        turn     1 check, 2 check, 0 check
        river    1 bet 500, 2 raise 990
    """
    assert tries(style, diagram, bets=0, raises=0) == {"call": 100}


@every_style
def test_aces_are_never_folded_before_the_flop(style):
    diagram = """
        stacks   1000*  1000  1000  1000
        cards    KsKd   QsQd  AsAd  JsJd
        preflop  3 raise 1000, 0 call, 1 call
    """
    assert tries(style, diagram, opens=0, reraises=0) == {"call": 100}


def any_spots(random, hole_cards, board, street):
    """Seat 0's turns on a street, with any crowd, stacks, structure, reads and prizes."""
    seats = range(random.randint(2, 10))
    stacks = {seat: random.choice([100, 1000, random.randint(5, 3000)]) for seat in seats}
    stakes = Stakes(random.choice(get_args(Structure)), ante=random.choice([0, 2]))
    deal = Deal.shuffled(seats, random, {0: hole_cards}, board)
    hand = start(stakes, stacks, random.choice(seats), deal)
    reads = {seat: Tally(habits=Habits(*random.choices([0, 0.3, 1], k=6))) for seat in seats}
    payouts = random.choice([None, (50, 30, 20), (20, 20, 20, 20, 20)])
    prizes = payouts and Prizes(payouts, len(seats), sum(stacks.values()), ())
    while hand.to_act is not None:
        fold, stay, *wager = hand.legal_actions()
        on_the_street = hand.record.street == street
        if on_the_street and hand.to_act == 0:
            yield own_view(hand), reads, random, prizes
        legal = random.choice([stay] * 3 + [fold] * bool(hand.to_act) + wager * 2 * on_the_street)
        to = random.randint(legal.min, legal.max) if isinstance(legal, Wager) else None
        hand.act(Move(legal.type, to))


def test_no_style_folds_aces_before_the_flop_at_any_table():
    random = Random(0)
    spots = [spot for _ in range(600) for spot in any_spots(random, ["As", "Ad"], [], "preflop")]
    assert len(spots) > 500
    assert "fold" not in {decide(style, *spot).type for spot in spots for style in STYLES}


def test_no_style_folds_the_nuts_on_the_river_at_any_table():
    random, spots = Random(0), []
    for _ in range(200):
        board = random.sample(DECK, 5)
        holdings = combinations([card for card in DECK if card not in board], 2)
        nuts = max(holdings, key=lambda cards: rank_of([*cards, *board]))
        spots += any_spots(random, nuts, board, "river")
    assert len(spots) > 150
    assert "fold" not in {decide(style, *spot).type for spot in spots for style in STYLES}


@every_style
def test_kings_do_not_fear_limpers_who_have_yet_to_pay(style):
    diagram = """
        stacks   100*  1000  1000  1000  1000  1000  1000
        cards    AsAd  QsQd  JsJd  TsTd  8s8d  KsKd  6s6d
        preflop  3 call, 4 call, 5 call, 6 call, 0 call, 1 raise 80, 2 call, 3 raise 360, 4 call
    """
    assert "fold" not in tries(style, diagram)


@every_style
def test_aces_stand_a_shove_however_many_have_limped(style):
    diagram = """
        stacks   1000*  1000  990   1000  1000  1000  1000  1000  1000  1000
        cards    KsKd   QsQd  JsJd  AsAd  TsTd  8s8d  6s6d  5s5d  KhQh  JhTh
        preflop 3 call, 4 call, 5 call, 6 call, 7 call, 8 call, 9 call, 0 call, 1 call, 2 raise 990
    """
    assert "fold" not in tries(style, diagram)


@every_style
def test_a_shove_is_respected_until_it_becomes_a_habit(style):
    diagram = """
        stacks   1000*  1000  1000
        cards    7s2d   8s3d  AsTd
        preflop  0 raise 1000, 1 fold
    """
    assert tries(style, diagram) == {"fold": 100}
    assert tries(style, diagram, opens=0.7, overbets=0.7) == {"call": 100}


@every_style
def test_a_reraise_is_respected_until_it_becomes_a_habit(style):
    diagram = """
        stacks   1000*  1000  1000
        cards    As9d   8s3d  7s2d
        preflop  0 raise 30, 1 fold, 2 raise 110
    """
    assert tries(style, diagram, reraises=0.03) == {"fold": 100}
    assert "fold" not in tries(style, diagram, reraises=0.9)


SECOND_PAIR = """
    stacks   1000*  1000
    cards    9s8s   4d3d
    board    Kh 9c 2d 5s Jh
    preflop  0 call, 1 check
    flop     1 bet {}
"""


@every_style
def test_an_overbet_is_respected_until_it_becomes_a_habit(style):
    assert tries(style, SECOND_PAIR.format(990), bets=0.15) == {"fold": 100}
    assert tries(style, SECOND_PAIR.format(990), bets=0.9, overbets=0.9) == {"call": 100}


@every_style
def test_a_token_bet_does_not_push_ace_high_off_a_big_pot(style):
    diagram = """
        stacks   1000*  1000
        cards    AsQs   4d3d
        board    Kh 9c 2d 5s Jh
        preflop  0 raise 100, 1 call
        flop     1 bet 10
    """
    assert "fold" not in tries(style, diagram)


@every_style
def test_a_short_stack_counts_only_the_pot_that_it_can_win(style):
    diagram = """
        stacks   110*  5000  5000
        cards    6s3s  KdKc  9s9d
        board    Kh 9c 2d 5h Jh
        preflop  0 call, 1 call, 2 check
        flop     1 bet 4990, 2 call
    """
    assert tries(style, diagram) == {"fold": 100}


@every_style
def test_a_short_stack_goes_all_in_or_folds(style):
    assert {move.to for move in moves(style, "stacks 90* 900 900\ncards As9d 7s2d 8s3d")} == {90}
    assert tries(style, "stacks 90* 900 900\ncards 7s2d As9d 8s3d") == {"fold": 100}


@every_style
def test_big_antes_are_worth_a_call_with_a_poor_hand(style):
    seats = "stacks 900* 900 900\ncards 7s2d As9d 8s3d"
    assert tries(style, seats) == {"fold": 100}
    assert "fold" not in tries(style, "game no_limit 5/10 ante 50\n" + seats)


@pytest.mark.parametrize("style", [TAG, LAG])
def test_a_good_hand_is_mostly_bet_and_for_half_the_pot_to_the_pot(style):
    diagram = """
        stacks   1000*  1000
        cards    4d3d   KsQs
        board    Kh 9c 2d 5s Jh
        preflop  0 raise 50, 1 call
    """
    bets = [move.to for move in moves(style, diagram) if move.type == "bet"]
    assert 50 < len(bets) < 100
    assert 50 <= min(bets) < max(bets) <= 100


@pytest.mark.parametrize("style", [TAG, LAG])
def test_nobody_bluffs_a_player_who_never_folds(style):
    diagram = """
        stacks   1000*  1000
        cards    AdAc   6s4s
        board    Kh 9c 2d 5s Jh
        preflop  0 raise 30, 1 call
    """
    assert tries(style, diagram)["bet"] > 10
    assert tries(style, diagram, folds=0) == {"check": 100}


def test_a_bot_needs_the_view_of_the_player_to_act():
    with pytest.raises(ValueError, match="player to act"):
        decide(TAG, view_hand(position("stacks 100* 100"), None), {}, Random(0))


def test_the_bots_do_without_numpy():
    code = "import sys, holdem.table.autoplay; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
