"""Who may do what, on every route in the contract."""

import pytest

from tests.support.client import Client, people
from tests.support.clubs import cash_game, club_of, tournament
from tests.support.contract import operations
from tests.support.streams import Stream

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
# At a club's table a member is answered as a former player is, and so is an admin, except here.
ADMIN_AT_A_TABLE = {
    "PATCH ": 200,
    "POST /invite": 200,
    "POST /close": 409,
    "PATCH /seats/{seat}": 200,
    "DELETE /seats/{seat}": 204,
    "POST /seats/{seat}/adjustments": 409,
}
# In a club's tournament, before its start: the body, and the status for an admin, a member and a
# guest who has entered. The player in the path is the host.
IN_A_TOURNAMENT = {
    "GET ": READ,
    "GET /standings": READ,
    "GET /messages": READ,
    "GET /events": READ,
    "GET /stream": READ,
    "GET /history": READ,
    "POST /messages": ({"text": "Hello"}, 201, 403, 201),
    "PATCH ": ({"buy_in": 5}, 200, 403, 403),
    "POST /invite": (None, 200, 403, 403),
    "POST /start": (None, 200, 403, 403),
    "POST /cancel": (None, 200, 403, 403),
    "POST /entries": (None, 201, 201, 409),
    "DELETE /entries/{player_id}": (None, 204, 403, 403),
}
SEASON = {"name": "Spring", "starts_at": "2030-03-01", "ends_at": "2030-06-01"}
# The body, and the status for the owner, an admin and a member.
IN_A_CLUB = {
    "GET ": READ,
    "GET /members": READ,
    "GET /games": READ,
    "GET /seasons": READ,
    "GET /standings": READ,
    "PATCH ": ({"name": "Mondays"}, 200, 200, 403),
    "DELETE ": (None, 204, 403, 403),
    "POST /invite": (None, 200, 200, 403),
    "POST /members": ({"invite": "wrong"}, 409, 409, 409),
    "PATCH /members/{player_id}": ({"role": "admin"}, 200, 403, 403),
    "DELETE /members/{player_id}": (None, 204, 204, 403),
    "DELETE /bans/{player_id}": (None, 204, 204, 403),
    "POST /seasons": (SEASON, 201, 201, 403),
    "PATCH /seasons/{season_id}": ({"name": "Summer"}, 200, 200, 403),
    "DELETE /seasons/{season_id}": (None, 204, 204, 403),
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
    "POST /v1/me/imports",
    "GET /v1/me/imports",
    "GET /v1/me/imports/{import_id}",
    "DELETE /v1/me/imports/{import_id}",
    "GET /v1/me/hands",
    "GET /v1/me/hands/{hand_id}",
    "GET /v1/me/hands/{hand_id}/events",
    "GET /v1/me/hands/{hand_id}/review",
    "GET /v1/me/winnings",
    "GET /v1/me/leaks",
    "POST /v1/drills",
    "GET /v1/drills/{drill_id}",
    "POST /v1/drills/{drill_id}/answers",
    "POST /v1/recommendations",
    "POST /v1/clubs",
    "GET /v1/me/clubs",
    "GET /v1/me/results",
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
    in_a_club = {route.replace(" ", " /v1/clubs/{club_id}") for route in IN_A_CLUB}
    assert routes == at_a_table | in_a_tournament | in_a_club | NEED_A_TOKEN | OPEN_TO_ALL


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
        return 409  # the invite lets them in, and the seat is taken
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


class ClubNight:
    """A member hosts a hand and a tournament. The one who was removed had been in both."""

    def __init__(self, api):
        roles = "owner", "admin", "member", "removed", "host"
        club, (owner, admin, member, removed, host) = club_of(api, *roles)
        owner.ok("PATCH", f"{club}/members/{admin.id}", {"role": "admin"})
        table, event = cash_game(club, host, removed), tournament(club, host, removed, size=9)
        guest = api.player("guest")
        host.invite(table, guest)
        guest.post(f"{event}/entries", {"invite": host.get(event)["invite"]})
        admin.ok("DELETE", f"{club}/members/{removed.id}")
        self.cards = host.deal(table)["seats"][0]["cards"]
        self.paths = {"club": club, "table": table, "tournament": event}
        self.parts = {
            "player_id": host.id,
            "season_id": owner.post(f"{club}/seasons", SEASON)["id"],
        }
        self.callers = dict(zip(roles, (owner, admin, member, removed), strict=False))
        self.callers |= {"guest": guest, "stranger": api.player("stranger")}


def in_each_role(kind, route, rule):
    """The status for each role. The others get 404."""
    roles = ["owner", "admin", "member", *["guest"] * (kind != "club")]
    if rule == READ:
        return dict.fromkeys(roles, 200)
    _, *statuses = rule
    if kind == "table":
        statuses.insert(0, ADMIN_AT_A_TABLE.get(route, statuses[0]))
    return dict(zip(roles, statuses if kind == "club" else [statuses[0], *statuses], strict=True))


@pytest.mark.parametrize(
    ("kind", "rules"),
    [("club", IN_A_CLUB), ("table", AT_A_TABLE), ("tournament", IN_A_TOURNAMENT)],
)
@pytest.mark.long
def test_in_a_club_each_role_may_do_only_what_is_theirs_to_do(api, kind, rules):
    night = ClubNight(api)
    for route, rule in rules.items():
        body, statuses = None if rule == READ else rule[0], in_each_role(kind, route, rule)
        for role in night.callers:
            method, _, path = route.format(hand=1, seat=0, **night.parts).partition(" ")
            path = night.paths[kind] + path
            with night.callers[role].send(method, path, body, stream=True) as response:
                assert response.status_code == statuses.get(role, 404), (route, role)
                if "stream" not in path and "advice" not in path:
                    assert not any(f'"{card}"' in response.text for card in night.cards)
            if response.ok and method != "GET":
                night = ClubNight(api)


def test_an_admin_is_streamed_just_what_a_spectator_is(api):
    night = ClubNight(api)
    table, admin = night.paths["table"], night.callers["admin"]
    invite = night.callers["guest"].get(table)["invite"]
    with (
        Stream(admin, f"{table}/stream", 0) as own,
        Stream(api, f"{table}/stream?invite={invite}", 0) as anyones,
    ):
        assert own.catch_up() == anyones.catch_up()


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
