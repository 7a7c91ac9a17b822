import json
import subprocess
import sys

import pytest

import holdem
from holdem import Move, Refusal
from holdem.arena.entrants import StatelessEntrant
from tests.holdem.arena.external import bots
from tests.holdem.arena.external.helpers import acpc, function, program
from tests.support.server import environment

UNREPEATABLE = ("player", "decision_ms", "slowest_decision_ms")


def scores(player, **options):
    players = [player, "loose_aggressive"]
    report = holdem.simulate(players, 80, seed=3, session_deals=20, **options)
    return [{k: v for k, v in each.items() if k not in UNREPEATABLE} for each in report["players"]]


@pytest.mark.parametrize(
    ("player", "workers"),
    [
        (function("calls"), 1),
        (function("calls"), 2),
        (program("calls"), 2),
        (acpc("c"), 1),
        ("tests.holdem.arena.external.bots:calls", 1),
        (bots.calls, 1),
    ],
)
def test_a_strategy_scores_the_same_however_it_is_seated(player, workers):
    assert scores(player, workers=workers) == scores("always_call")


def test_a_report_is_plain_json(tmp_path):
    report = holdem.simulate(["random"] * 2, 60, blinds=(50, 100), history=tmp_path / "all.phhs")
    assert json.loads(json.dumps(report)) == report
    assert (tmp_path / "all.phhs").read_text().count("min_bet = 100") == 60


@pytest.mark.parametrize(
    ("player", "hint"),
    [
        ("nobody", "'nobody' is not one of tight_aggressive"),
        ("mybot.py", "FILE.py:FUNCTION"),
        ("missing.py:act", "There is no file 'missing.py'."),
        ("missing:act", "Can't load missing: ModuleNotFoundError: No module named 'missing'."),
        (function("missing"), "it has no function 'missing'."),
        ("cmd:", "Give a command"),
        ("cmd:no-such-program", "There is no program 'no-such-program'."),
        (f"cmd:{bots.__file__}", "Make it executable"),
        ("cmd:node 'bot.js", "No closing quotation"),
        ("acpc:true {host}", "Put {port} in"),
        (lambda hand: None, "nor a function at the top level of a file"),
    ],
)
def test_a_player_that_could_never_play_is_refused_at_once(player, hint):
    with pytest.raises(Refusal) as refusal:
        holdem.simulate([player, "random"])
    assert hint in str(refusal.value)


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("def act(hand)\n", r"SyntaxError: expected ':' \(bot.py, line 1\)"),
        ("\nopen('no weights')", r"FileNotFoundError: .* \(bot.py, line 2\)"),
        ("raise SystemExit(7)", "exited with status 7"),
        (
            "import holdem\ndef act(hand): ...\nholdem.simulate([act, 'random'])",
            'only under `if __name__ == "__main__":`',
        ),
    ],
)
def test_a_file_that_does_not_load_is_refused_with_the_cause(tmp_path, source, hint):
    (tmp_path / "bot.py").write_text(source)
    with pytest.raises(Refusal, match=hint):
        holdem.simulate([f"{tmp_path}/bot.py:act", "random"])


@pytest.mark.parametrize(
    "options",
    [
        {"hands": 0},
        {"workers": 0},
        {"stack": 1.5},
        {"blinds": (10, 5)},
        {"blinds": 10},
        {"structure": "stud"},
        {"move_seconds": float("nan")},
        {"session_deals": 0},
    ],
)
def test_bad_terms_are_refused(options):
    with pytest.raises(Refusal):
        holdem.simulate(["random", "random"], **options)


def test_acpc_has_no_pot_limit():
    with pytest.raises(Refusal, match="pot-limit"):
        holdem.simulate([acpc("c"), "random"], structure="pot_limit")


FOLDER = StatelessEntrant("folder", lambda *_: Move("fold"))


def test_head_to_head_the_difference_is_what_new_wins_from_old():
    report = holdem.compare(FOLDER, "always_min_raise", structure="fixed_limit", seed=1)
    assert (report["verdict"], report["difference"], report["hands"]) == ("worse", -75, 800)
    assert report["interval"][0] < -75 < report["interval"][1] < 0
    assert (report["new"]["bb_per_100"], report["old"]["bb_per_100"]) == (-75, 75)


def test_against_others_it_is_the_gap_between_their_rates_on_the_same_deals():
    options = {"structure": "fixed_limit", "seed": 1}
    report = holdem.compare("always_min_raise", FOLDER, [FOLDER], **options)
    alone = holdem.simulate(["always_min_raise", FOLDER], report["hands"] // 2, **options)
    assert report["new"]["bb_per_100"] == alone["players"][0]["bb_per_100"] == 75
    assert (report["verdict"], report["difference"]) == ("better", 75 - 0)
    assert [each["player"] for each in report["against_old"]] == ["folder"]


def test_equal_bots_play_no_more_than_the_most_hands_and_are_undecided():
    report = holdem.compare("random", "random", ["always_all_in", "random"], hands=125)
    assert (report["verdict"], report["difference"], report["hands"]) == ("undecided", 0, 120)


def test_any_number_of_workers_stop_at_the_same_hand():
    options = {"stack": 5, "session_deals": 50, "seed": 1}
    one, two = (holdem.compare("always_pot", "random", workers=n, **options) for n in (1, 2))
    assert one["verdict"] == "better"
    assert (one["hands"], one["interval"]) == (two["hands"], two["interval"])


def test_the_server_loads_none_of_the_arena():
    code = "import sys, api.cli.serve, api.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True)
    assert "holdem.table" in loaded
    assert "holdem.arena" not in loaded
    assert "pettingzoo" not in loaded
