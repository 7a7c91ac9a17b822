"""From the first release, with 100,000 hands stored: `python -m tests.bench.upgrade`.

The release's own code plays the hands, on SQLite, and serves them from both databases.
Today's server has to say the same.
"""

import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import click
import requests

from tests.bench.report import heading, report
from tests.releases.keep import like
from tests.releases.released import COMMITS, check_out
from tests.releases.test_releases import copy_to_postgresql
from tests.support.client import Client
from tests.support.postgres import Postgres
from tests.support.server import ROOT, Server, environment, eventually

TABLES, HANDS_EACH = 20, 5_000

FILL = """
import sys
from api.store.database import connect
from tests.support.games import play_hands

url, host_id, tables, hands = sys.argv[1:]
for _ in range(int(tables)):
    print(play_hands(connect(url), int(hands), host_id=host_id))
"""


def fill(release, url, host_id, hands):
    """The paths of the tables."""
    command = [sys.executable, "-c", FILL, url, host_id, str(TABLES), str(hands)]
    environ = environment() | {"PYTHONPATH": str(release)}
    ids = subprocess.check_output(command, cwd=release, env=environ, text=True).split()
    return [f"/v1/tables/{each}" for each in ids]


def replies(server, token, tables, hands):
    """Each table, its statistics and one hand in a hundred. No contract fits both releases."""
    parts = ["", "/stats?limit=6", *(f"/hands/{number}" for number in range(hands, 0, -100))]
    with requests.Session() as session:
        session.headers["Authorization"] = f"Bearer {token}"
        found = [session.get(server.url + table + part) for table in tables for part in parts]
    assert all(each.ok for each in found)
    return [each.json() for each in found]


def served_by(release, url):
    return Server(url, ["env", f"PYTHONPATH={release}", sys.executable, "-m", "api", "serve"])


def upgrade(kind, url, release, ada, tables, hands):
    with served_by(release, url) as old:
        before = replies(old, ada["token"], tables, hands)

    started = time.perf_counter()
    with Server(url) as new:
        report(f"To the first reply: {kind}", time.perf_counter() - started, "s")
        host = Client(new.url, ada["token"])
        counted = eventually(lambda: (got := host.get("/v1/me/stats"))["up_to_date"] and got, 3600)
        report(f"Until every hand is counted: {kind}", time.perf_counter() - started, "s")
        stats = [each for table in tables for each in host.pages(f"{table}/stats")]
        net = sum(each["net"] for each in stats if each["player_id"] == ada["id"])
        assert (counted["hands"], counted["net"]) == (TABLES * hands, net)
        assert like(before, replies(new, ada["token"], tables, hands)) == before
        for table in tables:
            host.send("POST", f"{table}/seats/0/rebuys")
            assert host.deal(table)["number"] == hands + 1


@click.command()
@click.option("--hands", default=HANDS_EACH, help=f"At each of {TABLES} tables.")
def main(hands):
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        release = check_out(COMMITS["0.1.0"], ROOT, Path(folder) / "release")
        urls = {"SQLite": f"sqlite:///{folder}/holdem.db", "PostgreSQL": postgres.new_database()}
        with served_by(release, urls["SQLite"]) as old:
            ada = requests.post(f"{old.url}/v1/players", json={"name": "Ada"}, timeout=60).json()
        tables = fill(release, urls["SQLite"], ada["id"], hands)
        with closing(sqlite3.connect(f"{folder}/holdem.db")) as filled:
            copy_to_postgresql(filled, urls["PostgreSQL"])
        heading()
        for kind, url in urls.items():
            upgrade(kind, url, release, ada, tables, hands)


if __name__ == "__main__":
    main()
