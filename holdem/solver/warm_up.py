"""Compiles the solvers, or loads them from the cache, so that no question has to wait for that.

python -m holdem.solver.warm_up
"""

import os
from contextlib import suppress

from holdem import solver
from holdem.equity.ranges import parse_range
from holdem.hand.setup import set_up
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.solver import preflop
from holdem.solver.postflop import Game
from holdem.solver.tree import TreeConfig


def warm_up() -> None:
    preflop.solve(view_hand(set_up(Stakes(), [100, 100]), None))
    config = TreeConfig("turn", 2, (1, 1), {"turn": [[1]]})
    board, ranges = ["2c", "7d", "9h", "3s"], [parse_range("AA"), parse_range("KK")]
    Game(config, board, ranges).solve(1, accuracy=1)
    Game(config, board, ranges, sampled=True).solve(1)
    if "NUMBA_CACHE_DIR" not in os.environ:
        with suppress(OSError):  # the package's folder may be read-only
            solver.COMPILED.touch()


if __name__ == "__main__" and solver.available():
    warm_up()
