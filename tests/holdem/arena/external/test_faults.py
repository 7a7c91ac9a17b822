"""Functions and programs that go wrong."""

import fcntl

import pytest

import holdem
from holdem.arena.faults import Fault
from tests.holdem.arena.external.helpers import PYTHON, function, hands_in, notes_in, program

NO_FAULTS = {"late": 0, "crashed": 0, "illegal": 0}
SLOW_LOADER = """
import json, sys, time
time.sleep(1.2)
from neighbour import folds

if __name__ == "__main__":
    for hand in map(json.loads, sys.stdin):
        if hand["legal_actions"]:
            print(json.dumps(folds(hand)), flush=True)
"""


def first(player, hands=6, **options):
    return holdem.simulate([player, "always_call"], hands, seed=1, **options)["players"][0]


@pytest.mark.parametrize(
    ("player", "kind", "quote"),
    [
        (function("exits"), "crashed", "It exited with status 3."),
        (function("is_killed"), "crashed", "killed by signal 9"),
        (function("raises"), "crashed", "ZeroDivisionError: integer division or modulo by zero"),
        (function("says_hello"), "illegal", 'It answered "hello". An action has a `type`'),
        (function("says_nothing"), "illegal", "It answered {}."),
        (function("gives_an_object"), "illegal", "<object object"),
        (function("gives_an_amount"), "illegal", "no fields but"),
        (program("exits"), "crashed", "It exited with status 3."),
        (program("floods"), "illegal", "a line with no end: xxx"),
        (program("says_hello"), "illegal", 'It wrote `"hello"`, which is no action.'),
        (program("bets_a_chip"), "illegal", "You can't raise to 1."),
    ],
)
def test_a_fault_is_a_check_or_a_fold_and_then_the_bot_plays_on(player, kind, quote):
    score = first(player)
    assert score["faults"] == {**NO_FAULTS, kind: 2}
    assert score["first_fault"].startswith(f"hand 3, {kind}: ")
    assert quote in score["first_fault"]
    assert score["decisions"] == 5 * 4 + 1  # it called five hands down, and folded one small blind


@pytest.mark.parametrize("kind", [function, program])
def test_a_bot_that_hangs_is_late(kind):
    score = first(kind("hangs"), move_seconds=0.5)
    assert score["faults"]["late"] >= 2  # a busy machine may make it late elsewhere too
    assert score["slowest_decision_ms"] >= 500


def test_a_program_that_never_reads_is_late_at_every_turn():
    score = first("cmd:sleep 600", hands=4, move_seconds=0.02, start_seconds=0.05)
    assert score["faults"] == {**NO_FAULTS, "late": score["decisions"]}


@pytest.mark.parametrize("player", ["{file}:folds", f"cmd:{PYTHON[0]} {{file}}"])
@pytest.mark.long
def test_loading_does_not_count_as_thinking(player, tmp_path, monkeypatch):
    # As on macOS, where the writing end of a pipe says that nothing is unread.
    monkeypatch.setattr(fcntl, "ioctl", lambda *_: bytes(4))
    (file := tmp_path / "slow.py").write_text(SLOW_LOADER)
    (tmp_path / "neighbour.py").write_text("folds = lambda hand: {'type': 'fold'}")
    options = {"move_seconds": 1, "start_seconds": 60}
    assert first(player.format(file=file), hands=1, **options)["faults"] == NO_FAULTS


def test_a_bot_that_has_loaded_gets_no_more_time_for_its_first_decision():
    score = first(
        "cmd:sh -c 'read hand; sleep 600'", hands=1, move_seconds=0.1, start_seconds=86_400
    )
    assert score["faults"] == {**NO_FAULTS, "late": score["decisions"]}


@pytest.mark.parametrize("command", ["true", "yes", """yes '{"type": "fold"}'""", "cat /dev/zero"])
@pytest.mark.long
def test_a_program_that_is_no_bot_at_all_never_stops_the_match(command):
    assert sum(first(f"cmd:{command}")["faults"].values()) >= 3


def test_an_answer_to_a_complete_hand_is_a_fault_of_a_program_but_not_of_a_function():
    assert first(function("answers_complete_hands"))["faults"] == NO_FAULTS
    assert first(program("answers_complete_hands"), hands=40)["faults"]["illegal"]


def test_an_exception_over_a_complete_hand_costs_no_turn_and_is_printed_once_a_copy(capfd):
    score = first(function("forgets_complete_hands"))
    assert (score["faults"]["crashed"], score["bb_per_100"]) == (6, 0)
    assert score["first_fault"].startswith("hand 1, crashed: Shown a complete hand")
    assert capfd.readouterr().err.count("IndexError") == 2


def test_what_a_function_prints_reaches_standard_error(capfd):
    assert first(function("prints"), hands=2)["faults"] == NO_FAULTS
    assert capfd.readouterr() == ("", "thinking\n" * 10)


def test_strict_stops_at_the_first_fault():
    with pytest.raises(Fault, match=r"bots.py:exits, hand 3, crashed: It exited with status 3\."):
        first(function("exits"), strict=True)


def test_no_shell_reads_a_command(tmp_path, capfd):
    script = "import sys; print(sys.argv[1:], file=sys.stderr)"
    first(f"cmd:{PYTHON[0]} -Sc '{script}' $HOME ; touch {tmp_path}/ran *", hands=1)
    assert f"['$HOME', ';', 'touch', '{tmp_path}/ran', '*']" in capfd.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", [function, program])
def test_no_copy_of_a_bot_sees_a_deal_twice_or_is_told_the_seed(kind, notes):
    players = [kind("keeps_notes"), "always_call", "always_call"]
    holdem.simulate(players, 3 * 6, seed=918273645, session_deals=3)
    boards = [
        [tuple(hand["board"]) for hand in hands if hand["status"] == "complete"]
        for hands in hands_in(notes)
    ]
    assert [len(set(seen)) for seen in boards] == [len(seen) for seen in boards] == [3] * 6
    assert len({board for seen in boards for board in seen}) == 6
    assert "918273645" not in str(notes_in(notes))


def test_a_bot_that_would_cheat_with_its_memory_never_gets_the_chance():
    # One shove, on either playing of any deal, would be called and would end the tie.
    assert first(function("cheats"), hands=60)["interval"] == [0, 0]
