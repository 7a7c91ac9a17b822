"""The servers are killed, or their database goes away, and everything comes back."""

import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from sqlalchemy import select, update

from api.store.heartbeat import STALL
from api.store.schema import receipts
from tests.support.client import Client, people
from tests.support.server import eventually
from tests.support.storage import transaction
from tests.support.streams import Stream
from tests.support.watching import complaints, long_polls

pytestmark = pytest.mark.long


def now():
    return datetime.now(UTC)


def start_a_clock(api, seconds):
    """With equal blinds the clock checks eight times, so it is running whenever things go down."""
    table, (host, _) = people(api, 2, small_blind=10, big_blind=10, turn_seconds=seconds)
    host.deal(table)
    return host, table


def assert_a_whole_turn_was_given(host, table, down_at, back_at):
    def timeouts():
        acts = (event for event in host.events(table) if event["type"] == "player_acted")
        return [at for act in acts if (at := datetime.fromisoformat(act["at"])) > down_at]

    turn = timedelta(seconds=host.get(table)["settings"]["turn_seconds"])
    assert eventually(timeouts)[0] >= back_at + turn


def restart(pair):
    """Returns the last moment at which neither was known to have started."""
    logs, moments = [server.log for server in pair], [now()]

    def either_has_spoken():
        moments.append(now())
        return [server.log for server in pair] != logs

    for server in pair:
        server.launch()
    eventually(either_has_spoken)
    for server in pair:
        server.wait_until_ready()
    return moments[-2]


def age_receipt(url, key, age):
    aged = update(receipts).where(receipts.c.idempotency_key == key)
    with transaction(url) as connection:
        assert connection.execute(aged.values(created_at=now() - age)).rowcount == 1


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def crash(request, pair_on):
    """What there was before both servers were killed, and started again."""
    pair = pair_on(request.param)
    api, url = Client(pair[0].url), pair[0].database_url
    table, players = people(api, 2, size=4, bots=2)
    players[0].deal(table)
    ada = api.player()
    opened = {key: ada.post("/v1/tables", headers={"Idempotency-Key": key}) for key in "AB"}
    age_receipt(url, "A", timedelta(hours=24, minutes=1))
    age_receipt(url, "B", timedelta(hours=23, minutes=30))
    views = [player.get(table) for player in players]
    timed = start_a_clock(api, seconds=2)
    for server in pair:
        server.kill()
    down_at = now()
    back_at = restart(pair)
    return SimpleNamespace(
        url=url,
        table=table,
        players=players,
        views=views,
        ada=ada,
        opened=opened,
        clock=(*timed, down_at, back_at),
    )


def test_after_a_kill_everyone_sees_the_same_hand(crash):
    assert [player.get(crash.table) for player in crash.players] == crash.views
    assert crash.views[0]["hand"]["status"] == "in_progress"


def test_nobody_loses_their_turn_to_a_kill(crash):
    assert_a_whole_turn_was_given(*crash.clock)


def test_a_receipt_is_kept_for_a_day_and_no_longer(crash):
    def kept():
        keys = select(receipts.c.idempotency_key).where(receipts.c.player_id == crash.ada.id)
        with transaction(crash.url) as connection:
            return set(connection.scalars(keys))

    eventually(lambda: "A" not in kept())
    again = {key: crash.ada.post("/v1/tables", headers={"Idempotency-Key": key}) for key in "AB"}
    assert again["A"]["id"] != crash.opened["A"]["id"]
    assert again["B"] == crash.opened["B"]


def test_nobody_loses_their_turn_while_sqlite_is_locked(pair_on):
    server, _ = pair_on("sqlite")
    timed = start_a_clock(Client(server.url), seconds=1)
    with transaction(server.database_url):
        down_at = now()
        time.sleep(3 + STALL.seconds)  # the turn, the stall, and room for a slow machine
        back_at = now()
    assert_a_whole_turn_was_given(*timed, down_at, back_at)


def test_while_postgresql_is_away_requests_get_503_and_then_all_recovers(own_postgres, pair_on):
    pair = pair_on("postgresql")
    ada = Client(pair[0].url).player()
    table = ada.open()
    (poll,) = long_polls(pair[1], ada, table)
    with Stream(ada.via(pair[1]), f"{table}/stream") as stream:
        _, before = stream.catch_up()
        timed = start_a_clock(ada, seconds=2)
        own_postgres.stop()
        try:
            down_at = now()
            for method, path in [("GET", table), ("POST", f"{table}/hands"), ("GET", "/readyz")]:
                response = ada.send(method, path)
                assert (response.status_code, response.headers["Retry-After"]) == (503, "1")
            assert ada.get("/healthz") == {"status": "ok"}
            time.sleep(1.2)  # past a heartbeat of the stream, and several tries of the clocks
            back_at = now()
        finally:
            own_postgres.start()
            eventually(lambda: all(ada.via(each).send("GET", "/readyz").ok for each in pair))
        ada.deal(table)
        assert stream.catch_up()[0] == ada.events(table, before["last_event_id"])
    assert poll.result().json()["items"][0]["type"] == "hand_started"
    assert_a_whole_turn_was_given(*timed, down_at, back_at)
    waits = [line for line in complaints(pair[1]) if "heartbeats wait" in line["message"]]
    assert len(waits) == 1
