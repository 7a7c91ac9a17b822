import json

import pytest
from click.testing import CliRunner

from api.cli.arena.simulate import simulate
from holdem.arena.match import Match
from tests.holdem.arena.external.helpers import function
from tests.holdem.arena.totals import combined


def run(arguments):
    return CliRunner().invoke(simulate, arguments.split())


def test_several_processes_report_what_one_would():
    report = json.loads(run("random always_pot --hands 900 --seed 4 --workers 2 --json").stdout)
    match = Match(("random", "always_pot"), 900, seed=4)
    score, _ = combined(session.run() for session in match.sessions)
    assert (report["hands"], report["seed"]) == (900, 4)
    first = report["players"][0]
    assert 0 < first.pop("decision_ms") <= first.pop("slowest_decision_ms")
    assert first.pop("decisions") > 450
    assert first == {
        "player": "random",
        "vpip": score.tally.vpip,
        "pfr": score.tally.pfr,
        "aggression_factor": score.tally.aggression_factor,
        "bb_per_100": score.win_rate,
        "interval": list(score.interval),
        "adjusted_bb_per_100": score.adjusted_win_rate,
        "adjusted_interval": list(score.adjusted_interval),
        "faults": {"late": 0, "crashed": 0, "illegal": 0},
        "first_fault": None,
    }


def test_the_table_has_a_row_for_each_player():
    result = run("always_call always_call --hands 60 --structure fixed_limit --stack 20 --seed 1")
    assert result.stdout.splitlines() == [
        "60 hands of 10/20 Limit, 20 big blinds deep, seed 1",
        "",
        "Player       VPIP   PFR   AF  bb/100  95% interval  Adjusted  95% interval",
        "always_call  50.0%  0.0%   -    +0.0  +0.0 to +0.0      +0.0  +0.0 to +0.0",
        "always_call  50.0%  0.0%   -    +0.0  +0.0 to +0.0      +0.0  +0.0 to +0.0",
    ]


def test_a_drawn_seed_is_printed_and_repeats_the_match():
    first = run("--hands 6").stdout
    seed = first.splitlines()[0].split()[-1]
    assert run(f"--hands 6 --seed {seed}").stdout == first
    assert first.count("too few hands") == 2 * 6


def test_a_seed_gives_what_it_always_gave():
    arguments = "random always_pot always_call --hands 30 --seed 2 --json"
    rates = [each["bb_per_100"] for each in json.loads(run(arguments).stdout)["players"]]
    assert rates == [537.6666666666666, -5.0, -532.6666666666666]


def test_faults_are_counted_and_the_first_is_quoted():
    result = run(f"{function('raises')} always_call --hands 4")
    assert result.stdout.splitlines()[-2].endswith("bots.py:raises: 2 crashed. The first:")
    assert result.stdout.splitlines()[-1].startswith("  hand 3, crashed: It raised ZeroDivision")
    assert "Time for a decision: " in result.stderr


def test_strict_ends_in_one_line_on_any_number_of_workers():
    result = run(f"{function('exits')} always_call --strict --workers 2")
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert line.endswith("bots.py:exits, hand 3, crashed: It exited with status 3.")


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("random", "2 to 10 players"),
        ("random nobody", "'nobody' is not one of tight_aggressive"),
        ("--hands 0", "--hands"),
        ("--stack deep", "--stack"),
        ("--structure stud", "no_limit"),
        ("--workers 0", "--workers"),
        ("--fast", "--fast"),
        ("--blinds 10", "SMALL/BIG"),
        ("--blinds 10/5", "small blind"),
        ("--move-seconds 0", "--move-seconds"),
        ("--plot wins.png", "wins.svg"),
        ("--plot /no/such/folder/wins.svg", "No such file"),
        ("--history /no/such/folder/hands.phhs", "No such file"),
        ("random missing.py:act", "no file 'missing.py'"),
    ],
)
def test_a_bad_option_is_explained_in_one_line(arguments, hint):
    result = run(arguments)
    (line,) = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (2, "")
    assert hint in line
