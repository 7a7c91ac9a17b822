"""Pythons, SQLites and systems other than this one."""

import resource
import sqlite3
import subprocess
import sys

import pytest

from api.server.workers import _allow_many_sockets
from api.store.database import connect
from api.store.migrate import migrate
from api.store.sqlite_versions import corruption_warning
from tests.support.client import Client
from tests.support.server import Server, environment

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


@pytest.mark.parametrize(
    ("version", "has_the_bug"),
    [
        *[(each, True) for each in ["3.35.0", "3.44.5", "3.45.0", "3.50.6", "3.51.0", "3.51.2"]],
        *[(each, False) for each in ["3.44.6", "3.44.7", "3.50.7", "3.51.3", "3.53.0"]],
    ],
)
def test_several_workers_are_warned_only_of_a_sqlite_with_the_wal_reset_bug(
    version, has_the_bug, tmp_path, monkeypatch
):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", tuple(map(int, version.split("."))))
    database = connect(f"sqlite:///{tmp_path}/holdem.db")
    assert bool(corruption_warning(database, workers=2)) == has_the_bug
    assert corruption_warning(database, workers=1) is None
    assert corruption_warning(connect("postgresql:///holdem"), workers=2) is None


def test_a_server_warns_when_it_is_not_the_only_writer_and_not_after_a_crash(new_database):
    url, command = new_database("sqlite"), holdem_after(with_sqlite(3, 40, 1), "serve")
    warning = "Warning: SQLite 3.40.1 can, rarely, corrupt"
    with Server(url, command) as first:
        Client(first.url).player()
        with Server(url, command) as second:
            assert second.log.count(warning) == 1
        first.kill()
        first.start()
        assert "Warning" not in first.log
    with Server(new_database("sqlite"), command, workers=2) as two_workers:
        assert two_workers.log.count(warning) == 1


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
