"""Pythons, SQLites and systems other than this one."""

import os
import resource
import sqlite3
import subprocess
import sys

import pytest

from api.server.workers import _allow_many_sockets
from api.store.database import OUTAGES, connect
from api.store.migrate import migrate
from tests.api.jobs.bot_turns.helpers import bot_processes, until_asked
from tests.support.client import Client
from tests.support.concurrency import in_background
from tests.support.server import HOLDEM, Server, environment

each_command = pytest.mark.parametrize("command", ["serve", "migrate"])


def holdem_after(code, command):
    return [sys.executable, "-c", f"{code}; import api.__main__", command]


def with_sqlite(*version):
    text = ".".join(map(str, version))
    return f"import sqlite3 as s; s.sqlite_version_info, s.sqlite_version = {version}, '{text}'"


def refusal(code, command, folder, **settings):
    done = subprocess.run(
        holdem_after(code, command),
        env=environment(port=0, **settings),
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=60,
    )
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert not list(folder.iterdir())
    return line


@each_command
def test_sqlite_before_3_35_is_refused_in_one_line(command, tmp_path):
    line = refusal(with_sqlite(3, 34, 1), command, tmp_path)
    assert "has SQLite 3.34.1, and 3.35 or later is needed" in line


@pytest.mark.parametrize(("kind", "version"), [("sqlite", (3, 35, 0)), ("postgresql", (3, 7, 17))])
def test_sqlite_3_35_is_enough_and_postgresql_needs_none(kind, version, new_database, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    migrate(connect(new_database(kind)))


def test_several_workers_on_a_sqlite_with_the_wal_reset_bug_need_no_warning(new_database):
    command = holdem_after(with_sqlite(3, 40, 1), "serve")
    with Server(new_database("sqlite"), command, workers=2) as server:
        Client(server.url).player()
        assert "Warning" not in server.log


def test_the_lock_file_needs_nothing_that_windows_lacks(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "O_NOFOLLOW")
    monkeypatch.delattr(os, "fchown")
    monkeypatch.setattr(sys, "platform", "win32")
    (tmp_path / "holdem.db").touch()
    first, second = (connect(f"sqlite:///{tmp_path}/holdem.db") for _ in range(2))
    with first.write_lock(0), pytest.raises(OUTAGES), second.write_lock(0):
        pass


def test_what_a_cp1252_pipe_cant_carry_is_escaped(tmp_path):
    def run(*words):
        env = environment(database_url=f"sqlite:///{tmp_path}/撲克.db", port=0)
        env["PYTHONIOENCODING"] = "cp1252"
        return subprocess.check_output([*HOLDEM, *words], env=env).decode("cp1252")

    assert r"\u64b2\u514b.db is up to date" in run("migrate")
    run("players", "add", "Zoë Łoś")
    assert run("players", "list").endswith("Zoë \\u0141o\\u015b\n")


def test_others_are_served_during_a_solve_without_gunicorn(new_database, monkeypatch):
    monkeypatch.setenv("GEVENT_FILE", "thread")  # as gevent reads pipes on Windows
    command = holdem_after("import sys; sys.modules['gunicorn'] = None", "serve")
    with Server(new_database("sqlite"), command) as server:
        api, equity = Client(server.url), ("/v1/equities", {"hands": [["As", "Ad"], None]})
        api.post(*equity)
        (child,) = bot_processes(server)
        child.suspend()
        slow = in_background(api.post, *equity)
        until_asked([child])
        assert api.send("GET", "/healthz", timeout=30).ok
        child.resume()
        assert slow.result()


MACOS_INFINITY = 2**63 - 1


@pytest.mark.parametrize(
    ("infinity", "soft", "hard", "most_allowed", "expected"),
    [
        pytest.param(-1, 1024, 524_288, 524_288, 524_288, id="Linux"),
        pytest.param(-1, 1024, 2000, 2000, 2000, id="a low hard limit"),
        pytest.param(-1, -1, -1, 0, -1, id="no limit"),
        pytest.param(MACOS_INFINITY, 256, MACOS_INFINITY, 10_240, 10_240, id="macOS"),
        pytest.param(MACOS_INFINITY, 256, 200_000, 24_576, 10_240, id="macOS with a hard limit"),
        pytest.param(MACOS_INFINITY, 256, MACOS_INFINITY, 5000, 4096, id="macOS set lower"),
        pytest.param(MACOS_INFINITY, 60_000, MACOS_INFINITY, 61_440, 60_000, id="already raised"),
    ],
)
def test_the_open_file_limit_is_raised_to_one_that_the_system_allows(
    infinity, soft, hard, most_allowed, expected, monkeypatch
):
    limits = [(soft, hard)]

    def setrlimit(_, asked):
        if asked[0] > most_allowed:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(asked)

    monkeypatch.setattr(resource, "RLIM_INFINITY", infinity)
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    _allow_many_sockets()
    assert limits[-1] == (expected, hard)
