"""One decision before the flop, solved from the ranges that reach it."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from holdem.hand.actions import Move
from holdem.hand.hand import Hand
from holdem.hand.positions import clockwise
from holdem.solver import require
from holdem.solver.preflop import arrays
from holdem.solver.preflop.equities import COMBINATIONS
from holdem.solver.preflop.payoffs import Payoffs, Prizes
from holdem.solver.preflop.tree import Policy, build

Chart: TypeAlias = NDArray[np.float64]  # its last axis is the 169 starting hands

USUAL_TREE = 350  # nodes; a larger tree is given fewer iterations, and a smaller one more
RARE = 0.04  # a frequency under this is noise left from early iterations


def solve_turn(
    hand: Hand,
    moves: Sequence[Move],
    ranges: Mapping[int, Chart],
    prizes: Prizes | None,
    fixed: Mapping[int, Policy],
    iterations: int,
    slips: Mapping[Move, Chart],
) -> tuple[Chart, Chart]:
    """The strategy and the EVs of the player to act, with a row for each of `moves`.

    `slips` says how often each hand makes a move although it has a better one. The other players
    know of that, and the rest of the strategy is solved around it.
    """
    require()
    from holdem.solver.preflop import kernel

    record = hand.record
    seats = clockwise(record.live(), record.button)
    # With chips alone at stake, nothing that follows a fold matters to whoever folded.
    nodes = build(hand, moves, fixed, whole=prizes is not None)
    tree = arrays.lay_out(nodes, seats, Payoffs(record, seats, prizes))
    shares = np.array([ranges[seat] * COMBINATIONS for seat in seats])
    state = arrays.start(tree, nodes, shares / shares.sum(axis=1, keepdims=True))
    options = nodes[0].children
    for move, slip in slips.items():
        tree.slips[options[moves.index(move)]] += slip
    scale = np.clip(USUAL_TREE / len(nodes), 0.5, 3)
    kernel.solve(tree, state, max(round(iterations * scale), 1))

    strategy = state.strategy[options].astype(float)
    strategy[strategy < RARE] = 0
    evs = state.values[tree.actor[0], options].astype(float)
    return strategy / strategy.sum(axis=0), evs - evs[0] * (moves[0].type == "fold")
