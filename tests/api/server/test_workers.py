"""One server with two workers: its health, its metrics, and the loss of a worker."""

import os
import signal
from contextlib import contextmanager

from tests.support.client import check_down, people
from tests.support.server import eventually
from tests.support.streams import Stream
from tests.support.watching import complaints, has_ended, metric, workers


def test_a_server_says_that_it_is_alive_and_ready(api):
    assert api.get("/healthz") == api.get("/readyz") == {"status": "ok"}


def test_metrics_add_up_over_the_workers_and_outlast_one_that_is_killed(server, api):
    def counts():
        return [
            metric(server, "holdem_requests_total", route="/v1/tables", status="201"),
            metric(server, "holdem_request_seconds_count", route="/v1/tables", method="POST"),
            metric(server, "holdem_hands_total"),
            metric(server, "holdem_actions_total"),
        ]

    before, streams = counts(), []
    first, second = workers(server)
    for absent in (first, second):
        with suspended(absent):
            table, players = people(api, 2)
            check_down(table, players, players[0].deal(table))
            streams.append(Stream(players[0], f"{table}/stream"))
    with streams[0] as at_second, streams[1]:
        eventually(lambda: metric(server, "holdem_open_streams") == 2)
        first.kill()
        eventually(lambda: first not in workers(server) and len(workers(server)) == 2)
        assert metric(server, "holdem_open_streams") == 1
        assert at_second.catch_up()
    with suspended(second):  # so it is the new worker that answers
        assert [now - then for now, then in zip(counts(), before, strict=True)] == [2, 2, 2, 16]
    assert any(str(first.pid) in line["message"] for line in complaints(server))


def test_no_client_can_make_a_new_series(server, api):
    api.send("BREW", "/a/path/of/its/own")
    text = api.send("GET", "/metrics").text
    assert "BREW" not in text
    assert "its/own" not in text
    assert metric(server, "holdem_requests_total", method="other", route="unknown", status="404")


def test_under_nohup_a_server_outlives_its_terminal(server, ada):
    before = workers(server)
    os.killpg(server.process.pid, signal.SIGHUP)
    table = ada.open()
    ada.get(f"{table}/events", after=ada.get(table)["last_event_id"], wait=0.5)
    assert not any(map(has_ended, before))
    assert ada.get("/readyz") == {"status": "ok"}


@contextmanager
def suspended(worker):
    worker.suspend()
    try:
        yield
    finally:
        worker.resume()
