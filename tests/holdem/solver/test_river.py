from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from holdem.equity.holdings import index_of, possible
from holdem.equity.ranges import parse_range
from holdem.hand.actions import Move, Wager, chips_for
from holdem.hand.deal import Deal
from holdem.hand.structures import Stakes
from holdem.solver.endgame import quick
from holdem.solver.endgame.river import solve_river
from tests.holdem.kit import cards, position, start
from tests.holdem.solver.rivers import random_river, river, view_of, won_by_odd_sizes

BOARD = "2c 7d 9h 3s Kc"
CHECK, CALL, FOLD = Move("check"), Move("call"), Move("fold")


def options(solution, holding):
    return {option.move: option for option in solution.plan(index_of(cards(holding))).options}


def test_nuts_or_air_bluffs_and_is_called_as_the_textbook_says():
    spot = river(BOARD, 100, ["KhKs, 5h4h", "QQ"])
    shove = Move("bet", 100)
    assert options(spot.solved(), "KhKs")[shove].frequency > 0.95
    assert options(spot.solved(), "5h4h")[shove].frequency == pytest.approx(1 / 2, abs=0.05)
    facing = spot.solved(shove)
    assert options(facing, "QhQs")[CALL].frequency == pytest.approx(1 / 2, abs=0.05)
    assert options(facing, "QhQs")[CALL].ev == pytest.approx(0, abs=5)
    assert facing.ranges[0][index_of(cards("KhKs"))] == pytest.approx(2 / 3, abs=0.03)


def test_a_holding_outside_the_range_makes_its_best_move():
    facing = river(BOARD, 100, ["KhKs, 5h4h", "QQ"]).solved(Move("bet", 100))
    blocks_the_nuts = options(facing, "Kh6d")
    assert blocks_the_nuts[CALL].frequency == 1
    assert blocks_the_nuts[CALL].ev == pytest.approx(200, abs=1)
    assert options(facing, "5h6d")[FOLD].frequency == 1


def test_evs_count_from_the_present_decision():
    facing = river(BOARD, 1000, ["any", "any"]).solved(Move("bet", 75), Move("raise", 1000))
    nuts = options(facing, "KhKs")
    assert (nuts[FOLD].ev, nuts[FOLD].frequency) == (0, 0)
    assert nuts[CALL].ev == pytest.approx(100 + 75 + 1000, abs=0.5)


def test_it_is_within_a_hundredth_of_the_pot_on_average():
    measured = [random_river(seed).solved().exploitability for seed in range(20)]
    assert 0 < np.mean(measured) < 0.01


@pytest.mark.parametrize("victim", [0, 1])
def test_odd_sizes_win_little_from_it(victim):
    assert 0 < won_by_odd_sizes(random_river(2), victim) < 0.01


def test_an_odd_bet_does_not_revise_the_range_that_checked():
    spot = random_river(3)
    checked = spot.solved(CHECK).ranges[0]
    for chips in (11, 47, 99):
        assert np.array_equal(spot.solved(CHECK, Move("bet", chips)).ranges[0], checked)


def test_it_repeats_and_never_looks_at_the_players_cards():
    spot = random_river(4)
    view = view_of(spot.hand)
    seen = solve_river(view, spot.ranges)
    quick._solved.cache_clear()
    hidden = [replace(seat, cards=None) for seat in view.seats]
    blind = solve_river(replace(view, you=None, seats=hidden), spot.ranges)
    assert np.array_equal(seen.frequencies, blind.frequencies)
    assert np.array_equal(seen.evs, blind.evs)


def test_ranges_that_leave_nothing_still_get_an_answer():
    solution = river(BOARD, 500, [np.zeros(1326), "Kc2c"]).solved(Move("bet", 60))
    assert options(solution, "KhKs")[FOLD].frequency == 0
    assert np.isfinite(solution.evs).all()


def test_the_chips_of_a_third_player_who_folded_on_the_river_can_be_won():
    hand = position(f"""
        stacks   500 200 500*
        board    {BOARD}
        preflop  2 call, 0 call, 1 check
        flop     0 check, 1 check, 2 check
        turn     0 check, 1 check, 2 check
        river    0 check, 1 check, 2 bet 40, 0 call, 1 raise 190, 2 fold
    """)
    solution = solve_river(view_of(hand), {0: parse_range("any"), 1: parse_range("any")})
    assert solution.moves == (FOLD, CALL)
    assert options(solution, "KhKs")[CALL].ev == pytest.approx(30 + 40 + 40 + 190, abs=0.5)


def test_a_war_of_least_raises_is_answered():
    raises = [Move("raise", 10 * n) for n in range(2, 400)]
    solution = river(BOARD, 10**6, ["any", "any"]).solved(Move("bet", 10), *raises)
    assert options(solution, "KhKs")[FOLD].frequency == 0


def test_other_spots_are_refused():
    with pytest.raises(ValueError, match="river between two"):
        solve_river(view_of(position("stacks 100* 100")), {})


@pytest.mark.parametrize("structure", ["no_limit", "pot_limit", "fixed_limit"])
def test_every_move_is_legal_whatever_came_before(structure, monkeypatch, request):
    monkeypatch.setattr(quick, "ITERATIONS", 2)
    request.addfinalizer(quick._solved.cache_clear)
    random, solved = Random(structure), 0
    for _ in range(100):
        seats = random.sample(range(9), random.randint(2, 5))
        stacks = {seat: random.choice([14, 25, 40, 90, 300, 2000]) for seat in seats}
        hand = start(Stakes(structure, ante=1), stacks, seats[0], Deal.shuffled(seats, random))
        while legal := hand.legal_actions():
            on_river = hand.record.street == "river"
            if on_river and len(hand.record.live()) == 2:
                view = view_of(hand)
                solution = solve_river(view, dict.fromkeys(seats, np.ones(1326)))
                for move in solution.moves:
                    chips_for(move, legal, view.seat(view.to_act).bet)
                assert len(set(solution.moves)) == len(solution.moves)
                assert np.allclose(solution.frequencies.sum(axis=1), 1)
                assert np.isfinite(solution.evs[possible(view.board)]).all()
                solved += 1
            hand.act(_any_move(legal, random) if on_river else Move(legal[1].type))
    assert solved > 50


def _any_move(legal, random):
    roll, wager = random.random(), legal[-1]
    if roll < 0.5 and isinstance(wager, Wager):
        to = random.choice([wager.min, wager.min, wager.max, random.randint(wager.min, wager.max)])
        return Move(wager.type, to)
    return FOLD if roll > 0.75 else Move(legal[1].type)
