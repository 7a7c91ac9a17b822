"""The postflop solver on one core, against release 0.2.0 and the values of postflop-solver.

Each solve has a process of its own. The exact flops take minutes: `make bench ARGS=flops`.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

import pytest

from holdem import solve
from holdem.solver.warm_up import warm_up
from tests.bench.report import compare, report
from tests.holdem.helpers import recorded_hands
from tests.holdem.solver.recorded import loss
from tests.releases.released import COMMITS, check_out, is_in_history
from tests.support.server import ROOT

PEERS_MEGABYTES = {"flop-3bet": 273, "flop-srp": 821}
OURS = "from holdem import parse_range, solve"
RELEASED = """
from holdem.solver.endgame.solve import solve
from holdem.solver.ranges import parse_range
"""
MEASURE = """
import json, psutil, resource, sys, time
request = json.load(sys.stdin)
request["ranges"] = [parse_range(text) for text in request["ranges"]]
solve(["2c", "7d", "9h", "3s"], 2, 1, [parse_range("AA"), parse_range("KK")], [1], [])
started, before = time.process_time(), psutil.Process().memory_info().rss
solution = solve(**request)
assert solution.exploitability <= 0.005
seconds, peak = time.process_time() - started, resource.getrusage(0).ru_maxrss * 1024
print(json.dumps([seconds, solution.ev[0], (peak - before) / 1e6, peak / 1e6]))
"""


def spots(street):
    try:
        return [each for each in recorded_hands("solutions") if each["name"].startswith(street)]
    except pytest.skip.Exception as why:
        print(f"Skipped the solver's {street}s: {why}", file=sys.stderr)
        return []


def measured(imports, folder, spot):
    """Seconds, the first player's EV, and the megabytes of the solve and of its whole process."""
    command, request = [sys.executable, "-c", imports + MEASURE], json.dumps(spot["request"])
    return json.loads(subprocess.check_output(command, input=request, text=True, cwd=folder))


def report_ev(spot, ev):
    error = 100 * abs(ev - spot["expect"]["ev"]) / spot["request"]["pot"]
    report(f"{spot['name']}: the EV is off the peer's by", error, "% of the pot", at_most=0.5)


def turns(released):
    for spot in spots("turn"):
        seconds, ev, *_ = measured(OURS, ROOT, spot)
        work = f"{spot['name']}, to 0.5% of the pot"
        if released and spot["name"] != "turn-2sizes-raises":  # which it refuses
            before, *_ = measured(RELEASED, released, spot)
            compare(f"{work}, against 0.2.0", seconds, before, "s", at_most=0.166)
        else:
            report(work, seconds, "s")
        report_ev(spot, ev)


def sampled_flops():
    for spot in spots("flop"):
        name, request, expected = spot["name"], spot["request"], spot["expect"]
        started = process_time()
        ev = solve(**request, method="sampled").ev[0]
        report(f"{name}, sampled", process_time() - started, "s")
        report("Its EV is off the peer's by", 100 * abs(ev / expected["ev"] - 1), "%", at_most=2)
        lost = max(
            loss(solve(**request, method="sampled", line=node["line"]), node)
            for node in expected["nodes"]
        )
        report("Its worst decision loses", 100 * lost / request["pot"], "% of the pot", at_most=0.3)


async def solver(_):
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        commit = COMMITS["0.2.0"]
        turns(is_in_history(commit, ROOT) and check_out(commit, ROOT, Path(folder)))
    sampled_flops()


async def flops(_):
    for spot in spots("flop"):
        seconds, ev, megabytes, in_all = measured(OURS, ROOT, spot)
        report(f"{spot['name']}, exact to 0.5% of the pot", seconds, "s")
        report("Its memory", megabytes, "MB")
        report("With Python, NumPy and numba", in_all, "MB", PEERS_MEGABYTES.get(spot["name"]))
        report_ev(spot, ev)
