"""The command as a real process: on a terminal, and interrupted."""

import os
import pty
import signal
import subprocess
from contextlib import suppress

import psutil
import pytest

import holdem
from tests.holdem.arena.external.helpers import function, notes_in, program
from tests.support.server import HOLDEM, environment, eventually


def is_alive(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize(
    ("kind", "workers", "number", "status"),
    [
        (function, 1, signal.SIGINT, 1),
        (program, 2, signal.SIGINT, 1),
        (program, 1, signal.SIGKILL, -signal.SIGKILL),
        (function, 2, signal.SIGKILL, -signal.SIGKILL),
        (program, 1, signal.SIGTERM, 128 + signal.SIGTERM),
    ],
)
@pytest.mark.long
def test_no_process_outlives_the_command(tmp_path, kind, workers, number, status):
    options = ["--workers", str(workers), "--move-seconds", "600"]
    with subprocess.Popen(
        [*HOLDEM, "simulate", kind("has_a_child_and_hangs"), "always_call", *options],
        env={**environment(), "BOT_NOTES": str(tmp_path)},
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # `&` would ignore it
    ) as command:
        try:
            eventually(lambda: sum(map(len, notes_in(tmp_path).values())) == workers)
            family = [each.pid for each in psutil.Process(command.pid).children(recursive=True)]
        finally:
            # A terminal's Ctrl-C goes to the whole group.
            (os.killpg if number == signal.SIGINT else os.kill)(command.pid, number)
        assert command.wait() == status
        if number != signal.SIGKILL:
            assert not any(map(is_alive, notes_in(tmp_path)))
        assert len(family) >= 3 * workers
        eventually(lambda: not any(map(is_alive, family)))
        assert b"Traceback" not in command.stderr.read()


@pytest.mark.parametrize("kind", [function, program])
def test_a_match_that_ends_well_leaves_nothing_either(tmp_path, monkeypatch, kind):
    monkeypatch.setenv("BOT_NOTES", str(tmp_path))
    before = set(psutil.Process().children())
    holdem.simulate([kind("has_a_child"), "always_all_in"], hands=4, session_deals=1)
    assert set(psutil.Process().children()) == before
    sleepers = [int(pid) for pids in notes_in(tmp_path).values() for pid in pids]
    assert sleepers
    eventually(lambda: not any(map(is_alive, sleepers)))


def test_a_terminal_is_shown_the_running_estimate():
    screen, terminal = pty.openpty()
    arguments = "simulate always_pot random --hands 120 --session-deals 30 --workers 1 --seed 1"
    run = subprocess.run(
        [*HOLDEM, *arguments.split()], env=environment(), stdout=subprocess.PIPE, stderr=terminal
    )
    lines = [line.strip() for line in os.read(screen, 10**6).decode().split("\r")]
    os.close(screen)
    os.close(terminal)
    *_, rate, low, _, high = run.stdout.decode().splitlines()[3].split()
    assert any(" 50%" in line and "bb/100" in line for line in lines)
    assert any(f"100%  {rate} bb/100 ({low} to {high})" in line for line in lines)
