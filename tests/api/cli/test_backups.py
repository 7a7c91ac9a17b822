"""The manual's backup commands, run as they are written."""

import os
import re
import shlex
import subprocess
import sys

from sqlalchemy import make_url

from tests.support.client import Client
from tests.support.postgres import programs
from tests.support.server import ROOT, Server

MANUAL = (ROOT / "docs/operations.md").read_text("utf-8")
# The same library as the sqlite3 program's, for a machine without that.
RUN_SQL = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute(sys.argv[2])"
SQLITE3 = f'hash sqlite3 || sqlite3() {{ {shlex.join([sys.executable, "-c", RUN_SQL])} "$@"; }}'


def command_with(word):
    (line,) = re.findall(f"^.*{word}.*$", MANUAL, re.MULTILINE)
    return line


def run(script, folder, **variables):
    env = {**os.environ, **variables}
    subprocess.run(["bash", "-ec", script], cwd=folder, env=env, umask=0o022, check=True)


def test_a_sqlite_backup_taken_during_play_is_private_and_plays_on(tmp_path):
    with Server(f"sqlite:///{tmp_path}/holdem.db") as server:
        ada = Client(server.url).player()
        table = ada.open()
        run(f"{SQLITE3}\n{command_with('VACUUM INTO')}", tmp_path)
    assert (tmp_path / "backup.db").stat().st_mode & 0o777 == 0o600
    with Server(f"sqlite:///{tmp_path}/backup.db") as restored:
        assert ada.via(restored).deal(table)["number"] == 1


def test_a_postgresql_backup_is_private(postgres, tmp_path):
    url = make_url(postgres.new_database())
    command = re.sub(r" holdem\b(?!\.)", f" {url}", command_with("pg_dump "))
    run(command, tmp_path, PATH=f"{programs()}{os.pathsep}{os.environ['PATH']}")
    assert (tmp_path / "holdem.dump").stat().st_mode & 0o777 == 0o600
