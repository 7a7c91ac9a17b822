from itertools import combinations
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from holdem.cards import DECK
from holdem.equity.equity import equities as enumerated
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, STARTING_HANDS
from holdem.hand.actions import Move, chips_for
from holdem.hand.view import view_hand
from holdem.ranking import rank_of
from holdem.solver import preflop
from holdem.solver.preflop import equities_generator, flops, flops_generator, line
from holdem.solver.preflop.equities import equities, meetings, pairings
from tests.holdem.helpers import position
from tests.holdem.solver.charts import (
    EXAMPLES,
    PLACE,
    any_turns,
    chart,
    first_in,
    prizes,
    push_dealt_out,
    solved,
    width,
)

SIX = first_in(6, 5)
FOLD, CALL = Move("fold"), Move("call")


def holdings_of(name):
    return [HOLDINGS[n] for n in np.flatnonzero(PLACE(name) == STARTING_HAND_OF)]


@pytest.mark.parametrize(("ours", "theirs"), [("AA", "KK"), ("A5o", "AKs"), ("76s", "T7s")])
def test_the_table_agrees_with_enumeration(ours, theirs):
    own = EXAMPLES[ours]
    rivals = [rival for rival in holdings_of(theirs) if not {*rival} & {*own}]
    shares = [enumerated([own, rival], [], Random()).hands[0].equity for rival in rivals]
    assert equities()[PLACE(ours), PLACE(theirs)] == pytest.approx(np.mean(shares), abs=1e-5)
    assert pairings()[PLACE(ours), PLACE(theirs)] == len(holdings_of(ours)) * len(rivals)


def test_the_generator_counts_every_board_of_a_small_deck():
    deck = [card for card in DECK if card[0] in "TQA"]
    won = equities_generator.wins(equities_generator.boards(deck))
    ours, expected = EXAMPLES["AKs"], 0
    for theirs in holdings_of("JJ"):
        for board in combinations([card for card in deck if card not in ours], 5):
            expected += rank_of([*board, *ours]) > rank_of([*board, *theirs])
    assert won[PLACE("AKs"), PLACE("JJ")] == 4 * expected > 0


def test_the_fit_of_flop_values_finds_the_gain_that_it_is_given():
    solved_flop = flops_generator.sample(1, iterations=10)
    met, won = np.split(solved_flop.ranges[::-1] @ meetings(), 2, axis=1)
    equity, held = won / met, solved_flop.ranges * met
    gains = 0.2 * equity * flops.hand_terms()["suited"]
    gains -= equity * (gains * held / held.sum(axis=1, keepdims=True)).sum()  # still one pot
    table = flops_generator.fit([solved_flop._replace(ratio=flops.RATIOS[-1], gains=gains)])
    weights = dict(zip(flops_generator.TERMS, table[:, -1], strict=True))
    assert weights["suited"] == pytest.approx(0.2, abs=0.001)
    assert weights["connected"] == pytest.approx(0, abs=0.001)


def test_heads_up_at_ten_big_blinds_it_has_the_published_ranges():
    assert width("stacks 100* 100") == pytest.approx(0.583, abs=0.005)
    assert width("stacks 100* 100\npreflop 0 raise 100") == pytest.approx(0.374, abs=0.005)
    assert solved("stacks 100* 100").method == "push_fold"


@pytest.mark.parametrize("blinds", [3, 7, 10])
def test_heads_up_neither_player_could_gain_by_another_range(blinds):
    stacks = f"stacks {10 * blinds}* {10 * blinds}"
    push, call = chart(stacks), chart(f"{stacks}\npreflop 0 raise {10 * blinds}")
    chances = pairings() / pairings().sum()
    called = chances * blinds * (2 * equities() - 1)
    over_folding = called @ call + chances @ (1 - call) + chances.sum(axis=1) / 2
    over_giving_up = push @ (chances - called)
    for gains, played in ((over_folding, push), (over_giving_up, call)):
        assert np.maximum(gains, 0).sum() - gains @ played < 0.0005  # big blinds a hand


