"""Short stacks before the flop, where the only choice is all-in or fold, solved as it comes."""

from holdem.solver.push_fold.play import Worth, plan

__all__ = ["Worth", "plan"]
