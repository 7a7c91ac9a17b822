"""What the coach needs of a game: any structure, crowds, side pots, prizes and odd bets."""

import subprocess
import sys
import tracemalloc
from math import inf
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from holdem.equity.holdings import index_of
from holdem.equity.ranges import parse_range
from holdem.hand.actions import Move, Wager
from holdem.hand.setup import set_up
from holdem.hand.structures import STRUCTURES, Stakes
from holdem.solver.postflop import Game
from holdem.solver.tree import CALL, CHECK, FOLD, Decision, TreeConfig, build_tree
from tests.holdem.helpers import CHECKOUT, cards

RIVER = cards("2c 7d 9h 3s Kc")
ONE_BET = [[0.7], []]


def solved(config, board, *ranges, iterations=100, floor=0, seed=0, **options):
    game = Game(config, board, [parse_range(each) for each in ranges], **options)
    return game.solve(iterations, seed, floor=floor)


@pytest.mark.parametrize("structure", STRUCTURES)
def test_any_way_through_a_tree_is_legal_and_costs_what_the_engine_says(structure):
    sizes = {"flop": [[0.01, 0.6], [2], [inf], []], "turn": [[1], []], "river": [[0.5], []]}
    for seed in range(12):
        random = Random(seed)
        stacks = [random.choice([3, 14, 25, 60, 200]) for _ in range(random.randint(2, 3))]
        hand = set_up(Stakes(structure), [10 + each for each in stacks], len(stacks) - 1)
        while hand.record.street == "preflop":
            hand.act(Move(hand.legal_actions()[1].type))
        root = build_tree(TreeConfig("flop", hand.record.pot, stacks, sizes, structure, 10))
        for _ in range(25):
            node, played = root, hand.fork()
            while isinstance(node, Decision):
                record, (_, stay, *wagers) = played.record, played.legal_actions()
                assert (node.player, node.street, node.pot) == (
                    record.to_act,
                    record.street,
                    record.pot,
                )
                assert node.owed == getattr(stay, "amount", 0)
                if node.street == "flop" and not node.owed:
                    assert any(m.to for m in node.moves) == any(
                        isinstance(w, Wager) for w in wagers
                    )
                played.act(move := random.choice(node.moves))
                node = node.child(move)
            assert played.record.complete


def test_a_real_bet_replaces_one_that_is_much_the_same():
    config = TreeConfig(
        "river", 100, (900, 900), {"river": [[0.5, 1], []]}, line=(Move("bet", 55),)
    )
    assert [move.to for move in build_tree(config).moves] == [None, 55, 100]


def test_a_crowd_folds_once_enough_have_called_except_for_the_player_asked():
    config = TreeConfig("river", 100, [900] * 4, {"river": ONE_BET}, most_players=2)
    called = build_tree(config).child(CHECK).child(Move("bet", 70)).child(CALL)
    assert (called.moves, called.child(FOLD).moves) == ((FOLD,), (FOLD, CALL))


@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_board_that_plays_is_split_evenly(players):
    config = TreeConfig("river", 120, [100] * players, {})
    solution = solved(config, cards("As Ks Qs Js Ts"), *["any"] * players, iterations=1)
    assert solution.ev == pytest.approx([120 / players] * players, rel=1e-4)


def test_a_short_stack_wins_only_the_main_pot():
    config = TreeConfig("river", 130, (500, 0, 500), {}, committed=(50, 20, 50))
    solution = solved(config, RIVER, "QhQs", "AhAs", "JhJs", iterations=1)
    assert solution.ev == pytest.approx([60, 70, 0], abs=0.001)


def test_a_tree_can_start_after_a_bet_and_a_fold():
    config = TreeConfig("river", 100, (500, 500, 40), {}, past=(Move("bet", 80), FOLD))
    spot = solved(config, RIVER, "AhAs, 5h4h", "any", "QhQs").at()
    assert (spot.player, spot.moves) == (2, (FOLD, CALL))
    assert spot.evs[:, index_of(["Qh", "Qs"])] == pytest.approx([0, (140 - 40) / 2], abs=0.01)


def test_a_bet_beyond_the_shorter_stack_risks_only_that_stack():
    config = TreeConfig("river", 100, (900, 100), {}, line=(Move("bet", 900),))
    game = Game(config, RIVER, [parse_range("KhKs, 5h4h"), parse_range("QQ")])
    solution = game.solve(1000, accuracy=0.001)
    assert solution.exploitability <= 0.001
    assert solution.ev == pytest.approx([75, 25], abs=0.2)


