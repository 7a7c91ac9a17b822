"""`holdem.solve`: values, lines, locks and limits."""

from itertools import combinations, product

import numpy as np
import pytest

from holdem import parse_range, solve
from holdem.cards import DECK
from holdem.equity.holdings import HOLDINGS
from holdem.errors import InvalidInput
from holdem.hand.actions import Move
from holdem.ranking import rank_of
from holdem.solver import library
from holdem.solver.request import SolveRequest
from tests.holdem.helpers import cards
from tests.holdem.solver.recorded import loss, recorded

RIVER = cards("2c 7d 9h 3s Kc")
FLOP, TURN = RIVER[:3], RIVER[:4]
NUTS_OR_AIR = RIVER, 100, 100, ["KhKs, 5h4h", "QQ"], [1]
NARROW = ["99, AA, T8s, 65s, AKs", "TT-QQ, A9s, 77, JTs"]


@pytest.mark.parametrize("name", ["libratus_1", "libratus_3"])
def test_the_endgames_of_libratus_have_the_values_that_another_solver_found(name):
    request, expected = recorded("endgames", name)
    solution = solve(**request, accuracy=0.003)
    assert solution.exploitability <= 0.003
    assert solution.ev[0] == pytest.approx(expected["first_players_ev"], abs=0.001 * request["pot"])


@pytest.mark.parametrize("name", ["flop-3bet", "flop-3bet-monotone"])
def test_a_sampled_flop_loses_little_by_another_solvers_values(name):
    request, expected = recorded("solutions", name)
    for node in expected["nodes"]:
        solution = solve(**request, method="sampled", line=node["line"])
        assert loss(solution, node) <= 0.003 * request["pot"]
    assert solution.ev[0] == pytest.approx(expected["ev"], rel=0.02)


def test_nuts_or_air_wins_three_quarters_of_the_pot_with_a_pot_sized_bet():
    solution = solve(*NUTS_OR_AIR, accuracy=0.0005)
    assert solution.ev == pytest.approx((75, 25), abs=0.1)
    assert solution.moves == (Move("check"), Move("bet", 100))
    assert solution.strategy["KsKh"] == pytest.approx([0, 1], abs=0.01)
    assert solution.strategy["4h", "5h"] == pytest.approx([0.5, 0.5], abs=0.01)
    assert solution.evs["KsKh"][1] == pytest.approx(150, abs=0.5)


@pytest.mark.parametrize("board", ["2c 7d 9h 3s", "Js 8s 3s", "7c 7d 4h", "Qs 7h 2h"])
def test_without_bets_a_range_is_worth_its_equity_whatever_suits_are_alike(board):
    board, ranges = cards(board), ["AKs, 99:0.5", "QJs"]
    first, second = (parse_range(each, board) for each in ranges)
    won = total = 0
    for ours, theirs in product(np.flatnonzero(first), np.flatnonzero(second)):
        seen = {*HOLDINGS[ours], *HOLDINGS[theirs], *board}
        for rest in combinations(sorted(set(DECK) - seen), 5 - len(board)):
            ranks = [rank_of([*HOLDINGS[each], *board, *rest]) for each in (ours, theirs)]
            total += first[ours]
            won += first[ours] * (1 + np.sign(ranks[0] - ranks[1])) / 2
    assert solve(board, 100, 100, ranges, []).ev[0] == pytest.approx(100 * won / total, abs=0.002)


@pytest.mark.parametrize(("iterations", "error"), [(1, 0.002), (60, 0.3)])
def test_suit_symmetry_and_threads_change_no_value(iterations, error):
    spot = {"board": cards("Js 8s 3s"), "pot": 100, "stack": 100, "bets": [0.5], "river_bets": [1]}
    spot |= {"accuracy": 0, "max_iterations": iterations}
    alike = solve(**spot, ranges=["AA, AKs, 76s", "QQ, JTs"])
    unlike = solve(
        **spot, ranges=["AA, AKs, 76s, AcKc:0.99999, AdKd:0.99998", "QQ, JTs"], threads=3
    )
    assert 100 * unlike.exploitability == pytest.approx(100 * alike.exploitability, abs=error)
    assert unlike.ev == pytest.approx(alike.ev, abs=error)
    if iterations == 1:  # later they may head for different equilibria
        assert unlike.evs == {
            each: pytest.approx(evs, abs=error) for each, evs in alike.evs.items()
        }


def test_a_holding_that_is_never_dealt_does_not_drown_the_rest():
    solution = solve(RIVER, 100, 100, ["AsAh, KsKd:1e-8", "AsQs"], [1])
    assert list(solution.strategy) == ["KsKd"]
    assert solution.ev[0] == pytest.approx(100, abs=1)


def test_a_holding_that_blocks_nearly_all_of_the_other_range_has_no_ev():
    solution = solve(RIVER, 100, 100, ["AsAd, QQ", "AsKs, AdKd, 64o:1e-8"], [1])
    assert solution.evs["AsAd"] == [0, 0]


def test_a_turn_is_solved_to_the_accuracy_asked_for():
    spot = TURN, 100, 300, NARROW, [0.7], [1]
    rough, fine = solve(*spot, accuracy=0.05), solve(*spot, accuracy=0.001)
    assert fine.exploitability <= 0.001 < rough.exploitability <= 0.05
    assert rough.ev[0] == pytest.approx(fine.ev[0], abs=2)


def test_a_solve_that_runs_out_of_iterations_says_how_exact_it_is():
    solution = solve(RIVER, 100, 900, ["any", "any"], [0.5, 1], [1], max_iterations=3)
    assert (solution.iterations, solution.accurate) == (3, False)
    assert solution.exploitability > 0.02


