"""Forwarded addresses are from the ranges kept for documentation, and only ever in headers."""

import socket
from contextlib import ExitStack
from dataclasses import replace
from http.client import HTTPConnection
from itertools import count

import pytest

from api.app import create_app
from api.errors import RateLimited
from api.http import limits
from api.play.unit_of_work import UnitOfWork
from api.settings import Rate, Settings
from api.store.database import Locked
from tests.support.client import Client
from tests.support.server import eventually
from tests.support.streams import Stream

_hosts = count(1)


class Remote(Client):
    """A caller whose requests come through a proxy."""

    def __init__(self, server, address=None):
        super().__init__(server.url)
        self.forwarded = {"X-Forwarded-For": address or f"192.0.2.{next(_hosts)}"}

    def send(self, method, path, body=None, headers=None, **options):
        return super().send(method, path, body, self.forwarded | (headers or {}), **options)

    def sign_up(self):
        self.token = self.post("/v1/players", {"name": "Ada"})["token"]
        return self


def served(caller, times, path="/v1/tables"):
    return sum(caller.send("GET", path).status_code != 429 for _ in range(times))


def test_each_address_has_its_own_tighter_limit_without_a_token(strict):
    assert [served(Remote(strict), 12) for _ in range(2)] == [10, 10]


def test_each_player_has_their_own_limit_whatever_their_address(strict):
    ada, bob = (Remote(strict, "198.51.100.1").sign_up() for _ in range(2))
    assert served(ada, 15) == 15
    ada.forwarded = Remote(strict).forwarded
    assert (served(ada, 7), served(bob, 1)) == (5, 1)


def test_a_refusal_says_when_to_come_back_and_a_browser_can_read_it(strict):
    caller = Remote(strict)
    served(caller, 10)
    response = caller.send("GET", "/v1/tables", headers={"Origin": "http://localhost:5173"})
    assert response.json()["code"] == "rate_limited"
    assert 0 < int(response.headers["Retry-After"]) <= 86_400
    assert response.headers["Access-Control-Allow-Origin"] == "http://localhost:5173"
    assert [served(caller, 1, path) for path in ("/healthz", "/readyz", "/metrics")] == [1, 1, 1]


def test_wrong_tokens_count_against_their_address(strict):
    caller = Remote(strict)
    caller.token = "wrong"
    assert served(caller, 12) == 10


@pytest.mark.parametrize(
    ("one", "same", "different"),
    [
        ("203.0.113.1", "203.0.113.99, 203.0.113.1", "203.0.113.1, 203.0.113.2"),
        ("203.0.113.3:1000", "203.0.113.3:2000", "203.0.113.4:1000"),
        ("::ffff:203.0.113.5", "203.0.113.5", "::ffff:203.0.113.6"),
        ("2001:db8:0:1::1", "[2001:db8:0:1::2]:1000", "2001:db8:0:2::1"),
    ],
)
def test_a_caller_is_the_address_that_the_trusted_proxy_saw(strict, one, same, different):
    served(Remote(strict, one), 10)
    assert (served(Remote(strict, same), 1), served(Remote(strict, different), 1)) == (0, 1)


def test_a_rate_that_was_set_holds_for_localhost_too(strict):
    assert served(Client(strict.url), 12) == 10


def test_by_default_localhost_is_not_throttled_and_no_proxy_is_believed(two_workers_on):
    most = Settings().anonymous_rate_limit.requests
    # One connection stays with one worker, and is quick enough to fill a minute's allowance.
    connection = HTTPConnection(two_workers_on("sqlite").url.removeprefix("http://"), timeout=60)

    def status(**headers):
        connection.request("GET", "/v1/tables/0", headers=headers)
        with connection.getresponse() as response:
            response.read()
            return response.status

    try:
        claims = ({"X-Forwarded-For": f"192.0.2.{n % 256}"} for n in range(3 * most))
        assert 429 in (status(**claim) for claim in claims)
        assert status() == 404
    finally:
        connection.close()


def test_an_allowance_comes_back_with_the_next_period():
    limit = limits.RateLimit(Rate(1, "second"))

    def admitted():
        try:
            limit.count("Ada", local=False)
        except RateLimited:
            return False
        return True

    eventually(lambda: not admitted())
    eventually(admitted)


def test_a_players_streams_and_long_polls_share_a_limit_that_closed_ones_leave_at_once(strict):
    ada = Remote(strict).sign_up()
    table = ada.open()
    poll = f"{table}/events?after=1000&wait=0.01"
    with Stream(ada, f"{table}/stream"):
        assert served(ada, 3, poll) == 3
        with Stream(ada, f"{table}/stream") as second:
            second.catch_up()
            assert ada.refused("GET", f"{table}/stream")["code"] == "rate_limited"
            assert served(ada, 1, poll) == 0
        assert served(ada, 1, poll) == 1  # an hour before the heartbeat would have told


def test_a_stream_that_stops_counting_is_ended_though_its_client_still_reads(strict):
    ada = Remote(strict).sign_up()
    path = f"{ada.open()}/stream"
    half = socket.create_connection(("127.0.0.1", strict.settings["port"]), timeout=60)
    with Stream(ada, path, sock=half) as first, Stream(ada, path):
        first.catch_up()
        half.shutdown(socket.SHUT_WR)
        with Stream(ada, path):
            assert list(first) == []


def test_spectators_at_one_address_share_a_limit_on_streams(strict):
    path = f"{Remote(strict).sign_up().open(visibility='public')}/stream"
    crowd, stranger = Remote(strict), Remote(strict)
    with ExitStack() as streams:
        statuses = [
            streams.enter_context(caller.send("GET", path, stream=True)).status_code
            for caller in (crowd, crowd, crowd, crowd, stranger)
        ]
    assert statuses == [200, 200, 200, 429, 200]


@pytest.mark.parametrize(("path", "body"), [("/v1/tables", {}), ("/v1/tournaments", {"size": 3})])
def test_a_new_game_that_has_to_wait_for_a_lock_counts_once(service, monkeypatch, path, body):
    service.settings = replace(service.settings, new_table_limit=Rate(1, "day"))
    client, finish = create_app(service).test_client(), UnitOfWork.finish
    player = client.post("/v1/players", json={"name": "Ada"}).json
    token = {"Authorization": f"Bearer {player['token']}"}

    def locked_once(work):
        monkeypatch.setattr(UnitOfWork, "finish", finish)
        raise Locked

    monkeypatch.setattr(UnitOfWork, "finish", locked_once)
    assert [client.post(path, json=body, headers=token).status_code for _ in range(2)] == [201, 429]
