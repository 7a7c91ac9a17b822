"""The dates of games, and the filters of a player's own lists."""

import tomllib

import pytest

from tests.support.client import Client, people
from tests.support.server import Server
from tests.support.tournaments import tournament_of


def listed(player, kind, **query):
    return [f"/v1/{kind}/{game['id']}" for game in player.pages(f"/v1/me/{kind}", limit=1, **query)]


def test_my_tables_are_found_by_status_and_date(ada):
    first, second, third = (ada.open() for _ in range(3))
    closed = ada.post(f"{first}/close")
    assert closed["ended_at"] == ada.events(first)[-1]["at"]
    assert ada.get(first) == closed
    assert ada.get(second)["ended_at"] is None
    assert listed(ada, "tables", status="closed") == [first]
    assert listed(ada, "tables", status="open") == [third, second]
    created_at = ada.get(second)["created_at"]
    assert listed(ada, "tables", since=created_at) == [third, second]
    assert listed(ada, "tables", until=created_at) == [first]
    day = closed["created_at"][:10]
    assert listed(ada, "tables", since=day, status="closed") == [first]
    assert listed(ada, "tables", until=day) == []
    assert "since" in ada.refused("GET", "/v1/me/tables?since=31/01/2030")["errors"]


def test_my_tournaments_are_found_by_status_and_date(api):
    running, players = tournament_of(api, 2)
    host, _ = players.values()
    waiting, off = (
        f"/v1/tournaments/{host.post('/v1/tournaments', {'bots': 0})['id']}" for _ in "12"
    )
    assert host.post(f"{off}/cancel")["ended_at"] == host.events(off)[-1]["at"]
    by_status = {"running": [running], "registering": [waiting], "cancelled": [off], "finished": []}
    assert {each: listed(host, "tournaments", status=each) for each in by_status} == by_status
    created_at = host.get(waiting)["created_at"]
    assert listed(host, "tournaments", since=created_at) == [off, waiting]
    assert listed(host, "tournaments", until=created_at) == [running]


@pytest.mark.long
def test_the_tables_where_it_is_my_turn_are_found_after_a_kill(database_url):
    with Server(database_url) as server:
        table, (ada, ben) = people(Client(server.url), 2)
        idle = ada.open()
        ada.deal(table)
        before = ada.get(table)
        server.kill()
        server.start()
        assert ada.get(table) == before
        assert [each.get(table)["you"]["your_turn"] for each in (ada, ben)] == [True, False]
        assert listed(ada, "tables", your_turn=True) == [table]
        assert listed(ada, "tables", your_turn=False) == [idle]
        assert listed(ben, "tables", your_turn=True) == []
        ada.act(table, "call")
        assert listed(ada, "tables", your_turn=True) == []
        assert listed(ben, "tables", your_turn=True) == [table]


def test_my_statistics_and_export_keep_to_a_period(api):
    table, (ada, ben) = people(api, 2)
    starts = []
    for folder in (ada, ben, ada):
        starts.append(ada.deal(table)["started_at"])
        folder.act(table, "fold")
    assert ada.get("/v1/me/stats", since="2020-01-01") == ada.get("/v1/me/stats")
    for period, hands, net in [
        ({"since": starts[1]}, 2, 0),
        ({"until": starts[1]}, 1, -5),
        ({"since": starts[1], "until": starts[2]}, 1, 5),
        ({"until": starts[0][:10]}, 0, 0),
    ]:
        stats = ada.get("/v1/me/stats", **period)
        assert (stats["hands"], stats["net"]) == (hands, net)
        assert len(tomllib.loads(ada.send("GET", "/v1/me/export", params=period).text)) == hands
