"""A long fuzz of the parsers: `python -m tests.fuzz --help`."""

import faulthandler
import tempfile
import time
from collections import Counter

import click

from tests.fuzz.run import application, trials

HANG_SECONDS = 60  # for a hundred inputs


@click.command()
@click.option("--inputs", default=1_000_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--first", default=0, help="The number of the first input, to try one again.")
@click.option("--database", help="The URL of a database to fill with rubbish. By default, SQLite.")
def fuzz(inputs, seed, first, database):
    """Fails on any 5xx or misreading. A hang ends it with a traceback."""
    kinds, statuses, faults, slowest = Counter(), Counter(), 0, (0.0, 0)
    with (
        tempfile.TemporaryDirectory() as folder,
        application(database or f"sqlite:///{folder}/holdem.db") as app,
    ):
        began = last = time.perf_counter()
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        for trial in trials(app, seed, inputs, first):
            slowest = max(slowest, (time.perf_counter() - last, trial.number))
            kinds[trial.kind] += 1
            statuses[trial.status] += 1
            if trial.fault:
                faults += 1
                click.echo(f"Input {trial.number}: {trial.fault}\n  {trial.case!a:.2000}")
            if trial.number % 100 == 0:
                faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            last = time.perf_counter()
        faulthandler.cancel_dump_traceback_later()
    click.echo(f"{inputs:,} inputs in {last - began:,.0f} s, with {faults} faults.")
    click.echo(f"The slowest, number {slowest[1]}, took {slowest[0]:.2f} s.")
    for counts in (kinds, statuses):
        click.echo("; ".join(f"{name}: {count:,}" for name, count in sorted(counts.items())))
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    fuzz()
