"""Who may do what, on every route in the contract."""

import pytest

from tests.support.client import Client, people
from tests.support.contract import operations

READ = "read"  # allowed to whoever may see the table

# What a table's routes answer, in the middle of a hand, when the host in seat 0 is to act.
# Each has its body, and the status for a former player and for a seated guest.
AT_A_TABLE = {
    "GET ": READ,
    "GET /hands": READ,
    "GET /hands/{hand}": READ,
    "GET /hands/{hand}/actions": READ,
    "GET /events": READ,
    "GET /stream": READ,
    "GET /stats": READ,
    "GET /history": READ,
    "GET /ledger": READ,
    "GET /messages": READ,
    "GET /hands/{hand}/advice": (None, 403, 200),
    "GET /hands/{hand}/recommendation": (None, 403, 403),
    "GET /hands/{hand}/review": (None, 403, 409),
    "PATCH ": ({"paused": True}, 403, 403),
    "POST /invite": (None, 403, 403),
    "POST /messages": ({"text": "Hello"}, 403, 201),
    "PUT /hands/{hand}/intent": ({"type": "check_fold"}, 403, 200),
    "DELETE /hands/{hand}/intent": (None, 403, 204),
    "POST /hands/{hand}/shows": (None, 403, 409),
    "POST /close": (None, 403, 403),
    "POST /seats": ({"seat": 0}, 409, 409),
    "PATCH /seats/{seat}": ({"sitting_out": True}, 403, 403),
    "DELETE /seats/{seat}": (None, 403, 403),
    "POST /seats/{seat}/rebuys": (None, 403, 403),
    "POST /seats/{seat}/adjustments": ({"amount": 5}, 403, 403),
    "POST /hands": (None, 403, 409),
    "POST /hands/{hand}/actions": ({"type": "fold"}, 403, 409),
}
# Who may use these is tested with the tournaments.
IN_A_TOURNAMENT = {
    "GET ",
    "GET /standings",
    "GET /messages",
    "POST /messages",
    "GET /events",
    "GET /stream",
    "PATCH ",
    "GET /history",
    "POST /invite",
    "POST /start",
    "POST /cancel",
    "POST /entries",
    "DELETE /entries/{player_id}",
}
NEED_A_TOKEN = {
    "GET /v1/me",
    "GET /v1/me/tables",
    "GET /v1/me/stream",
    "GET /v1/me/stats",
    "PATCH /v1/me",
    "DELETE /v1/me",
    "GET /v1/me/export",
    "POST /v1/me/token",
    "POST /v1/me/tokens",
    "GET /v1/me/tokens",
    "DELETE /v1/me/tokens/{token_id}",
    "POST /v1/me/pairings",
    "POST /v1/tables",
    "POST /v1/tournaments",
    "POST /v1/solutions",
    "GET /v1/me/tournaments",
}
OPEN_TO_ALL = {
    "POST /v1/players",
    "POST /v1/tokens",
    "GET /v1/tables",
    "GET /v1/tournaments",
    "POST /v1/icm",
    "POST /v1/evaluations",
    "POST /v1/equities",
    "GET /healthz",
    "GET /readyz",
    "GET /metrics",
    "GET /problems/{code}",
}


def test_every_route_in_the_contract_is_covered():
    at_a_table = {route.replace(" ", " /v1/tables/{table_id}") for route in AT_A_TABLE}
    routes = {f"{method} {path}" for method, path, _ in operations()}
    in_a_tournament = {
        route.replace(" ", " /v1/tournaments/{tournament_id}") for route in IN_A_TOURNAMENT
    }
    assert routes == at_a_table | in_a_tournament | NEED_A_TOKEN | OPEN_TO_ALL


def expected(route, caller, visibility):
    rule = AT_A_TABLE[route]
    if rule == READ:
        insider = caller in ("invited", "former", "guest")
        with_key = caller == "stream key" and route == "GET /stream"
        return 200 if visibility == "public" or insider or with_key else 404
    _, former, guest = rule
    if caller in ("nobody", "stream key"):
        return 401
    if caller == "guest":
        return guest
    if caller == "invited" and route == "POST /seats":
        return 422  # an invite in the URL lets one watch; to sit down, it goes in the body
    if visibility == "public":
        return former
    return 403 if caller == "former" else 404


@pytest.mark.parametrize("visibility", ["private", "public"])
def test_at_a_table_each_caller_may_do_only_what_is_theirs_to_do(api, visibility):
    table, (host, guest, former) = people(api, 3, visibility=visibility, rebuys=True)
    former.ok("DELETE", f"{table}/seats/2")
    host.deal(table)
    before = host.get(table)
    stranger = api.player()
    callers = {
        "nobody": (api, {}),
        "stream key": (api, {"key": before["you"]["stream_url"].partition("key=")[2]}),
        "stranger": (stranger, {}),
        "invited": (stranger, {"invite": before["invite"]}),
        "former": (former, {}),
        "guest": (guest, {}),
    }
    for route, rule in AT_A_TABLE.items():
        method, _, path = route.format(hand=1, seat=0).partition(" ")
        body = None if rule == READ else rule[0]
        for name, (caller, query) in callers.items():
            with caller.send(method, table + path, body, params=query, stream=True) as response:
                assert response.status_code == expected(route, name, visibility), (route, name)
                if response.ok and "stream" not in path and "advice" not in path:
                    assert f'"{before["hand"]["seats"][0]["cards"][0]}"' not in response.text
                    assert name == "guest" or before["invite"] not in response.text
                    assert callers["stream key"][1]["key"] not in response.text
    said = host.events(table, before["last_event_id"])
    assert [event["type"] for event in said] == ["message_posted"]  # the guest's
    assert host.get(table) == {**before, "last_event_id": said[0]["id"]}


def test_a_stream_key_is_no_token_and_opens_no_other_table(api, ada):
    key = ada.post("/v1/tables")["you"]["stream_url"].partition("key=")[2]
    for route in NEED_A_TOKEN:
        assert Client(api.url, key).send(*route.split()).status_code == 401
        assert api.send(*route.split(), params={"key": key}).status_code == 401
    assert api.send("GET", f"{ada.open()}/stream", params={"key": key}).status_code == 401


@pytest.mark.parametrize("route", sorted(OPEN_TO_ALL))
def test_the_other_routes_need_no_token(api, route):
    assert api.send(*route.format(code="forbidden").split()).status_code in (200, 422)


def test_a_private_table_looks_just_like_no_table(api, ada):
    assert api.refused("GET", ada.open()) == api.refused("GET", "/v1/tables/" + "0" * 20)
