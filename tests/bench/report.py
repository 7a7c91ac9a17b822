"""Interleaved rounds, and the rows that they come to."""

from statistics import median

import psutil

ROUNDS = 7


async def interleaved(*measures, rounds=ROUNDS):
    """The median of each measure. They take turns, so a slow minute falls on them all alike."""
    results = [[await measure() for measure in measures] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*results[1:], strict=True)]  # the first warms up


def heading():
    print("| Work | Measured | Baseline | Ratio | Target |\n|---|---|---|---|---|")


def compare(work, ours, baseline, unit, at_most=None, at_least=None):
    ratio = ours / baseline
    target = _target(ratio, at_most, at_least)
    cells = [work, f"{_figure(ours)} {unit}", f"{_figure(baseline)} {unit}", f"{ratio:.2f}", target]
    print(f"| {' | '.join(cells)} |", flush=True)


def report(work, value, unit, at_most=None):
    print(f"| {work} | {_figure(value)} {unit} | | | {_target(value, at_most, None)} |", flush=True)


def _figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _target(value, at_most, at_least):
    if at_most is not None:
        return f"≤ {at_most}" + ("" if value <= at_most else ", MISSED")
    if at_least is not None:
        return f"≥ {at_least}" + ("" if value >= at_least else ", MISSED")
    return ""


def worker_of(process):
    (worker,) = psutil.Process(process.pid).children()
    return worker


def cpu_seconds(process):
    times = process.cpu_times()
    return times.user + times.system


def megabytes(process):
    return process.memory_info().rss / 1e6
