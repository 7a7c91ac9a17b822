"""Two processes watch every deadline. Times are only ever checked for being too early."""

from datetime import datetime, timedelta

import pytest

from api.play.clocks import BATCH
from api.store import schema
from api.wall_clock import EPOCH
from holdem.randomness import new_id
from tests.support.client import Client, people
from tests.support.server import eventually
from tests.support.storage import transaction
from tests.support.streams import Stream
from tests.support.watching import complaints, metric


def at(event):
    return datetime.fromisoformat(event["at"])


def acted(message):
    return message["type"] == "player_acted"


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def clocks(request, pair_on):
    """Tables whose clocks all run at once, to save waiting. Nobody makes another request."""
    api = Client(pair_on(request.param)[0].url)
    settings = {
        "absent": {"turn_seconds": 1, "auto_deal_seconds": 0},
        "free to check": {"turn_seconds": 1, "auto_deal_seconds": 0, "small_blind": 10},
        "slow to deal": {"auto_deal_seconds": 1},
    }
    tables = {name: people(api, 2, big_blind=10, **more) for name, more in settings.items()}
    return lambda name: Stream(tables[name][1][0], f"{tables[name][0]}/stream?after=0")


@pytest.mark.long
def test_an_absent_player_is_folded_and_sits_out_after_two_turns(clocks):
    with clocks("absent") as stream:
        seen = stream.until(lambda message: message.get("reason") == "timed_out")
        _, now = stream.catch_up()
    events = [message for message in seen if "id" in message]
    turns = [(e["hand"], e["action"]["seat"], e["action"]["type"]) for e in filter(acted, events)]
    assert turns == [(1, 0, "fold"), (2, 1, "fold"), (3, 0, "fold")]
    deals = [event for event in events if event["type"] == "hand_started"]
    for deal, fold in zip(deals, filter(acted, events), strict=True):
        assert fold["timed_out"]
        assert at(fold) >= at(deal) + timedelta(seconds=1)
    assert [seat["sitting_out"] for seat in now["seats"]] == [True, False]
    assert (now["next_hand"] or {}).get("deals_at") is None


def test_each_deadline_fires_once_and_checks_where_that_is_free(clocks):
    with clocks("free to check") as stream:
        first, second = (stream.until(acted)[-1] for _ in range(2))
    turns = [(e["action"]["seat"], e["action"]["type"], e["timed_out"]) for e in (first, second)]
    assert turns == [(0, "check", True), (1, "check", True)]
    assert at(second) >= at(first) + timedelta(seconds=1)


def test_the_next_hand_is_dealt_by_itself_once_there_are_players_for_it(clocks):
    with clocks("slow to deal") as stream:
        seen = stream.until(lambda message: message["type"] == "hand_started")
        _, now = stream.catch_up()
    _, second_player, deal = (message for message in seen if "id" in message)
    assert at(deal) >= at(second_player) + timedelta(seconds=1)
    assert now["hand"]["number"] == 1


def test_broken_tables_stop_no_other_clock_and_are_logged_once(api, pair):
    broken = [new_id() for _ in range(BATCH)]
    row = {
        "revision": 1,
        "listed": False,
        "due_at": 0,
        "created_at": EPOCH,
        "snapshot": b"\x01junk",
    }
    with transaction(pair[0].database_url) as connection:
        connection.execute(schema.tables.insert(), [{**row, "id": each} for each in broken])
    try:
        table, (host, _) = people(api, 2, auto_deal_seconds=0)
        eventually(lambda: host.get(table)["hand"])
    finally:
        with transaction(pair[0].database_url) as connection:
            connection.execute(schema.tables.delete().where(schema.tables.c.id.in_(broken)))
    reports = [sum(broken[0] in line["message"] for line in complaints(each)) for each in pair]
    assert max(reports) == 1


def test_each_clock_that_fires_is_counted_by_how_late_it_was(api, pair):
    def fired(**labels):
        name = f"holdem_clock_lateness_seconds_{'bucket' if labels else 'count'}"
        return sum(metric(server, name, **labels) for server in pair)

    before = fired()
    table, (host, _) = people(api, 2, auto_deal_seconds=0)
    eventually(lambda: host.get(table)["hand"])
    assert before < fired() <= fired(le="+Inf")
