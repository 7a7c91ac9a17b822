"""The best reply to the four styles."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from holdem.bots import postflop
from holdem.bots.analysis.analyse import Option, analyse
from holdem.bots.analysis.limit import COACH
from holdem.bots.analysis.opponents import labelled, read_range
from holdem.bots.analysis.runouts import strengths
from holdem.bots.spot import Spot
from holdem.bots.strategy import decide
from holdem.cards import DECK
from holdem.coach.decisions import range_strategy, recommend
from holdem.coach.facts import Facts
from holdem.coach.labels import explain
from holdem.equity.holdings import HOLDINGS, index_of, possible
from holdem.equity.ranges import parse_range
from holdem.hand.actions import Move
from holdem.hand.deal import Deal
from holdem.hand.replay import resume
from holdem.hand.setup import set_up
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.players import STYLES
from tests.holdem.bots.spots import BUTTON_AND_BIG_BLIND, HEADS_UP, TO_THE_RIVER, view_of

RIVER = HEADS_UP + "\ncards AsAd 8c8d\nboard Kc 7d 9h 3s 2c" + TO_THE_RIVER


def test_labels_are_the_default_only_while_one_of_the_four_styles_is_in_the_hand():
    assert recommend(view_of(HEADS_UP, style="loose_passive")).against == "labels"
    assert recommend(view_of(HEADS_UP, style="expert")).against == "equilibrium"
    hint = recommend(view_of(HEADS_UP, style="loose_passive"), against="equilibrium")
    assert hint == recommend(view_of(HEADS_UP))


def test_a_passive_players_raise_is_believed_and_the_words_say_so():
    diagram = RIVER + "\nriver 1 check, 0 bet 30, 1 raise 70"
    hint = recommend(view_of(diagram, "AhKh", "tight_passive"))
    assert hint.action.type == "fold"
    assert "Against a sound player you would" in hint.explanation
    assert "a tight passive player's raise here is almost always two pair" in hint.explanation


@pytest.mark.parametrize(("holding", "reason"), [("TsTh", "pays off"), ("6s5s", "folds to")])
def test_a_value_bet_is_explained_by_calls_and_a_bluff_by_folds(holding, reason):
    view = view_of(RIVER + "\nriver 1 check", holding, "loose_passive")
    bet, sound = Move("bet", 30), [Option(Move("check"), 1, 0)]
    facts = Facts(view, analyse(view, COACH, opponents=labelled(view)).ranges, None)
    assert f"but a loose passive player {reason} a bet here" in explain(facts, bet, sound)


def test_a_loose_player_is_bluffed_less_than_a_tight_one():
    diagram = BUTTON_AND_BIG_BLIND + "\nboard Kc 7d 9h 3s 2c\nriver 2 check"

    def gain(style):
        check, *bets = recommend(view_of(diagram, "6s4d", style)).options
        return max(bet.ev for bet in bets) - check.ev

    assert gain("tight_passive") > gain("loose_passive") + 2


@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_holdings_strength_is_what_a_style_sees_in_it(size):
    random, view = Random(size), view_of(RIVER + "\nriver 1 check, 0 bet 15")
    for _ in range(300):
        one, other, *board = random.sample(DECK, 2 + size)
        seen = replace(view, board=tuple(board), you=replace(view.you, cards=(one, other)))
        own, every = postflop.strength_of(Spot(seen, {})), strengths(tuple(board))
        holding = index_of((one, other))
        assert (own.made, own.outs) == (every.made[holding], every.outs[holding])
        assert own.standing.better == pytest.approx(every.standing.better[holding], abs=0.06)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.long
def test_on_the_river_the_ev_is_what_playing_it_out_wins(style):
    view = view_of(RIVER + "\nriver 1 check", "9s8s", style)
    hint, reads = recommend(view), labelled(view).reads
    _, theirs = hint.ranges
    bet = hint.options[-1]
    hand = resume(view, Random(0))
    hand.act(Move(bet.type, bet.to))
    held = parse_range(theirs.range, view.board) * possible(view.you.cards)
    random, won, answers = Random(1), [], {}
    for holding in random.choices(HOLDINGS, held, k=4000):
        tried = hand.fork()
        tried.deal.hole_cards[1] = tried.record.seats[1].cards = holding
        tried.act(decide(style, view_hand(tried, "player 1"), reads, random))
        if tried.to_act is not None:
            raised = tried.betting.bet
            if raised not in answers:
                answers[raised] = recommend(view_hand(tried, "player 0")).action
            tried.act(answers[raised])
        if tried.to_act is not None:
            tried.act(decide(style, view_hand(tried, "player 1"), reads, random))
        won.append(tried.record.seats[0].stack - view.seat(0).stack)
    assert bet.ev == pytest.approx(np.mean(won), abs=0.1 * view.pot)


def test_a_whole_ranges_reply_agrees_with_each_hands():
    view = view_of(RIVER + "\nriver 1 bet 30", style="tight_passive")
    folding, *_ = range_strategy(view).strategy
    assert (folding.grid[7][7], folding.grid[10][10]) == (0, 1)  # a set of sevens, and fours


@pytest.mark.parametrize(
    ("betting", "weak", "strong"),
    [
        ("preflop 0 raise 3000", "As9d", "KsKh"),
        ("board Kh 8h 3d\npreflop 0 raise 25, 1 call\nflop 1 bet 2975", "9s8s", "3s3c"),
    ],
)
def test_an_all_in_far_beyond_a_styles_sizes_is_not_read_as_its_usual_wager(betting, weak, strong):
    views = (
        view_of(f"stacks 3000* 3000\n{betting}", c, "loose_aggressive") for c in (weak, strong)
    )
    assert [recommend(view).action.type for view in views] == ["fold", "call"]


def test_top_pair_is_not_folded_to_a_passive_players_token_bet():
    betting = "preflop 0 raise 25, 1 call\nflop 1 check, 0 bet 30, 1 call"
    betting += "\nturn 1 check, 0 bet 80, 1 call\nriver 1 bet 10"
    hint = recommend(
        view_of(f"{HEADS_UP}\nboard Kh 8c 3d 2s 6d\n{betting}", "KsQs", "tight_passive")
    )
    assert hint.action.type != "fold"
    assert hint.range_equity > 0.5


@pytest.mark.parametrize("stack", [60, 150, 1000])
@pytest.mark.parametrize("structure", ["no_limit", "pot_limit", "fixed_limit"])
def test_a_styles_own_sizes_say_nothing(structure, stack):
    for seed in range(12):
        random, styles = Random(seed), dict.fromkeys(range(3), "loose_aggressive")
        deal = Deal.shuffled(range(3), random)
        hand = set_up(Stakes(structure), [stack, 1000, 400], seed % 3, deal, styles)
        while hand.to_act is not None:
            hand.act(decide("loose_aggressive", view_hand(hand, str(hand.to_act)), {}, random))
        view = view_hand(hand, "0")
        known = labelled(view)
        for seat in known.among(view):
            whatever_the_size = read_range(replace(known, sizes_tell=False), view, seat, None)
            assert read_range(known, view, seat, None) == pytest.approx(whatever_the_size)
