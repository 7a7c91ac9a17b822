import os
import signal
import socket
import sys
from contextlib import contextmanager
from functools import partial

import pytest

from tests.support.client import Client
from tests.support.concurrency import concurrently, running_all
from tests.support.server import Server, eventually
from tests.support.streams import Stream
from tests.support.watching import complaints, has_ended, long_polls, workers

pytestmark = pytest.mark.long

# The tests themselves may be run under nohup.
IN_A_TERMINAL = "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
AS_ON_WINDOWS = "import sys; sys.modules['gunicorn'] = None"


def terminate(server):
    server.process.terminate()


def press_ctrl_c(server):
    os.killpg(server.process.pid, signal.SIGINT)


def close_the_terminal(server):
    os.killpg(server.process.pid, signal.SIGHUP)


@contextmanager
def half_sent_request(server):
    """One that the server has begun. What is yielded sends the rest, and reads the reply."""
    body = b"name=Ada"
    head = b"POST /v1/players HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 8"
    with socket.create_connection(("127.0.0.1", server.settings["port"]), timeout=60) as client:
        client.sendall(head + b"\r\n\r\n")
        assert client.recv(1000) == b"HTTP/1.1 100 Continue\r\n\r\n"

        def finish():
            client.sendall(body)
            return client.recv(1000)

        yield finish


def server_after(code, url):
    command = [sys.executable, "-c", f"{code}; import api.__main__", "serve"]
    return Server(url, command, heartbeat_seconds=3600)


def assert_stops_gracefully(server, stop):
    ada = Client(server.url).player()
    table = ada.open()
    (poll,) = long_polls(server, ada, table)
    children = workers(server)
    with Stream(ada, f"{table}/stream") as stream, half_sent_request(server) as finish:
        stream.catch_up()
        stop(server)
        assert stream.response.read() == b""  # it would raise if it had been cut off
        assert finish().startswith(b"HTTP/1.1 201")
    assert poll.result().json()["items"] == []
    assert server.process.wait(60) == 0
    assert all(map(has_ended, children))
    assert complaints(server) == []


def assert_all_stop_gracefully(stops):
    with running_all(*stops):
        concurrently(partial(assert_stops_gracefully, *each) for each in stops.items())


def test_sigterm_and_sighup_end_streams_and_let_requests_finish(new_database):
    url = new_database("postgresql")
    stops = (terminate, close_the_terminal)
    assert_all_stop_gracefully({server_after(IN_A_TERMINAL, url): stop for stop in stops})


def test_ctrl_c_is_as_graceful_with_gunicorn_and_without(new_database):
    url = new_database("sqlite")
    starts = (IN_A_TERMINAL, AS_ON_WINDOWS)
    assert_all_stop_gracefully({server_after(code, url): press_ctrl_c for code in starts})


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
