import pytest
from werkzeug.datastructures import WWWAuthenticate

from api.error_codes import ERROR_CODES
from tests.support.client import people


@pytest.mark.parametrize(
    "path", ["/", "/v1", "/v1/nope", "/v1//tables", "/docs/nope.js", "/v1/tables/%00", "/%ff"]
)
def test_an_unknown_route_is_a_problem_too(api, path):
    assert api.refused("GET", path)["code"] == "not_found"


def test_a_wrong_method_is_told_the_right_ones(api):
    response = api.send("PUT", "/v1/tables")
    assert response.json()["code"] == "method_not_allowed"
    assert response.headers["Allow"] == "GET, HEAD, OPTIONS, POST"


def test_every_errors_type_leads_to_its_explanation(api):
    problem = api.refused("GET", "/v1/me")
    assert api.get(problem["type"])["explanation"] == ERROR_CODES["unauthenticated"].explanation
    for code in ERROR_CODES:
        assert api.get(f"/problems/{code}")["code"] == code


@pytest.mark.parametrize("hand", ["0", "2", "-1", "latest", "1.0", "9" * 30, "١"])  # noqa: RUF001
def test_a_hand_that_was_never_dealt_is_not_found(ada, hand):
    table = ada.open()
    assert "Deal one first" in ada.refused("GET", f"{table}/hands/current")["detail"]
    ada.deal(table)
    assert ada.refused("GET", f"{table}/hands/{hand}")["code"] == "not_found"


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=101", "limit=x", "limit=1&limit=2", "cursor=-1", "cursor=%00"]
)
def test_a_bad_query_is_refused_by_name(api, query):
    assert list(api.refused("GET", f"/v1/tables?{query}")["errors"]) == [query.partition("=")[0]]


def test_a_lost_caller_is_pointed_the_way(api):
    assert "/docs" in api.refused("GET", "/")["detail"]
    for method, path in [("GET", "/tables"), ("POST", "/players"), ("GET", "/tables/1/hands")]:
        assert "Put /v1 in front" in api.refused(method, path)["detail"]
    assert "in front" not in api.refused("GET", "/chairs")["detail"]


@pytest.mark.parametrize("path", ["/v1/tables", "/v1/tournaments"])
def test_only_a_slip_of_the_finger_gets_a_guess(ada, path):
    for name in ("stakes", "bounty", "speed", "rake", "currency"):
        assert "Did you mean" not in ada.refused("POST", path, {name: 1})["detail"]
    for slip, meant in [("szie", "size"), ("startingStack", "starting_stack"), ("bot", "bots")]:
        assert f"Did you mean `{meant}`?" in ada.refused("POST", path, {slip: 1})["detail"]


@pytest.mark.parametrize(
    "sent",
    [{"data": "hands=AA,KK"}, {"data": "hands=AsKs,T9s"}, {"body": {"hands": ["QQ+", "AK"]}}],
)
def test_ranges_that_are_sent_as_hands_are_pointed_to_their_field(api, sent):
    assert "`ranges`" in api.refused("POST", "/v1/equities", **sent)["errors"]["hands"][0]


def test_a_body_field_in_the_url_is_refused_and_not_ignored(ada):
    table = ada.open(bots=1)
    for caller, path, field in [
        (ada, "/v1/tables?size=2", "size"),
        (ada, f"{table}/hands?number=9", "number"),
        (ada, f"{table}/seats?seat=3", "seat"),
    ]:
        assert "in the body" in caller.refused("POST", path)["errors"][field][0]


def test_where_several_errors_apply_the_first_in_the_contracts_order_wins(api):
    table, (ada, ben, cy) = people(api, 3)
    cy.ok("DELETE", f"{table}/seats/2")
    ada.deal(table)
    ada.act(table, "fold")
    ada.deal(table)  # Ben is to act

    def code(caller, hand, body):
        return caller.refused("POST", f"{table}/hands/{hand}/actions", body)["code"]

    bad, wrong = {"type": "jump"}, {"type": "bet", "to": 1}
    assert code(api, "nope", bad) == "unauthenticated"
    assert code(api.player(), 2, bad) == code(ada, 3, bad) == "not_found"
    assert code(cy, 1, bad) == "invalid_request"
    assert code(cy, 1, {**wrong, "turn": 9}) == "forbidden"
    assert code(ada, 1, {**wrong, "turn": 9}) == "stale_turn"
    assert code(ada, 1, wrong) == "hand_complete"
    assert code(ada, 2, wrong) == "not_your_turn"
    assert code(ben, 2, wrong) == "illegal_action"
    assert code(ben, 2, {"type": "raise", "to": 1}) == "amount_out_of_range"
    ben.act(table, "fold")
    ada.post(f"{table}/close")
    assert code(cy, 1, wrong) == "forbidden"
    assert code(ada, 1, {**wrong, "turn": 9}) == "table_closed"


def test_a_bad_body_gives_no_private_table_away_but_is_explained_to_the_invited(api, ada):
    table, ben = ada.open(), api.player()
    assert ben.refused("POST", f"{table}/seats", data="{")["code"] == "not_found"
    assert ben.refused("GET", f"{table}/hands?limit=0")["code"] == "not_found"
    invite = ada.get(table)["invite"]
    assert "seat" in ben.refused("POST", f"{table}/seats", {"invite": invite, "seat": -1})["errors"]
    assert "limit" in ben.refused("GET", f"{table}/hands?limit=0&invite={invite}")["errors"]
    assert ada.refused("PATCH", f"{table}/seats/7", data="{")["code"] == "not_found"


def test_an_unset_variable_in_a_path_is_named(ada):
    assert "empty part" in ada.refused("POST", "/v1/tables//hands")["detail"]


def test_a_websocket_is_pointed_to_the_stream(ada):
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
    assert "EventSource" in ada.refused("GET", f"{ada.open()}/stream", headers=upgrade)["detail"]


@pytest.mark.parametrize("header", [None, "Bearer", "Basic YTpi"])
def test_a_request_with_no_bearer_token_is_challenged_with_no_error(api, header):
    response = api.send("GET", "/v1/me", headers={"Authorization": header})
    assert response.headers["WWW-Authenticate"] == 'Bearer realm="holdem"'


@pytest.mark.parametrize(
    ("path", "header", "cause"),
    [
        ("/v1/me", "Bearer holdem_" + "x" * 43, "unknown, or has been replaced"),
        ("/v1/me", "Bearer null", "not a token"),
        ("/v1/tables", f'Bearer "holdem_{"x" * 43}"', "without quotes"),
        ("/v1/tables/0/stream?key=wrong", None, "stream key"),
    ],
)
def test_a_wrong_token_or_key_is_challenged_as_invalid(api, path, header, cause):
    response = api.send("GET", path, headers={"Authorization": header})
    challenge = WWWAuthenticate.from_header(response.headers["WWW-Authenticate"])
    assert cause in response.json()["detail"]
    assert (challenge.type, challenge.parameters) == (
        "bearer",
        {
            "realm": "holdem",
            "error": "invalid_token",
            "error_description": response.json()["detail"],
        },
    )
