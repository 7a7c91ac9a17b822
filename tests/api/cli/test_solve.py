import json

import pytest
from click.testing import CliRunner

from api.cli import main
from tests.support.contract import check_schema

RIVER = ["--board", "2c 7d 9h 3s Kc", "--pot", "100", "--stack", "100", "--bets", "1"]
RIVER += ["--range", "KhKs 5h4h", "--range", "QQ"]
FLOP = {"board": ["Qs", "7h", "2c"], "pot": 10, "stack": 900, "ranges": ["any"] * 2, "bets": [1]}


def solve(*arguments, **options):
    return CliRunner().invoke(main, ["solve", *arguments], catch_exceptions=False, **options)


def test_json_is_the_reply_of_the_route_and_the_memory_is_said_beside_it():
    result = solve(*RIVER, "--lock", "bet 100", "call", "QQ", "--line", "bet", "--json")
    solution = json.loads(result.stdout)
    check_schema("Solution", solution)
    assert (solution["line"], solution["strategy"]["QsQh"]) == (["bet 100"], [0, 1])
    assert result.stderr == "The tree needs under 1 MB of memory.\n"


def test_a_bet_is_three_quarters_of_the_pot_by_default():
    spot = [word for word in RIVER if word not in ("--bets", "1")]
    assert [each["to"] for each in json.loads(solve(*spot, "--json").stdout)["actions"]] == [
        None,
        75,
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_options_override_a_file(encoding, tmp_path):
    (file := tmp_path / "spot.json").write_text(json.dumps(FLOP | {"raises": None}), encoding)
    drawn = solve(str(file), "--board", "Qs7h2c3d4d", "--threads", "2").stdout
    assert drawn.startswith("Qs 7h 2c 3d 4d, pot 10. The first player is to act.\n")


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (["-", "--max-memory", "100"], json.dumps(FLOP), "MB of memory, and may have 100 MB"),
        (["-"], "{", "not JSON"),
        (["-"], json.dumps(FLOP | {"pott": 1}), "pott"),
        ([*RIVER, "--pot", "1.5"], "", "pot: Give a whole number"),
        ([*RIVER, "--line", "check, bet 50"], "", "Its actions are: check, bet 100."),
        ([], "", "board: This field is required."),
    ],
)
def test_a_refusal_is_one_line_that_names_the_cause(arguments, given, cause):
    result = solve(*arguments, input=given)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
