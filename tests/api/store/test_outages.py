"""A database that is frozen, cut off, locked or pooled hangs no request, and costs no turn."""

import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from functools import partial

import pytest
from click.testing import CliRunner

from api.cli import main
from api.store import tables
from api.wall_clock import now
from tests.support.client import Client, check_down, people
from tests.support.concurrency import concurrently, in_background, running_all
from tests.support.needs import postgres_or_skip, program
from tests.support.postgres import free_port
from tests.support.relay import Relay
from tests.support.server import HOLDEM, Server, eventually
from tests.support.storage import transaction
from tests.support.streams import Stream
from tests.support.watching import complaints

pytestmark = pytest.mark.long

# The service, with a third of its database timeout, to save the tests some waiting.
SHORT_TIMEOUT = [
    HOLDEM[0],
    "-c",
    "from gevent import monkey; monkey.patch_all()\n"
    "from api.store import database; database.DB_TIMEOUT_SECONDS = 3\n"
    "from api.cli import main; main()",
    "serve",
]


def is_ready(server):
    return Client(server.url).send("GET", "/readyz").ok


def test_while_postgresql_is_frozen_requests_get_503_and_then_all_recovers():
    with postgres_or_skip() as postgres, Server(postgres.new_database(), SHORT_TIMEOUT) as server:
        ada = Client(server.url).player()
        table = ada.open()
        asks = [("GET", table), ("POST", f"{table}/hands"), ("GET", "/readyz")] * 5
        with postgres.frozen():
            responses = concurrently(partial(ada.send, *ask) for ask in asks)
            assert ada.get("/healthz")
        assert {response.json()["code"] for response in responses} == {"unavailable"}
        eventually(lambda: is_ready(server))
        assert ada.deal(table)["number"] == 1


def test_streams_catch_up_when_connections_are_silently_lost(postgres, shared_server):
    direct = shared_server("postgresql")
    ada = Client(direct.url).player()
    table = ada.open()
    with Relay(postgres) as relay, Server(relay.to(direct.database_url), SHORT_TIMEOUT) as far:
        with Stream(ada.via(far), f"{table}/stream") as stream:
            stream.catch_up()
            for sitting_out, lost in [(True, eventually(lambda: relay.listeners)), (False, None)]:
                relay.lose(lost)
                changed = ada.ok("PATCH", f"{table}/seats/0", {"sitting_out": sitting_out})
                assert len(stream.catch_up(changed["last_event_id"])[0]) == 1
        eventually(lambda: relay.listeners)


@pytest.mark.parametrize(("locked", "waiting"), [(1, 12), (6, 2)])
def test_requests_that_wait_on_locked_tables_leave_connections_for_the_rest(
    new_database, locked, waiting
):
    with Server(new_database("postgresql"), pool_size=4) as server:
        ada = Client(server.url).player()
        free, *stuck = (ada.open() for _ in range(1 + locked))
        with transaction(server.database_url) as connection:
            for table in stuck:
                tables.load(connection, table[-20:], lock="wait")
            sit_out = partial(ada.send, "PATCH", body={"sitting_out": True})
            waiters = [in_background(sit_out, f"{table}/seats/0") for table in stuck * waiting]
            for _ in range(5):
                ada.get(free)
            assert ada.deal(free)["number"] == 1
            assert not any(waiter.done() for waiter in waiters)
        assert all(waiter.result().ok for waiter in waiters)


def test_nobody_loses_their_turn_while_their_table_is_locked(shared_server):
    server = shared_server("postgresql")
    table, (ada, _) = people(Client(server.url), 2, turn_seconds=2)
    hand = ada.deal(table)
    with transaction(server.database_url) as connection:
        tables.load(connection, hand["table_id"], lock="wait")
        eventually(lambda: now() > datetime.fromisoformat(hand["deadline"]) + timedelta(seconds=3))
        released = now()
    (timeout,) = eventually(lambda: [e for e in ada.events(table) if e.get("timed_out")])
    assert datetime.fromisoformat(timeout["at"]) >= released + timedelta(seconds=2)


def test_a_process_is_not_ready_while_another_program_holds_sqlites_lock(shared_server):
    server = shared_server("sqlite")
    with transaction(server.database_url):
        eventually(lambda: not is_ready(server))
    eventually(lambda: is_ready(server))


@contextmanager
def pgbouncer(postgres, url):
    """In transaction mode, with fewer sessions than its clients have connections."""
    port, folder = free_port(), postgres.folder
    (folder / "users").write_text('"holdem" ""')
    (folder / "pgbouncer.ini").write_text(f"""
        [databases]
        * = host=127.0.0.1 port={postgres.port}
        [pgbouncer]
        listen_addr = 127.0.0.1
        listen_port = {port}
        unix_socket_dir =
        auth_type = trust
        auth_file = users
        pool_mode = transaction
        default_pool_size = 3
        server_round_robin = 1
    """)
    command = [program("pgbouncer", "/usr/sbin/pgbouncer"), "--quiet", "pgbouncer.ini"]
    user = "nobody" if os.geteuid() == 0 else None
    with subprocess.Popen(command, cwd=folder, user=user) as process, ExitStack() as running:
        running.callback(process.kill)

        def listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        eventually(listening)
        yield url.replace(f":{postgres.port}/", f":{port}/")


def test_play_and_streams_work_through_pgbouncer_in_transaction_mode(postgres):
    def play(server, other):
        table, players = people(Client(server.url), 2)
        with Stream(players[0].via(other), f"{table}/stream") as stream:
            for _ in range(3):
                hand = check_down(table, players, players[0].deal(table))
            return stream.catch_up(hand["last_event_id"])[1]["hand"]["number"]

    with (
        pgbouncer(postgres, postgres.new_database()) as url,
        running_all(Server(url), Server(url)) as pair,
    ):
        assert concurrently([partial(play, *pair), partial(play, *pair[::-1])] * 2) == [3] * 4
        assert complaints(pair[0]) == complaints(pair[1]) == []


def test_a_backup_through_pgbouncer_is_refused_and_spoils_no_connection(postgres, tmp_path):
    with pgbouncer(postgres, postgres.new_database()) as url, Server(url) as server:
        ada = Client(server.url).player()
        done = CliRunner().invoke(main, ["backup", str(tmp_path / "copy"), "--database", url])
        assert (done.exit_code, "direct URL" in done.stderr) == (1, True)
        assert not list(tmp_path.iterdir())
        assert [ada.get("/v1/me")["name"] for _ in range(10)] == ["Ada"] * 10
