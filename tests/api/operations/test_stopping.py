import os
import signal
import sys

import pytest

from tests.support.client import Client
from tests.support.server import HOLDEM, Server, eventually
from tests.support.streams import Stream
from tests.support.watching import complaints, has_ended, long_polls, workers

AS_ON_WINDOWS = "import sys; sys.modules['gunicorn'] = None; import api.__main__"


def terminate(server):
    server.process.terminate()


def press_ctrl_c(server):
    os.killpg(server.process.pid, signal.SIGINT)


def close_the_terminal(server):
    os.killpg(server.process.pid, signal.SIGHUP)


@pytest.mark.parametrize(
    ("kind", "command", "stop"),
    [
        ("postgresql", HOLDEM, terminate),
        ("sqlite", HOLDEM, press_ctrl_c),
        ("sqlite", HOLDEM, close_the_terminal),
        pytest.param("sqlite", [sys.executable, "-c", AS_ON_WINDOWS], press_ctrl_c, id="windows"),
    ],
)
def test_a_stop_ends_streams_and_answers_long_polls(new_database, kind, command, stop):
    with Server(new_database(kind), [*command, "serve"], heartbeat_seconds=3600) as server:
        ada = Client(server.url).player()
        table = ada.open()
        (poll,) = long_polls(server, ada, table)
        children = workers(server)
        with Stream(ada, f"{table}/stream") as stream:
            stream.catch_up()
            stop(server)
            assert stream.response.read() == b""  # it would raise if it had been cut off
        assert poll.result().json()["items"] == []
        assert server.process.wait(60) == 0
        assert all(map(has_ended, children))
        assert complaints(server) == []


def test_a_worker_whose_master_is_killed_finishes_its_request_and_frees_the_port(new_database):
    with Server(new_database("sqlite")) as server:
        (worker,) = workers(server)
        ada = Client(server.url).player()
        table = ada.open()
        (poll,) = long_polls(server, ada, table)
        server.process.kill()
        server.process.wait()
        server.start()
        assert poll.result().status_code == 200
        assert ada.deal(table)["number"] == 1
        eventually(lambda: has_ended(worker))
