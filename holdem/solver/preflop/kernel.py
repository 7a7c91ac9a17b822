"""Discounted CFR (Brown and Sandholm, 2019) over a tree before the flop, one player at a time.

A value is what the player expects with a starting hand, given that the node is reached. The
player's cards change the chances of each rival's, but rivals' hands are taken as unrelated.
"""

import numpy as np

from holdem.solver.jit import compiled, inner
from holdem.solver.preflop.arrays import HANDS, Floats, State, Tree

ONE, ZERO = np.float32(1), np.float32(0)
TINY = np.float32(1e-20)
FAINT = np.float32(2e-5)  # a hand that is less of a range than this is not counted against others
UNREACHED = 1e-5  # a node that the other players reach less often keeps its last value


@compiled
def solve(tree: Tree, state: State, iterations: int) -> None:
    """Leaves the average strategy in `state`, with its values for the player at the root."""
    players = tree.rows.shape[1]
    for player in range(players):
        _meet(tree, state, player)
        _narrow(tree, state, player, 0.0)
    for iteration in range(1, iterations + 1):
        for player in range(players - 1, -1, -1):
            # The rest of a fixed player's pass would change nothing.
            if tree.learns[player] or iteration % 8 == 1:
                _value(tree, state, player, UNREACHED * (iteration > 1), False)
            if tree.learns[player]:
                _learn(tree, state, player, iteration)
                _narrow(tree, state, player, UNREACHED / 100)
    _settle(tree, state)
    for player in range(players):
        _narrow(tree, state, player, 0.0)
    for player in range(players):
        _value(tree, state, player, 0.0, False)
    _value(tree, state, tree.actor[0], 0.0, True)


@inner
def _narrow(tree: Tree, state: State, player: int, least: float) -> None:
    """Work out the range that makes each of the player's moves, and how likely the move is."""
    ranges, strategy, slips, often = state.ranges, state.strategy, tree.slips, state.often
    chances, met = state.chances, state.met
    for node in range(len(tree.actor)):
        if tree.actor[node] != player or state.own_reach[tree.rows[node, player]] < least:
            continue
        before, first = tree.rows[node, player], tree.first[node]
        folds = tree.taken_by[first] < 0
        often[first] = 1.0
        for h in range(HANDS):
            chances[first, h] = ONE
        for child in range(first + folds, tree.last[node]):
            row, total = tree.taken_by[child], ZERO
            for h in range(HANDS):
                chance = strategy[child, h] + (ONE - strategy[child, h]) * slips[child, h]
                ranges[row, h] = ranges[before, h] * chance
                total += ranges[row, h]
            for h in range(HANDS):
                ranges[row, h] = max(ranges[row, h] / total, TINY)
            often[child], state.own_reach[row] = total, state.own_reach[before] * total
            _meet(tree, state, row)
            for h in range(HANDS):
                chances[child, h] = total * met[row, h] / met[before, h]
            if folds:
                often[first] = max(often[first] - total, 1e-6)
                for h in range(HANDS):
                    chances[first, h] -= chances[child, h]


@inner
def _meet(tree: Tree, state: State, row: int) -> None:
    """Set every hand against a range."""
    met, meetings, ranges, equity = state.met, tree.meetings, state.ranges, state.equity
    for h in range(2 * HANDS):
        met[row, h] = ZERO
    for theirs in range(HANDS):
        weight = ranges[row, theirs]
        if weight > FAINT:
            for h in range(2 * HANDS):
                met[row, h] += weight * meetings[theirs, h]
    for h in range(HANDS):
        equity[row, h] = met[row, HANDS + h] / met[row, h]


@inner
def _value(tree: Tree, state: State, player: int, least: float, at_best: bool) -> None:
    """Value the nodes that the others reach at `least` so often.

    `at_best`, the player makes the best move at each turn, which is fair to hands out of range.
    """
    reach = state.reach
    for node in range(len(tree.actor)):
        for child in range(tree.first[node], tree.last[node]):
            reach[child] = reach[node] * (1.0 if tree.actor[node] == player else state.often[child])
    _value_folds(tree, state, player)
    _value_endings(tree, state, player, least)
    values = state.values[player]
    for node in range(len(tree.actor) - 1, -1, -1):
        if tree.actor[node] < 0 or tree.rows[node, player] < 0 or reach[node] < least:
            continue
        first, acts = tree.first[node], tree.actor[node] == player
        chances = state.strategy if acts else state.chances
        for h in range(HANDS):
            values[node, h] = values[first, h] * (ONE if acts and at_best else chances[first, h])
        for child in range(first + 1, tree.last[node]):
            if acts and at_best:
                for h in range(HANDS):
                    values[node, h] = max(values[node, h], values[child, h])
            else:
                for h in range(HANDS):
                    values[node, h] += chances[child, h] * values[child, h]


