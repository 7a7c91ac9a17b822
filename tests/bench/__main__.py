"""`make bench`, or `make bench ARGS="cpu streams"` for some of it."""

import asyncio
import sys
import tempfile
from itertools import count

from tests.bench import (
    arena,
    bot_turns,
    clocks,
    clubs,
    coach,
    floods,
    front_ends,
    game,
    load,
    preflop,
    report,
    scale,
    solver,
    streams,
    study,
    tournaments,
    watchers,
)
from tests.support.postgres import Postgres, programs

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        game.engine,
        game.bots,
        game.experts,
        game.equity,
        arena.arena,
        solver.solver,
        preflop.preflop,
        solver.flops,
        coach.coach,
        coach.hints,
        load.cpu,
        load.release,
        load.latency,
        load.workers,
        load.slow_commits,
        floods.floods,
        bot_turns.bot_turns,
        streams.streams,
        front_ends.my_streams,
        front_ends.lobby,
        watchers.watchers,
        clocks.clocks,
        tournaments.tournaments,
        clubs.standings,
        scale.scale,
        scale.storage,
        study.reading_files,
        study.reviewing,
        study.beside_imports,
        load.memory,
        load.start,
    )
}


class Databases:
    kinds = ("SQLite", "PostgreSQL")

    def __init__(self, folder, postgres):
        self._folder, self._postgres, self._numbers = folder, postgres, count()

    def new(self, kind):
        if kind == "PostgreSQL":
            return self._postgres.new_database()
        return f"sqlite:///{self._folder}/{next(self._numbers)}.db"


def main(names):
    if unknown := set(names) - BENCHMARKS.keys():
        sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
    if not programs():
        sys.exit("The benchmarks need PostgreSQL's server programs (initdb, pg_ctl).")
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        databases = Databases(folder, postgres)
        report.heading()
        for name in names or BENCHMARKS:
            asyncio.run(BENCHMARKS[name](databases))


if __name__ == "__main__":
    main(sys.argv[1:])
