"""The preflop solver: how long it thinks, and how its answers compare with known ones.

The slow checks of its accuracy are `python -m tests.bench.preflop`.
"""

from random import Random
from statistics import fmean, quantiles
from time import process_time

from holdem.hand.view import view_hand
from holdem.solver import preflop as solver
from holdem.solver.preflop import line
from tests.bench.report import heading, report
from tests.holdem.solver.charts import any_turns, first_in, prizes, push_dealt_out, solved, width

HANDS = 40


def uncached(view, for_prizes):
    """In milliseconds, with the reading of every action before it."""
    line._solved.cache_clear()
    stacks = [seat.starting_stack for seat in view.seats]
    started = process_time()
    solver.solve(view, prizes=prizes(stacks, 50, 30, 20) if for_prizes else None)
    return (process_time() - started) * 1000


async def preflop(_):
    solved("stacks 100* 100")  # loads the kernel
    random = Random(1000)
    views = [view_hand(hand, None) for _ in range(HANDS) for hand in any_turns(random)]
    for name, for_prizes in (("chips", False), ("prizes", True)):
        times = [uncached(view, for_prizes) for view in views[for_prizes::2]]
        work = f"Before the flop at any table, for {name}"
        report(f"{work}: mean", fmean(times), "ms")
        report(f"{work}: 99th percentile", quantiles(times, n=100)[-1], "ms", at_most=1000)


def accuracy():
    for behind in (5, 4, 3, 2):
        report(f"Hands opened with {behind} players behind", 100 * width(first_in(6, behind)), "%")
    for name in ("AA", "KQs", "44", "72o"):
        claimed, won, error = push_dealt_out([80, 8, 40, 120, 60], name, 30_000)
        report(f"A push with {name}: its EV", claimed, "chips")
        report(f"A push with {name}: dealt out, ± {2 * error:.1f}", won, "chips")


if __name__ == "__main__":
    heading()
    accuracy()