def test_prizes_make_a_call_for_chips_a_fold():
    config = TreeConfig("river", 100, (100, 100), {}, past=(Move("bet", 100),))
    queens, spot = index_of(["Qh", "Qs"]), (config, RIVER, "AhAs, 5h4h:0.8", "QhQs")
    assert solved(*spot).at().strategy[1, queens] > 0.99
    cautious = solved(*spot, worth=np.sqrt).at()
    assert cautious.evs[1, queens] == pytest.approx(0.8 / 1.8 * 300**0.5 - 10, abs=0.001)
    assert cautious.strategy[0, queens] > 0.99


def test_a_bet_that_is_never_right_is_made_by_the_holdings_that_lose_least():
    shove = Move("bet", 3000)
    config = TreeConfig("river", 100, (3000, 3000), {"river": ONE_BET}, line=(shove,))
    spot = config, RIVER, "QQ-22, AQ", "top 30%"
    weights = parse_range(spot[2], RIVER)
    assert solved(*spot).ranges_after((shove,))[0].sum() < 0.01 * weights.sum()
    shoves = solved(*spot, floor=0.05).ranges_after((shove,))[0]
    assert shoves.sum() / weights.sum() == pytest.approx(0.05, abs=0.01)
    assert shoves @ parse_range("99, 77, 33, 22") > 0.6 * shoves.sum()


def test_a_holding_all_but_outside_its_range_gets_an_answer():
    config = TreeConfig("turn", 100, (100, 100), {"river": ONE_BET}, past=(Move("bet", 50),))
    spot = solved(config, RIVER[:4], "AA, 65s", "QQ, 99:0.000001", sampled=True).at()
    assert spot.strategy[1, index_of(["9c", "9d"])] > 0.99
    assert spot.evs[1, index_of(["9c", "9d"])] > 100


def test_a_sampled_turn_is_worth_about_what_the_exact_one_is_and_repeats():
    config = TreeConfig("turn", 100, (400, 400), {"turn": ONE_BET, "river": ONE_BET})
    spot = config, RIVER[:4], "top 30%", "top 15%"
    sampled = solved(*spot, sampled=True)
    assert sampled.ev == pytest.approx(solved(*spot).ev, abs=1)
    assert solved(*spot, sampled=True).ev == sampled.ev != solved(*spot, sampled=True, seed=1).ev


def test_three_players_share_a_sampled_flop():
    config = TreeConfig("flop", 90, (300, 100, 200), {"flop": ONE_BET, "turn": ONE_BET})
    solution = solved(config, RIVER[:3], *["top 20%"] * 3, iterations=30, sampled=True)
    assert sum(solution.ev) == pytest.approx(90, rel=0.05)
    facing = solution.at((Move("bet", 63),))
    assert facing.strategy[1, index_of(["9c", "9d"])] > 0.99
    assert facing.strategy[0, index_of(["Ks", "Qs"])] > 0.5


@pytest.mark.parametrize("board", ["2c 7d 9h", "Js 8s 3s"])
def test_a_flops_memory_is_known_before_it_is_taken(board):
    config = TreeConfig("flop", 100, (900, 900), dict.fromkeys(["flop", "turn", "river"], ONE_BET))
    game = Game(config, cards(board), [parse_range("top 10%")] * 2)
    solved(replace(config, street="river"), RIVER, "AA", "QQ", iterations=1)  # loads the kernel
    taken = []
    tracemalloc.start()
    game.solve(1, progress=lambda *_: taken.append(tracemalloc.get_traced_memory()[0]))
    tracemalloc.stop()
    assert taken[0] == pytest.approx(game.memory, rel=0.1)


@pytest.mark.parametrize("has_cache", [True, False])
@pytest.mark.long
def test_code_in_a_read_only_folder_is_cached_for_the_user_if_it_can_be(has_cache, tmp_path):
    source = "from holdem.solver.jit import compiled\n@compiled\ndef one(): return 1\n"
    (tmp_path / "kernel.py").write_text(source)
    # Even root can make no folder where a file is.
    for name in ["__pycache__"] if has_cache else ["__pycache__", "home"]:
        (tmp_path / name).touch()
    code = "from kernel import one; print(one(), len(one.stats.cache_hits))"
    env = {"HOME": str(tmp_path / "home"), "PYTHONPATH": f"{tmp_path}:{CHECKOUT}"}
    runs = [subprocess.check_output([sys.executable, "-c", code], env=env) for _ in range(2)]
    assert runs == [b"1 0\n", b"1 1\n" if has_cache else b"1 0\n"]


def test_numba_is_not_loaded_until_a_solve():
    code = "import sys, holdem.solver.library; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