def test_sizes_are_held_to_the_least_raise_and_to_the_stack():
    spot = RIVER, 100, 250, ["AA", "QQ"], [0.5, 3, 1e308], [0.01, 1]
    assert [move.to for move in solve(*spot).moves] == [None, 50, 250]
    assert [move.to for move in solve(*spot, line=["bet 50"]).moves] == [None, None, 100, 250]


def test_a_later_street_is_solved_from_the_ranges_that_reach_it():
    spot = TURN, 100, 300, NARROW, [0.5]
    river = solve(*spot, line=["Bet", " CALL", "k♣"], accuracy=0.0005)
    assert (river.line, river.board, river.pot) == (["bet 50", "call", "Kc"], list(RIVER), 200)
    bets = solve(*spot, accuracy=0.0005).strategy["9s9d"][1]
    reaching = parse_range(river.ranges[0].range)
    assert reaching[HOLDINGS.index(("9d", "9s"))] == pytest.approx(bets, abs=0.001)
    alone = solve(RIVER, 200, 250, [each.range for each in river.ranges], [0.5], accuracy=0.0005)
    assert river.moves == alone.moves
    assert max(river.evs["9s9d"]) == pytest.approx(max(alone.evs["9s9d"]), abs=2)


def test_a_line_passes_over_a_street_that_has_no_bets():
    line = ["check", "check", "3s", "Kc", "all-in"]
    solution = solve(FLOP, 100, 100, ["AA", "QQ"], [1], turn_bets=[], line=line)
    assert solution.evs["QsQh"] == pytest.approx([0, -100], abs=0.01)


def test_another_line_of_the_same_street_is_not_solved_again():
    library._solved.cache_clear()
    for line in [], ["check"], ["bet 100"]:
        solve(*NUTS_OR_AIR, line=line)
    assert library._solved.cache_info().misses == 1


def test_a_lock_holds_at_its_weight_and_leaves_the_rest_free():
    locks = [{"line": ["bet 100"], "ranges": {"call": "QQ:0.8"}}]
    solution = solve(*NUTS_OR_AIR, locks=locks, line=["bet 100"], accuracy=0.0005)
    assert solution.strategy["QsQh"] == pytest.approx([0.2, 0.8], abs=0.01)
    assert solution.ev[0] == pytest.approx(90, abs=0.2)


def test_a_lock_on_one_river_changes_the_turn_by_that_rivers_share():
    # Aces that are paid 100 on one of 44 rivers, where they would have got nothing.
    spot = {"board": TURN, "pot": 100, "stack": 100, "ranges": ["AhAs", "KhKs"], "bets": []}
    spot |= {"river_bets": [1], "accuracy": 0.0001}
    locks = [{"line": ["check", "check", "4d", "bet 100"], "ranges": {"call": "KK"}}]
    assert solve(**spot, locks=locks).ev[0] - solve(**spot).ev[0] == pytest.approx(
        100 / 44, abs=0.05
    )
    assert solve(**spot, locks=locks, line=locks[0]["line"]).strategy["KsKh"] == [0, 1]


def test_a_request_samples_only_a_flop_that_is_too_large():
    def sampled(ranges):
        request = SolveRequest(FLOP, 100, 900, ranges, [0.7], [100])
        return library.first_game(request, library.REQUEST).sampled

    assert (sampled(NARROW), sampled(["any", "any"])) == (False, True)


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"board": TURN[:2]}, "board", "three cards"),
        ({"board": (*TURN, "2c")}, "board", "twice"),
        ({"pot": 0}, "pot", "at least one"),
        ({"pot": "100"}, "solve", "pot"),
        ({"stack": -5}, "stack", "at least one"),
        ({"bets": [0]}, "bets", "above 0"),
        ({"river_bets": [float("nan")]}, "river_bets", "above 0"),
        ({"ranges": ["AA"]}, "ranges", "two ranges"),
        ({"ranges": ["AA", [1, 0]]}, "ranges", "1,326 weights"),
        ({"ranges": ["AsKs", "AsQs"]}, "ranges", "can be dealt"),
        ({"ranges": ["AA", parse_range("2c2d")]}, "ranges", "can be dealt"),
        ({"stack": 10**9, "bets": [1e-9], "raises": [1e-9]}, "bets", "too large"),
        ({"line": ["call"]}, "line", "actions are: check, bet 100"),
        ({"line": ["check", "8c"]}, "line", "After check, the tree has no '8c'"),
        ({"line": ["check", "check"]}, "line", "a card is dealt"),
        ({"line": ["check", "check", "check"]}, "line", "a card is dealt"),
        ({"line": ["check", "check", "2c"]}, "line", "twice"),
        ({"line": ["bet 100", "fold"]}, "line", "nobody has a decision"),
        ({"line": ["check", "check", "As"], "ranges": ["AsAh", "KK"]}, "line", "No deal"),
        ({"line": ["bet"], "locks": [{"ranges": {"check": "any"}}]}, "line", "No deal"),
        ({"locks": [{"ranges": {"check": "AA", "bet": "AA:0.5"}}]}, "locks", "add up to 1.5"),
        ({"locks": [{"ranges": {"check": "AZ"}}]}, "locks", "Can't read 'AZ'"),
    ],
)
def test_what_cannot_be_solved_is_refused(change, field, words):
    spot = {"board": TURN, "pot": 100, "stack": 900, "ranges": NARROW, "bets": [1]}
    with pytest.raises(InvalidInput, match=words) as refused:
        solve(**spot | change)
    assert refused.value.field == field
