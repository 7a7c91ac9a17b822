import json

import pytest
from click.testing import CliRunner

from api.cli.simulate import simulate
from holdem.simulation.match import Match
from holdem.simulation.score import combined


def run(arguments):
    return CliRunner().invoke(simulate, arguments.split())


def test_several_processes_report_what_one_would():
    report = json.loads(run("random always_pot --hands 900 --seed 4 --workers 2 --json").stdout)
    match = Match(("random", "always_pot"), 900, seed=4)
    score, _ = combined(session.run() for session in match.sessions)
    assert (report["hands"], report["seed"]) == (900, 4)
    assert report["players"][0] == {
        "player": "random",
        "vpip": score.tally.vpip,
        "pfr": score.tally.pfr,
        "aggression_factor": score.tally.aggression_factor,
        "bb_per_100": score.win_rate,
        "interval": list(score.interval),
    }


def test_the_table_has_a_row_for_each_player():
    result = run("always_call always_call --hands 60 --structure fixed_limit --stack 20 --seed 1")
    assert result.stdout.splitlines() == [
        "60 hands of 10/20 Limit, 20 big blinds deep, seed 1",
        "",
        "Player              VPIP    PFR     AF    bb/100  95% interval",
        "always_call        50.0%   0.0%      -      +0.0  +0.0 to +0.0",
        "always_call        50.0%   0.0%      -      +0.0  +0.0 to +0.0",
    ]


def test_a_drawn_seed_is_printed_and_repeats_the_match():
    first = run("--hands 6").stdout
    seed = first.splitlines()[0].split()[-1]
    assert run(f"--hands 6 --seed {seed}").stdout == first
    assert first.count("too few hands") == 6


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("random", "2 to 10 players"),
        ("random shark", "'shark' is not one of tight_aggressive"),
        ("--hands 0", "--hands"),
        ("--stack deep", "--stack"),
        ("--structure stud", "no_limit"),
        ("--workers 0", "--workers"),
        ("--fast", "--fast"),
    ],
)
def test_a_bad_option_is_explained_in_one_line(arguments, hint):
    result = run(arguments)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert hint in line
