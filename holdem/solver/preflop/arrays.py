"""A tree before the flop, laid out in arrays for the kernel.

Players are numbered in their order of play after the flop. A move has the number of the node that
it leads to, and every range that occurs has a row.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.solver.preflop.equities import meetings
from holdem.solver.preflop.flops import initiative, monsters, realisation, stack_to_pot
from holdem.solver.preflop.payoffs import Payoffs
from holdem.solver.preflop.tree import Node
from holdem.solver.tree import FOLD

Floats: TypeAlias = NDArray[np.float32]
Indexes: TypeAlias = NDArray[np.int64]

HANDS = 169
SLIP = 1e-5  # every hand takes every move this often, so that no range is empty


class Tree(NamedTuple):
    # By node.
    actor: Indexes  # -1 where the round is over
    first: Indexes  # child
    last: Indexes  # and one more than the last
    rows: Indexes  # each player's range, or -1 after a fold
    taken_by: Indexes  # the range that takes the move, or -1 for a fold
    slips: Floats  # how often each hand takes the move where its strategy says not to
    ending: Indexes  # its place in the arrays below
    # By ending.
    survivors: Indexes  # how many have not folded
    live: Indexes  # they, deepest first
    payoffs: Floats  # [player, how many rivals are beaten]
    if_won: Floats  # [winner, player]
    plays_on: NDArray[np.bool_]  # [player]: has chips behind
    realisation: Floats  # [in position, hand]; see flops.py
    range_terms: Floats  # their weights
    initiative: Floats  # [player]: added to the realisation
    # For the whole tree.
    learns: NDArray[np.bool_]  # [player]: has a strategy to solve
    monsters: Floats
    meetings: Floats


class State(NamedTuple):
    # By node.
    strategy: Floats
    regrets: Floats
    average: Floats
    often: NDArray[np.float64]  # the share of the actor's range that takes the move
    chances: Floats  # the same, as a rival with each hand sees it
    reach: NDArray[np.float64]  # by the moves of all but the player who is being valued
    folded: NDArray[np.float64]  # that player's value, after a fold
    # By row.
    ranges: Floats  # each adds up to 1
    own_reach: NDArray[np.float64]
    met: Floats  # for each hand, the share of the range that it can meet; then its wins among that
    equity: Floats  # of each hand against the range
    values: Floats  # [player, node, hand]
    shares: NDArray[np.float64]  # [ending, player]: of the pot, for the whole range


def lay_out(nodes: Sequence[Node], seats: Sequence[int], payoffs: Payoffs) -> Tree:
    player_of = {seat: player for player, seat in enumerate(seats)}
    actor, taken_by = [-1] * len(nodes), [-1] * len(nodes)
    rows, next_row = [list(range(len(seats)))] * len(nodes), len(seats)
    for place, node in enumerate(nodes):
        for child in node.children:
            assert node.record.to_act is not None
            actor[place] = player_of[node.record.to_act]
            after = rows[place].copy()
            if nodes[child].move != FOLD:
                after[actor[place]] = taken_by[child] = next_row
                next_row += 1
            states = nodes[child].record.seats
            rows[child] = [
                -1 if states[n].status == "folded" else after[player_of[n]] for n in seats
            ]

    learners = [
        actor[n] for n, node in enumerate(nodes) if nodes[node.children.start].chances is None
    ]
    ends = [node.record for node in nodes if not node.children]
    count, live = np.zeros(len(ends), np.int64), np.zeros((len(ends), len(seats)), np.int64)
    own, if_won = np.zeros((2, len(ends), len(seats), len(seats)), np.float32)
    for ending, end in enumerate(ends):
        left, results = payoffs.at(end)
        count[ending] = len(left)
        for place, (seat, outcomes) in enumerate(zip(left, results, strict=True)):
            player = live[ending, place] = player_of[seat]
            own[ending, player, : len(left)] = [outcome[player] for outcome in outcomes]
            if_won[ending, player] = outcomes[-1]
    by_hand, range_terms = realisation(np.array([stack_to_pot(end) for end in ends]))
    return Tree(
        actor=np.array(actor),
        first=np.array([node.children.start for node in nodes]),
        last=np.array([node.children.stop for node in nodes]),
        rows=np.array(rows),
        taken_by=np.array(taken_by),
        slips=np.full((len(nodes), HANDS), SLIP, np.float32),
        ending=np.cumsum([not node.children for node in nodes]) - 1,
        survivors=count,
        live=live,
        payoffs=own,
        if_won=if_won,
        plays_on=np.array([[end.seats[n].status == "active" for n in seats] for end in ends])
        & np.array([[not end.complete] for end in ends]),
        realisation=by_hand,
        range_terms=range_terms,
        initiative=np.array([initiative(end, seats) for end in ends], np.float32),
        learns=np.isin(range(len(seats)), learners),
        monsters=monsters(),
        meetings=meetings(),
    )


def start(tree: Tree, nodes: Sequence[Node], ranges: NDArray[np.float64]) -> State:
    """With every move as likely as another. `ranges` has each player's share of each hand."""
    strategy = np.ones((len(nodes), HANDS), np.float32)
    for node in nodes:
        for child in node.children:
            chances = nodes[child].chances
            strategy[child] = 1 / len(node.children) if chances is None else chances
    rows, players = max(tree.taken_by.max() + 1, len(ranges)), len(ranges)
    state = State(
        strategy=strategy,
        regrets=np.zeros_like(strategy),
        average=np.zeros_like(strategy),
        often=np.ones(len(nodes)),
        reach=np.ones(len(nodes)),
        chances=np.zeros_like(strategy),
        folded=np.zeros(len(nodes)),
        ranges=np.zeros((rows, HANDS), np.float32),
        own_reach=np.ones(rows),
        met=np.zeros((rows, 2 * HANDS), np.float32),
        equity=np.zeros((rows, HANDS), np.float32),
        values=np.zeros((players, len(nodes), HANDS), np.float32),
        shares=np.ones((1, players)) / tree.survivors[:, None],
    )
    state.ranges[:players] = ranges
    return state
