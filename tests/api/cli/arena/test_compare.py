import json

import pytest
from click.testing import CliRunner

from api.cli.arena.compare import compare

LOPSIDED = "tight_aggressive always_min_raise --structure fixed_limit --seed 1 --workers 1"


def run(arguments):
    return CliRunner().invoke(compare, arguments.split())


def test_it_stops_when_it_knows_and_says_the_same_in_words_and_in_json():
    report = json.loads(run(f"{LOPSIDED} --session-deals 20 --json").stdout)
    low, high = report["interval"]
    assert report["verdict"] == "better"
    assert 0 < low < report["difference"] < high
    assert report["hands"] < 1000
    assert run(f"{LOPSIDED} --session-deals 20").stdout.splitlines() == [
        f"{report['hands']} hands of 10/20 Limit, 100 big blinds deep, seed 1",
        "",
        "Better: tight_aggressive beats always_min_raise.",
        f"Head to head, the difference is {report['difference']:+.1f} bb/100, "
        f"with a 95% interval of {low:+.1f} to {high:+.1f}.",
    ]


def test_too_few_hands_leave_it_undecided():
    result = run("always_call random --against random --against always_pot --hands 20")
    heading, _, verdict, detail = result.stdout.splitlines()
    assert (result.exit_code, heading[:8]) == (0, "18 hands")
    assert verdict == "Undecided: these hands don't tell always_call from random."
    assert detail.startswith("Against random, always_pot, the difference is")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("random", "OLD"),
        ("random nobody", "'nobody' is not one of"),
        ("random random --against random --hands 3", "from 4 to"),
        ("random random" + " --against random" * 10, "9 opponents at most"),
    ],
)
def test_a_bad_option_is_explained_in_one_line(arguments, hint):
    result = run(arguments)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert hint in line
