"""The one place where `holdem` reads a clock: to time a bot, and to stop waiting for it.

No rule of the game, and no score of a bot that answers in time, depends on it.
"""

from time import perf_counter


def now() -> float:
    """In seconds, from no particular moment."""
    return perf_counter()
