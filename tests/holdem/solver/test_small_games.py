"""Kuhn and Leduc poker, whose values are known, through the kernel that plays Hold'em."""

import numpy as np
import pytest

from holdem.hand.actions import Move
from holdem.solver.arrays import BLOCKED, Runouts
from holdem.solver.best_response import BestResponse, exploitability
from holdem.solver.deals import Deals, Sharing
from holdem.solver.layout import Layout
from holdem.solver.payoffs import Payoffs
from holdem.solver.training import Trainer
from holdem.solver.tree import CALL, CHECK, FOLD, Decision, Ending, TreeConfig

ANTES = 2


def limit_round(street, bet, cap, chips, then, player=0, wagers=0):
    """Each has put in so many `chips`, but for a last wager that is yet to be called."""
    owed = bet if wagers else 0
    paid = tuple(chips + owed * (each != player) for each in (0, 1))
    if wagers:
        children = {FOLD: Ending(paid, (1 - player,)), CALL: then(chips + bet)}
    else:
        children = {CHECK: then(chips) if player else limit_round(street, bet, cap, chips, then, 1)}
    if wagers < cap:
        raised = limit_round(street, bet, cap, chips + owed, then, 1 - player, wagers + 1)
        children[Move("bet", bet)] = raised
    pot = ANTES + sum(paid)
    return Decision(player, street, pot, owed, paid, (0, 1), (*children,), (*children.values(),))


def showdown(chips):
    return Ending((chips, chips), (0, 1))


def trainer(tree, strengths):
    """Each holding is one real card, and a second that no other holding has."""
    strengths = np.uint16(strengths)
    boards, count = np.arange(len(strengths)), strengths.shape[1]
    cards = np.arange(2 * count).reshape(2, -1).T
    runouts = Runouts(0 * boards, boards, boards, np.ones(len(boards), np.float32))
    sharing = Sharing(boards[:1]), Sharing(boards[:1]), Sharing(boards)
    deals = Deals([cards] * 2, boards, runouts, [strengths] * 2, sharing)
    payoffs = Payoffs(TreeConfig(tree.street, ANTES, (20, 20), {}), tree, None)
    return Trainer(Layout(tree, payoffs), deals, [np.ones(count, np.float32)] * 2)


def kuhn():
    return trainer(limit_round("river", 1, 1, 0, showdown), [[0, 1, 2]])


def leduc():
    def strength(card, board):
        return BLOCKED if card == board else 3 if card // 2 == board // 2 else card // 2

    tree = limit_round("turn", 2, 2, 0, lambda chips: limit_round("river", 4, 2, chips, showdown))
    return trainer(tree, [[strength(card, board) for card in range(6)] for board in range(6)])


@pytest.mark.parametrize(
    ("game", "value", "error"), [(kuhn, -1 / 18, 1e-5), (leduc, -0.085606, 2e-5)]
)
def test_the_first_player_loses_what_is_known(game, value, error):
    game = game()
    for _ in range(1000):
        game.iterate()
    rows = game.values(0)
    assert rows[0].sum() / rows[game.layout.range_row].sum() - 1 == pytest.approx(value, abs=error)
    assert exploitability(game, ANTES) * ANTES < 5e-4


def playing(bets, bets_after_check, calls, calls_after_check):
    """Kuhn poker, where the jack, queen and king take the second move of each decision so often."""
    game = kuhn()
    root = game.layout.root
    checked, bet = root.children
    chosen = {
        root: bets,
        checked: bets_after_check,
        bet: calls,
        checked.children[1]: calls_after_check,
    }
    game.strategy = lambda node, boards: np.float32([[1 - np.array(chosen[node])], [chosen[node]]])
    return game


def test_the_best_response_wins_nothing_from_kuhns_own_equilibrium():
    game = playing([0, 0, 0], [1 / 3, 0, 1], [0, 1 / 3, 1], [0, 1 / 3, 1])
    best = [BestResponse(game, player, ANTES).value() - 1 for player in (0, 1)]
    assert best == pytest.approx([-1 / 18, 1 / 18], abs=1e-6)


def test_the_best_response_to_always_betting_and_calling_wins_a_third():
    # It folds the jack for -1, breaks even with the queen, and wins 2 with the king.
    assert exploitability(playing(*[[1, 1, 1]] * 4), ANTES) * ANTES == pytest.approx(1 / 3)
