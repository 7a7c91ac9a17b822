"""What it costs to bring your own bot: one strategy, built in, as a function and as a program."""

from time import perf_counter

import holdem
from tests.bench.report import compare, interleaved
from tests.holdem.arena.external.helpers import function, program

HANDS = 4_800
TABLES = {
    "heads-up": ["tight_aggressive"],
    "six players": [
        "tight_aggressive",
        "tight_passive",
        "loose_aggressive",
        *["loose_passive"] * 2,
    ],
}


def hands_a_second(players):
    async def measure():
        started = perf_counter()  # not CPU time, since the bot has a process of its own
        report = holdem.simulate(players, HANDS, seed=1, strict=True)
        return report["hands"] / (perf_counter() - started)

    return measure


async def arena(_):
    kinds = "always_call", function("calls"), program("calls")
    for table, opponents in TABLES.items():
        measures = [hands_a_second([kind, *opponents]) for kind in kinds]
        built_in, as_function, as_program = await interleaved(*measures, rounds=3)
        work = f"against the same strategy built in: {table}"
        compare(f"A Python function, {work}", as_function, built_in, "hands/s", at_least=0.5)
        compare(f"A program, {work}", as_program, built_in, "hands/s", at_least=0.334)
