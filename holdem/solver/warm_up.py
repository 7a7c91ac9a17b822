"""Compiles the solvers, or loads them from the cache, so that no question has to wait for that.

python -m holdem.solver.warm_up
"""

from holdem import solver
from holdem.equity.ranges import parse_range
from holdem.solver.postflop import Game
from holdem.solver.tree import TreeConfig


def warm_up() -> None:
    """Without numba there is nothing to do."""
    if not solver.available():
        return
    config = TreeConfig("turn", 2, (1, 1), {"turn": [[1]]})
    board, ranges = ["2c", "7d", "9h", "3s"], [parse_range("AA"), parse_range("KK")]
    Game(config, board, ranges).solve(1, accuracy=1)
    Game(config, board, ranges, sampled=True).solve(1)


if __name__ == "__main__":
    warm_up()
