"""The betting before the flop, solved over the 169 starting hands for the spot that is there."""

from holdem.solver.preflop.line import ITERATIONS, Policy, Prizes, Solution, ranges, solve

__all__ = ["ITERATIONS", "Policy", "Prizes", "Solution", "ranges", "solve"]
