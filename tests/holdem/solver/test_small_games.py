"""Kuhn and Leduc poker, whose values are known, through the solver that plays Hold'em."""

import numpy as np
import pytest

from holdem.hand.actions import Move
from holdem.solver.endgame.best_response import judge
from holdem.solver.endgame.cfr import Solver
from holdem.solver.endgame.deals import BLOCKED, Deals
from holdem.solver.endgame.matchups import EveryHolding
from holdem.solver.endgame.tree import Decision, Ending, LastCard


def limit_round(bet, cap, paid, then, player=0, wagers=0):
    """Each has `paid` so much, antes included, but for a last wager that is yet to be called."""
    if wagers:
        children = {
            Move("fold"): Ending(2 * paid, paid, 1 - player),
            Move("call"): then(paid + bet),
        }
        paid += bet
    else:
        children = {Move("check"): then(paid) if player else limit_round(bet, cap, paid, then, 1)}
    if wagers < cap:
        children[Move("bet", bet)] = limit_round(bet, cap, paid, then, 1 - player, wagers + 1)
    sizes = tuple((move.to or 0) / (2 * paid) for move in children)
    return Decision(player, tuple(children), sizes, tuple(children.values()))


def showdown(paid):
    return Ending(2 * paid, paid)


KUHN = limit_round(1, 1, 1, showdown), Deals(np.arange(3)[:, None], np.int16([[0, 1, 2]]))


def leduc():
    def strength(card, board):
        return BLOCKED if card == board else 3 if card // 2 == board // 2 else card // 2

    strengths = np.int16([[strength(card, board) for card in range(6)] for board in range(6)])
    tree = limit_round(2, 2, 1, lambda paid: LastCard(limit_round(4, 2, paid, showdown)))
    return tree, Deals(np.arange(6)[:, None], strengths)


def solved(tree, deals, iterations):
    ranges = [np.ones(len(deals.cards), np.float32)] * 2
    solver = Solver(tree, EveryHolding(deals), ranges)
    solver.run(iterations)
    return judge(tree, solver.strategy(), deals, ranges)


def test_kuhn_poker_costs_the_first_player_an_eighteenth():
    verdict = solved(*KUHN, 1000)
    assert verdict.evs == pytest.approx((-1 / 18, 1 / 18), abs=1e-5)
    assert verdict.exploitability < 5e-4


def test_leduc_poker_has_its_known_value():
    verdict = solved(*leduc(), 1000)
    assert verdict.evs[0] == pytest.approx(-0.085606, abs=2e-5)
    assert verdict.exploitability < 5e-4


def kuhn_strategy(bets, bets_after_check, calls, calls_after_check):
    """How often the jack, queen and king take the second move of each decision."""
    chosen = {(): bets, (0,): bets_after_check, (1,): calls, (0, 1): calls_after_check}
    return {path: np.float32([1 - np.array(each), each]) for path, each in chosen.items()}


def test_the_best_response_wins_nothing_from_kuhns_own_equilibrium():
    strategy = kuhn_strategy([0, 0, 0], [1 / 3, 0, 1], [0, 1 / 3, 1], [0, 1 / 3, 1])
    verdict = judge(KUHN[0], strategy, KUHN[1], [np.ones(3)] * 2)
    assert verdict.best == pytest.approx((-1 / 18, 1 / 18), abs=1e-6)


def test_the_best_response_to_always_betting_and_calling_wins_a_third():
    # It folds the jack for -1, breaks even with the queen, and wins 2 with the king.
    verdict = judge(KUHN[0], kuhn_strategy(*[[1, 1, 1]] * 4), KUHN[1], [np.ones(3)] * 2)
    assert verdict.evs == pytest.approx((0, 0), abs=1e-6)
    assert verdict.exploitability == pytest.approx(1 / 3)
