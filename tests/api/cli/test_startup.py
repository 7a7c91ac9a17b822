"""Starting, migrating, and the one line that says why not."""

import shutil
import socket
import sqlite3
import subprocess
from contextlib import closing
from functools import partial

import pytest
from click.testing import CliRunner
from sqlalchemy import text

from api.cli import main
from api.store.database import connect
from api.store.migrate import migrate
from tests.support.concurrency import concurrently
from tests.support.server import HOLDEM, environment
from tests.support.storage import dump, transaction

NOTHING_STORED = "1\n0\n0\n0"  # but the one row of a heartbeat that has never beaten
FROM_THE_FUTURE = "UPDATE alembic_version SET version_num = '9999'"


@pytest.fixture
def closed_port():
    """Bound, so that nothing else can be there, and not listening."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def holdem_migrate(url):
    return CliRunner().invoke(main, ["migrate", "--database", url], catch_exceptions=False)


def refusal(url):
    result = holdem_migrate(url)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


def test_serve_refuses_to_start_in_one_line(tmp_path, closed_port):
    def serve(*flags, **settings):
        return subprocess.run(
            [*HOLDEM, "serve", *flags],
            env=environment(**{"port": 0, **settings}),
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=60,
        )

    away = f"postgresql://ada:s3cret@127.0.0.1:{closed_port}/holdem"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        cases = {
            f"Port {port} on 127.0.0.1 is already in use": partial(serve, f"--port={port}"),
            "HOLDEM_WORKERS must be a whole number": partial(serve, workers="many"),
            "Connection refused": partial(serve, f"--database={away}", database_url="overruled"),
        }
        results = concurrently(cases.values())
    for expected, result in zip(cases, results, strict=True):
        (line,) = result.stderr.splitlines()
        assert (result.returncode, result.stdout) == (1, "")
        assert expected in line
        assert "s3cret" not in line
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("", "can't be read"),
        ("holdem.db", "can't be read"),
        ("postgresql://ada:s3cret/holdem", "can't be read"),
        ("postgresql://ada:s3cret@127.0.0.1:port/holdem", "can't be read"),
        ("postgresql://ada:my@s3cret@127.0.0.1:{port}/holdem", "write %40"),
        ("mysql://ada:s3cret@127.0.0.1:{port}/holdem", "is for mysql"),
        ("sqlite://", "not a plain file's"),
        ("sqlite:///:memory:", "not a plain file's"),
        ("sqlite:///{folder}/no/such/folder.db", "unable to open"),
        ("sqlite:///{folder}", "unable to open"),
        ("postgres://ada:s3cret@127.0.0.1:{port}/holdem", "Connection refused"),
        ("postgres://127.0.0.1:{port}/?password=s3cret&sslpassword=s3cret", "Connection refused"),
        ("postgres://ada:s3cret@127.0.0.1:{port}/holdem?colour=red", "colour"),
        ("postgres://ada:s3cret@two..dots/holdem", "two..dots"),
    ],
)
def test_a_bad_database_url_is_explained_without_its_password(url, expected, closed_port, tmp_path):
    line = refusal(url.format(port=closed_port, folder=tmp_path))
    assert expected in line
    assert "s3cret" not in line


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Never slow-play aces.\n" * 100)
    assert "not a database" in refusal(f"sqlite:///{notes}")
    assert notes.read_text() == "Never slow-play aces.\n" * 100


def test_a_database_from_a_newer_release_is_refused(database_url):
    holdem_migrate(database_url)
    with transaction(database_url) as connection:
        connection.execute(text(FROM_THE_FUTURE))
    assert "from a newer release (schema 9999)" in refusal(database_url)
    with transaction(database_url) as connection:
        assert connection.scalars(text("SELECT * FROM alembic_version")).all() == ["9999"]


@pytest.mark.parametrize("ending", ["stopped", "killed"])
def test_a_sqlite_file_from_a_newer_release_keeps_every_byte(tmp_path, ending):
    holdem_migrate(f"sqlite:///{tmp_path}/stopped.db")
    with closing(sqlite3.connect(tmp_path / "stopped.db", isolation_level=None)) as newer:
        newer.execute(FROM_THE_FUTURE)
        for suffix in ("db", "db-wal"):
            shutil.copy(tmp_path / f"stopped.{suffix}", tmp_path / f"killed.{suffix}")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert "from a newer release" in refusal(f"sqlite:///{tmp_path}/{ending}.db")
    assert {file: file.read_bytes() for file in before} == before


def test_migrate_makes_an_empty_database_ready_and_can_be_run_again(database_url):
    for _ in range(2):
        result = holdem_migrate(database_url)
        assert (result.exit_code, result.output.endswith(" is up to date.\n")) == (0, True)
    assert dump(database_url) == NOTHING_STORED


def test_migrations_that_start_together_take_turns(database_url):
    concurrently(partial(migrate, connect(database_url)) for _ in range(8))
    assert dump(database_url) == NOTHING_STORED


def test_a_hosts_postgres_url_works_with_a_percent_sign_in_it(postgres):
    url = postgres.new_database()
    result = holdem_migrate(url.replace("postgresql://holdem", "postgres://%68oldem:s3cret%40%"))
    assert result.exit_code == 0
    assert "s3cret" not in result.output
    assert dump(url) == NOTHING_STORED


def test_a_sqlite_path_may_have_a_percent_sign_in_it(tmp_path):
    assert holdem_migrate(f"sqlite:///{tmp_path}/100% holdem.db").exit_code == 0
    assert (tmp_path / "100% holdem.db").exists()
