"""The solver alone: how long it thinks, and how near it gets to equilibrium.

The slow checks of its accuracy are `python -m tests.bench.solver`.
"""

import sys
from functools import partial
from statistics import fmean, quantiles
from time import process_time

import pytest

from holdem.equity.ranges import parse_range
from holdem.solver.endgame.solve import solve
from holdem.solver.push_fold import plan
from tests.bench.report import heading, report
from tests.holdem.kit import cards, position
from tests.holdem.solver.pushes import prizes, push_dealt_out
from tests.holdem.solver.rivers import (
    OPENING_RANGES,
    libratus,
    random_river,
    view_of,
    won_by_odd_sizes,
)

RIVERS = 200
PUSHES = 20


def timed(work, *arguments):
    """The result, and the milliseconds that it took."""
    started = process_time()
    return work(*arguments), (process_time() - started) * 1000


def rivers_in_play():
    def decide(spot):
        solution = spot.solved()
        solution.plan(0)
        return solution

    decide(random_river(0))  # builds the evaluator's tables
    times, errors = [], []
    for seed in range(1000, 1000 + RIVERS):  # the solver was tuned on lower seeds
        solution, time = timed(decide, random_river(seed))
        times.append(time)
        errors.append(100 * solution.exploitability)
    report("A river in play, mean", fmean(times), "ms", at_most=20)
    report("A river in play, 99th percentile", quantiles(times, n=100)[-1], "ms", at_most=300)
    report("Its exploitability, mean", fmean(errors), "% of the pot", at_most=1)
    report("Its exploitability, worst", max(errors), "% of the pot")


def endgames():
    ranges = [parse_range(text) for text in OPENING_RANGES[:2]]
    for street, board, bets in (
        ("river", "Qs Jh 2h 8c 5d", [0.33, 0.75, 1.5]),
        ("turn", "Qs Jh 2h 8c", [0.75]),
    ):
        solution, time = timed(solve, cards(board), 100, 500, ranges, bets, [100])
        report(f"An exact {street}, to {solution.exploitability:.2%} of the pot", time, "ms")


def pushes():
    for seats, worth in ((2, None), (6, None), (10, None), (10, prizes(50, 30, 20))):
        # The stacks differ, so that no answer comes from the cache.
        tables = [
            " ".join(str(80 + hand + 7 * seat) for seat in range(seats)) for hand in range(PUSHES)
        ]
        views = [view_of(position(f"stacks {stacks}*")) for stacks in tables]
        times = [timed(plan, view, worth)[1] for view in views]
        work = f"Push or fold, {seats} seats" + (", with ICM" if worth else "")
        report(work, fmean(times[1:]), "ms", at_most=100)


async def solver(_):
    rivers_in_play()
    endgames()
    pushes()


def recorded_endgames():
    for street, within in (("river", 0.001), ("turn", 0.01)):
        request, ev = libratus(street)
        solution, time = timed(partial(solve, **request, accuracy=within))
        work, unit = f"The Libratus {street}", "% of the pot"
        report(f"{work}, in {solution.iterations} iterations", time, "ms")
        report(f"{work}: exploitability", 100 * solution.exploitability, unit, 100 * within)
        error = 100 * abs(solution.ev[0] - ev) / request["pot"]
        report(f"{work}: an EV of {solution.ev[0]:.2f}, off {ev} by", error, unit, 100 * within)


def accuracy():
    try:
        recorded_endgames()
    except pytest.skip.Exception as why:
        print(f"Skipped the Libratus endgames: {why}", file=sys.stderr)
    for victim, place in enumerate(("first", "second")):
        won = [100 * won_by_odd_sizes(random_river(seed), victim) for seed in range(1000, 1012)]
        report(f"Won by odd sizes from the {place} player, mean", fmean(won), "% of the pot")
        report(f"Won by odd sizes from the {place} player, worst", max(won), "% of the pot")
    for name in ("AA", "KQs", "44", "72o"):
        claimed, won, error = push_dealt_out([80, 8, 40, 120, 60], name, 30_000)
        report(f"A push with {name}: its EV", claimed, "chips")
        report(f"A push with {name}: dealt out, ± {2 * error:.1f}", won, "chips")


if __name__ == "__main__":
    heading()
    accuracy()
