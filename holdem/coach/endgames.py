"""Solves the turns and rivers that people set, with a limit on the work."""

from collections.abc import Sequence

import numpy as np

from holdem.cards import Card, parse_cards
from holdem.coach.answers import Opening, SolvedEndgame
from holdem.equity.charting import grid
from holdem.equity.holdings import HOLDINGS, index_of
from holdem.equity.ranges import parse_ranges
from holdem.solver.endgame.solve import ACCURACY, MAX_ITERATIONS, Endgame, endgame

# Iterations times `Endgame.effort`: about half a minute. A limit in time would not repeat.
MOST_WORK = 450_000_000


def set_up(
    board: Sequence[Card],
    pot: int,
    stack: int,
    ranges: Sequence[str],
    bets: Sequence[float],
    raises: Sequence[float],
    river_bets: Sequence[float] | None,
) -> Endgame:
    board = parse_cards(board, "board")
    return endgame(board, pot, stack, parse_ranges(ranges, board), bets, raises, river_bets)


def solved(game: Endgame, accuracy: float | None) -> SolvedEndgame:
    accuracy = ACCURACY if accuracy is None else accuracy
    solution = game.solve(accuracy, min(MOST_WORK // game.effort, MAX_ITERATIONS))
    weights, often = np.zeros(len(HOLDINGS)), np.zeros((len(HOLDINGS), len(solution.moves)))
    weights[game.holdings] = game.ranges[0]
    often[[index_of(each) for each in solution.strategy]] = list(solution.strategy.values())
    return SolvedEndgame(
        (first := round(solution.ev[0], 3) + 0.0, round(game.pot - first, 3)),
        round(solution.exploitability, 6),
        solution.exploitability <= accuracy,
        solution.iterations,
        [
            Opening(move.type, move.to, round(float(column @ weights), 4), grid(column, weights))
            for move, column in zip(solution.moves, often.T, strict=True)
        ],
        {
            high + low: [round(each, 4) for each in frequencies]
            for (low, high), frequencies in reversed(solution.strategy.items())
        },
    )
