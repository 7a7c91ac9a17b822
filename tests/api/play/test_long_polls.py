import pytest

from tests.support.client import people
from tests.support.concurrency import in_background
from tests.support.server import eventually
from tests.support.watching import long_polls, metric


@pytest.mark.parametrize("process", [0, 1], ids=["the same process", "another process"])
def test_a_long_poll_is_answered_by_the_next_change(api, pair, process):
    table, (host, guest) = people(api, 2)
    before = guest.get(table)["last_event_id"]
    (poll,) = long_polls(pair[process], guest, table)
    host.deal(table)
    batch = poll.result().json()
    assert batch["items"] == guest.events(table, after=before)
    assert batch["table"] == guest.get(table)
    assert batch["last_event_id"] == batch["table"]["last_event_id"]


def test_a_long_poll_does_not_wait_when_there_are_events_already(ada):
    table = ada.open()
    batch = ada.ok("GET", f"{table}/events?wait=60&limit=2", timeout=50)
    assert [event["id"] for event in batch["items"]] == [1, 2]


def test_a_long_poll_whose_time_is_up_has_the_table_and_no_events(ada):
    table = ada.open()
    seen = ada.get(table)
    batch = ada.get(f"{table}/events", after=seen["last_event_id"], wait=0.05)
    assert batch == {"items": [], "last_event_id": seen["last_event_id"], "table": seen}


def test_long_polls_hold_no_database_connection(server, ada):
    table = ada.open()
    polls = long_polls(server, ada, table, count=3 * server.settings["pool_size"])
    ada.deal(table)
    assert {poll.result().json()["items"][0]["type"] for poll in polls} == {"hand_started"}


def test_a_long_poll_shows_nothing_once_its_token_is_replaced(other, ada):
    table = ada.open()
    (poll,) = long_polls(other, ada, table)
    ada.token = ada.post("/v1/me/token")["token"]
    ada.deal(table)
    assert poll.result().json()["code"] == "unauthenticated"


def test_onlookers_are_answered_alike_and_each_in_the_form_that_they_asked_for(api, server):
    table, (host, _) = people(api, 2, visibility="public")
    before = host.get(table)["last_event_id"]
    polls = long_polls(server, api.player("Onlooker"), table, count=2)
    path, as_text = f"{table}/events?wait=60&after={before}", {"Accept": "text/plain"}
    drawn = in_background(api.send, "GET", path, headers=as_text)
    eventually(lambda: metric(server, "holdem_open_streams") == 3)
    host.deal(table)
    assert [poll.result().json() for poll in polls] == [api.get(path)] * 2
    assert drawn.result().text == api.send("GET", path, headers=as_text).text