@pytest.mark.long
def test_a_push_wins_what_is_claimed_when_it_is_dealt_out():
    claimed, won, error = push_dealt_out([80, 8, 40, 120, 60], "KQs", 3000)
    assert won == pytest.approx(claimed, abs=3 * error)


@pytest.mark.parametrize("ours", ["55", "76s", "AKo", "QQ"])
def test_a_call_into_a_crowd_is_worth_about_its_equity(ours):
    diagram = "stacks 100* 100 100 100\npreflop 3 raise 100, 0 call, 1 call"
    solution = solved(diagram)
    hands = [EXAMPLES[ours], *(solution.ranges[seat] for seat in (3, 0, 1))]
    share = enumerated(hands, [], Random(0), trials=40_000).hands[0].equity
    assert (solution.evs[1, PLACE(ours)] + 90) / 400 == pytest.approx(share, abs=0.035)


@pytest.mark.parametrize(("behind", "published"), [(5, 0.18), (4, 0.22), (3, 0.28), (2, 0.42)])
def test_opening_ranges_are_like_published_ones_and_solid(behind, published):
    assert width(first_in(6, behind)) == pytest.approx(published, rel=0.12)
    grid = chart(first_in(6, behind)).reshape(13, 13)
    runs = [np.diagonal(grid)]  # pairs
    runs += [row[n + 1 :] for n, row in enumerate(grid) if n]  # suited, but for the wheel's aces
    runs += [column[n + 1 :] for n, column in enumerate(grid.T) if n]
    for run in runs:
        assert list(run > 0.5) == sorted(run > 0.5, reverse=True)


def test_ranges_widen_toward_the_button_and_with_antes():
    widths = [width(first_in(5, behind, 100)) for behind in (4, 3, 2)]
    assert widths[0] < widths[1] < widths[2]
    assert width("game no_limit 5/10 ante 2\n" + first_in(5, 4, 100)) > widths[0]


def test_a_larger_raise_is_read_as_a_narrower_range_and_is_defended_less():
    raises = [f"{first_in(6, 2)}, 0 raise {to}, 1 fold" for to in (25, 60, 1000)]
    held = [solved(each).ranges[0].mean() for each in raises]
    assert held[0] > held[1] > held[2]
    assert width(raises[0]) > 2 * width(raises[1]) > 4 * width(raises[2])


