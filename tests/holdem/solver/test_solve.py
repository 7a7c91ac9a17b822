from itertools import product

import numpy as np
import pytest

from holdem.cards import DECK
from holdem.equity.holdings import HOLDINGS
from holdem.equity.ranges import parse_range
from holdem.errors import InvalidInput
from holdem.hand.actions import Move
from holdem.ranking import rank_of
from holdem.solver.endgame.solve import endgame, solve
from tests.holdem.kit import cards
from tests.holdem.solver.rivers import libratus

TURN, RIVER = cards("2c 7d 9h 3s"), cards("2c 7d 9h 3s Kc")


def ranges(*texts):
    return [parse_range(text) for text in texts]


def test_the_river_of_libratus_has_the_value_that_another_solver_found():
    # Its turn takes too long for a test, and is in `python -m tests.bench.solver`.
    request, ev = libratus("river")
    solution = solve(**request, accuracy=0.001)
    assert solution.exploitability <= 0.001
    assert solution.ev[0] == pytest.approx(ev, abs=0.001 * request["pot"])


def test_nuts_or_air_wins_three_quarters_of_the_pot_with_a_pot_sized_bet():
    solution = solve(RIVER, 100, 100, ranges("KhKs, 5h4h", "QQ"), [1], [], accuracy=0.0005)
    assert solution.ev == pytest.approx((75, 25), abs=0.1)
    assert solution.moves == (Move("check"), Move("bet", 100))
    assert solution.strategy == {
        ("Kh", "Ks"): pytest.approx((0, 1), abs=0.01),
        ("4h", "5h"): pytest.approx((0.5, 0.5), abs=0.01),
    }


def test_a_turn_without_bets_is_worth_its_equity():
    first, second = ranges("AKs, 77, Tc8c:0.5", "KK, AcQc, T8s")
    won = total = 0
    for ours, theirs, last in product(np.flatnonzero(first), np.flatnonzero(second), DECK):
        if len({*HOLDINGS[ours], *HOLDINGS[theirs], *TURN, last}) == 9:
            ranks = [rank_of([*HOLDINGS[each], *TURN, last]) for each in (ours, theirs)]
            total += first[ours] * second[theirs]
            won += first[ours] * second[theirs] * (1 + np.sign(ranks[0] - ranks[1])) / 2
    assert solve(TURN, 100, 100, [first, second], [], []).ev[0] == pytest.approx(100 * won / total)


def test_a_turn_is_solved_to_the_accuracy_asked_for():
    spot = TURN, 100, 300, ranges("99, AA, T8s, 65s, AKs", "TT-QQ, A9s, 77, JTs"), [0.7], [1]
    rough, fine = solve(*spot, accuracy=0.02), solve(*spot, accuracy=0.001)
    assert fine.exploitability <= 0.001 < rough.exploitability <= 0.02
    assert rough.ev[0] == pytest.approx(fine.ev[0], abs=2)


def test_a_solve_that_runs_out_of_iterations_says_how_exact_it_is():
    solution = solve(RIVER, 100, 900, ranges("any", "any"), [0.5, 1], [1], max_iterations=3)
    assert solution.iterations == 3
    assert solution.exploitability > 0.02


def test_sizes_are_held_to_the_least_raise_and_to_the_stack():
    tree = endgame(RIVER, 100, 250, ranges("AA", "QQ"), [0.5, 3, 1e308], [0.01, 1]).tree
    assert [move.to for move in tree.moves] == [None, 50, 250]
    assert [move.to for move in tree.children[1].moves] == [None, None, 100, 250]


def test_the_size_is_known_before_solving():
    # Four decisions of two moves, for twelve holdings.
    assert endgame(RIVER, 100, 100, ranges("AA", "QQ"), [1], []).size == 4 * 2 * 12
    assert endgame(TURN, 100, 100, ranges("AA", "QQ"), [1], []).size == 4 * 2 * 12 * (1 + 48)


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"board": TURN[:3]}, "board", "four cards"),
        ({"board": (*TURN, "2c")}, "board", "twice"),
        ({"pot": 0}, "pot", "at least one"),
        ({"stack": -5}, "stack", "at least one"),
        ({"bets": [0]}, "bets", "above 0"),
        ({"river_bets": [float("nan")]}, "river_bets", "above 0"),
        ({"ranges": ranges("AA")}, "ranges", "two ranges"),
        ({"ranges": ranges("AsKs", "AsQs")}, "ranges", "can be dealt"),
        ({"ranges": ranges("AA", "2c2d")}, "ranges", "can be dealt"),
        ({"stack": 10**9, "bets": [1e-9], "raises": [1e-9]}, "bets", "too large"),
        ({"bets": [0.3, 0.7, 1.5], "raises": [100], "stack": 9000}, "bets", "too large"),
    ],
)
def test_what_cannot_be_solved_is_refused(change, field, words):
    spot = {"board": TURN, "pot": 100, "stack": 900, "bets": [1], "raises": [1]}
    with pytest.raises(InvalidInput, match=words) as refused:
        endgame(**spot | {"ranges": ranges("any", "any")} | change)
    assert refused.value.field == field