@inner
def _value_folds(tree: Tree, state: State, player: int) -> None:
    """With prizes, it matters to a player who has folded how the hand ends."""
    folded, shares, values = state.folded, state.shares, state.values[player]
    for node in range(len(tree.actor) - 1, -1, -1):
        if tree.rows[node, player] >= 0:
            for child in range(tree.first[node], tree.last[node]):
                if tree.rows[child, player] < 0:
                    worth = np.float32(folded[child])
                    for h in range(HANDS):
                        values[child, h] = worth
            continue
        total, weights = 0.0, 0.0
        for child in range(tree.first[node], tree.last[node]):
            total += state.often[child] * folded[child]
            weights += state.often[child]
        if tree.actor[node] < 0:
            ending = tree.ending[node]
            for place in range(tree.survivors[ending]):
                winner = tree.live[ending, place]
                total += shares[ending, winner] * tree.if_won[ending, winner, player]
                weights += shares[ending, winner]
        folded[node] = total / weights


@inner
def _value_endings(tree: Tree, state: State, player: int, least: float) -> None:
    values, equity, rows = state.values[player], state.equity, tree.rows
    spread, wins, kept = np.empty((3, HANDS), np.float32)
    for node in range(len(tree.actor)):
        if tree.actor[node] >= 0 or rows[node, player] < 0 or state.reach[node] < least:
            continue
        end, own, beaten, playing, row = tree.ending[node], rows[node, player], 0, 0, 0
        for h in range(HANDS):
            values[node, h], spread[h], wins[h], kept[h] = ZERO, ONE, ONE, ZERO
        realised = 0.0  # by the rivals, when they were last valued
        for place in range(tree.survivors[end]):
            rival = tree.live[end, place]
            if rival == player:
                continue
            row = rows[node, rival]
            realised += state.shares[end, rival]
            gain = tree.payoffs[end, player, beaten + 1] - tree.payoffs[end, player, beaten]
            for h in range(HANDS):
                # Short of a monster, the boards that beat one rival only tend to beat the next.
                monster = tree.monsters[h]
                spread[h] += np.sqrt((ONE - monster) / max(equity[row, h] - monster, FAINT)) - ONE
                estimate = monster + (ONE - monster) / (spread[h] * spread[h])
                wins[h] = min(wins[h], equity[row, h], estimate)
                values[node, h] += gain * wins[h]
            beaten += 1
            if tree.plays_on[end, player] and tree.plays_on[end, rival]:
                playing += 1
                mean = _mean_equity(state.ranges, state.met, own, row)
                initiative = tree.initiative[end, player]
                side, (linear, square, lead) = int(player > rival), tree.range_terms[end]
                for h in range(HANDS):
                    edge = equity[row, h] - mean
                    by_range = edge * (linear + edge * square) + lead * (mean - np.float32(0.5))
                    kept[h] += tree.realisation[end, side, h] + by_range + initiative
        each, rest = np.float32(1 / max(playing, 1)), np.float32(playing == 0)
        mass, share = ZERO, ZERO
        for h in range(HANDS):
            kept[h] = max(kept[h] * each + rest, np.float32(0.05))
            weight = state.ranges[own, h] * state.met[row, h]
            mass += weight
            share += weight * wins[h] * kept[h]
        state.shares[end, player] = share / mass
        # Whatever the estimates say, the players' shares come to one pot.
        is_estimate = playing > 0 or beaten > 1
        scale = np.float32(1 / (share / mass + realised)) if is_estimate else ONE
        lost = tree.payoffs[end, player, 0]
        for h in range(HANDS):
            values[node, h] = lost + values[node, h] * kept[h] * scale


@inner
def _mean_equity(ranges: Floats, met: Floats, own: int, rival: int) -> np.float32:
    won, meets = ZERO, ZERO
    for h in range(HANDS):
        won += ranges[own, h] * met[rival, HANDS + h]
        meets += ranges[own, h] * met[rival, h]
    return won / meets


@inner
def _learn(tree: Tree, state: State, player: int, iteration: int) -> None:
    values, regrets, strategy = state.values[player], state.regrets, state.strategy
    average, ranges = state.average, state.ranges
    discount = np.float32(iteration**1.5 / (iteration**1.5 + 1))
    total = np.empty(HANDS, np.float32)
    for node in range(len(tree.actor)):
        if tree.actor[node] != player:
            continue
        row, reach = tree.rows[node, player], np.float32(state.reach[node])
        weight = np.float32(max(state.own_reach[row], 1e-9) * iteration**3)
        for child in range(tree.first[node], tree.last[node]):
            for h in range(HANDS):
                average[child, h] += weight * ranges[row, h] * strategy[child, h]
        if reach < UNREACHED:
            continue
        for h in range(HANDS):
            total[h] = ZERO
        for child in range(tree.first[node], tree.last[node]):
            for h in range(HANDS):
                regret = regrets[child, h] + reach * (values[child, h] - values[node, h])
                regrets[child, h] = max(regret * discount, TINY)
                total[h] += regrets[child, h]
        for child in range(tree.first[node], tree.last[node]):
            for h in range(HANDS):
                share = regrets[child, h] / total[h]
                strategy[child, h] = share if share > np.float32(1e-7) else ZERO


@inner
def _settle(tree: Tree, state: State) -> None:
    """Make the average strategy the current one."""
    for node in range(len(tree.actor)):
        if tree.actor[node] >= 0 and tree.learns[tree.actor[node]]:
            for h in range(HANDS):
                total = ZERO
                for child in range(tree.first[node], tree.last[node]):
                    total += state.average[child, h]
                for child in range(tree.first[node], tree.last[node]):
                    state.strategy[child, h] = state.average[child, h] / total