@pytest.mark.parametrize("stack", [150, 1000, 5000])
def test_kings_never_fold_to_one_raise(stack):
    for to in (20, 40, 100, stack // 2, stack):
        for rest in ("", ", 4 fold, 5 fold, 0 fold, 1 fold"):
            assert chart(f"{first_in(6, 5, stack)}\npreflop 3 raise {to}{rest}")[PLACE("KK")] == 1


def test_an_overcall_takes_a_better_hand():
    table = "stacks 100* 100 100\npreflop 0 raise 100, 1 "
    assert 0.02 < width(table + "call") < width(table + "fold") / 1.5


def test_a_tiny_stack_who_calls_is_no_shield_from_those_behind():
    assert width("stacks 100 2 100* 100 100") < 0.35


def test_on_the_bubble_the_leader_pushes_anything_and_is_seldom_called():
    table = "stacks 100 15* 300 100\npreflop 0 fold, 1 fold"
    bubble, facing = prizes([100, 15, 300, 100], 50, 30, 20), table + ", 2 raise 300"
    assert chart(table)[PLACE("72o")] == 0
    assert chart(table, prizes=bubble)[PLACE("72o")] == 1
    assert chart(facing)[PLACE("AJo")] == chart(facing, prizes=bubble)[PLACE("KK")] == 1
    assert solved(facing, prizes=bubble).evs[1, PLACE("AJo")] < 0


def test_in_a_satellite_even_aces_fold_and_let_others_clash():
    facing = "stacks 100* 100 100 100\npreflop 3 raise 100, 0 call, 1 fold"
    assert chart(facing, prizes=prizes([100] * 4, 1, 1, 1))[PLACE("AA")] == 0


@pytest.mark.parametrize("payouts", [(100,), (25, 25, 25, 25)])
def test_chips_count_when_the_winner_takes_all_or_all_are_paid_alike(payouts):
    table = "stacks 90 40* 120 70"
    for_prizes = solved(table, prizes=prizes([90, 40, 120, 70], *payouts))
    assert for_prizes.evs == pytest.approx(solved(table).evs, abs=0.3)


def test_the_best_reply_to_a_fixed_strategy_is_exact():
    aces = np.array(STARTING_HANDS) == "AA"

    def calls_with_aces(view, made):
        return {CALL: aces * 1.0, FOLD: 1.0 - aces}

    solution = solved("stacks 100* 100", fixed={1: calls_with_aces})
    called = pairings()[:, PLACE("AA")] / pairings().sum(axis=1)
    won = (1 - called) * 15 + called * (200 * equities()[:, PLACE("AA")] - 95)
    assert solution.evs[1] == pytest.approx(won, abs=0.01)
    assert solution.strategy[1].all()


def test_a_fixed_player_is_read_by_their_own_strategy():
    sevens = np.array(STARTING_HANDS) == "72o"

    def raises_seven_deuce(view, made):
        return {Move("raise", 25): sevens * 1.0, FOLD: 1.0 - sevens}

    diagram = "stacks 25* 1000\npreflop 0 raise 25"
    held = solved(diagram, fixed={0: raises_seven_deuce}).ranges[0]
    assert held @ sevens[STARTING_HAND_OF] / held.sum() > 0.9


def test_a_raise_that_was_played_is_valued_in_place_of_the_usual_one():
    solution = solved(SIX, played=Move("raise", 1000))
    assert solution.moves == (FOLD, Move("raise", 1000))
    assert 15 < solution.evs[1, PLACE("AA")] < solved(SIX).evs[1, PLACE("AA")] - 10


def test_a_raise_that_our_rules_forbid_is_still_read():
    view = view_hand(position("stacks 1000* 1000\npreflop 0 raise 20"), None)
    too_small = replace(view.actions[0], amount=10, to=15)
    assert 0.05 < preflop.ranges(replace(view, actions=[too_small]))[0].mean() < 0.2


def test_a_raise_into_players_who_always_call_steals_nothing():
    def calls(view, made):
        return {Move(view.legal_actions[1].type): np.ones(169)}

    limped = "stacks 1000* 1000 1000 1000\npreflop 3 call, 0 call, 1 call"
    solution = solved(limped, fixed=dict.fromkeys((3, 0, 1), calls))
    assert solution.strategy[1, [PLACE("AA"), PLACE("72o")]].tolist() == [1, 0]


def test_the_seats_numbers_and_cards_change_nothing():
    one = solved("stacks 300* 200 500\npreflop 0 raise 25")
    moved = position("stacks - 500 - 300* 200\ncards - 2h2s - 7c7h AsAd\npreflop 3 raise 25")
    line._solved.cache_clear()
    other = preflop.solve(view_hand(moved, "player 4"))
    assert other.evs == pytest.approx(one.evs)
    assert other.ranges[3] == pytest.approx(one.ranges[0])


@pytest.mark.long
def test_any_turn_has_legal_moves_and_possible_evs_and_aces_go_on():
    random, turns = Random(0), 0
    for _ in range(14):
        for hand in any_turns(random):
            record, own = hand.record, hand.record.seats[hand.to_act]
            solution = preflop.solve(view_hand(hand, None), iterations=20)
            for move in solution.moves:
                chips_for(move, hand.legal_actions(), own.bet)
            assert len(set(solution.moves)) == len(solution.moves)
            assert solution.strategy.sum(axis=0) == pytest.approx(1)
            most = record.pot + sum(s.stack for s in record.seats.values() if s is not own)
            assert -own.stack - 0.01 <= solution.evs.min() <= solution.evs.max() <= most + 0.01
            assert FOLD not in solution.moves or not solution.strategy[0, PLACE("AA")]
            assert solution.ranges.keys() == set(record.live())
            turns += 1
    assert turns > 70
