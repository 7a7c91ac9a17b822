import pytest

from tests.support.client import people


def key(text):
    return {"Idempotency-Key": text}


def test_every_post_at_a_table_is_done_once_and_answered_the_same(api, ada):
    ben, sent = api.player(), []

    def post(player, path, body=None):
        headers = key(f"request {len(sent)}")
        response = player.send("POST", path, body, headers)
        assert response.ok
        assert "Idempotent-Replayed" not in response.headers
        sent.append((player, path, body, headers, response))
        return response.json()

    opened = post(ada, "/v1/tables", {"bots": 0, "rebuys": True})
    table = f"/v1/tables/{opened['id']}"
    post(ben, f"{table}/seats", {"invite": opened["invite"]})
    post(ada, f"{table}/hands")
    post(ada, f"{table}/hands/current/actions", {"type": "fold"})
    post(ada, f"{table}/seats/0/rebuys")
    post(ada, f"{table}/close")
    final = ada.get(table)

    for player, path, body, headers, first in sent:
        again = player.send("POST", path, body, headers)
        assert (again.status_code, again.content) == (first.status_code, first.content)
        assert again.headers.get("Location") == first.headers.get("Location")
        assert again.headers["Idempotent-Replayed"] == "true"
    assert ada.get(table) == final
    assert len(ada.get("/v1/me/tables")["items"]) == 1


def test_a_repeat_that_would_be_legal_again_is_not_played_again(api):
    table, (ada, ben) = people(api, 2)
    actions = f"{table}/hands/current/actions"
    ada.deal(table)
    first = ada.post(actions, {"type": "call", "to": None}, headers=key("k"))
    ben.act(table, "raise", to=50)
    assert ada.post(actions + "/", data='{ "to":null, "type":"call" }', headers=key("k")) == first
    assert ada.get(table)["hand"]["turn"] == 2


def test_a_key_serves_one_request_of_one_player(api):
    table, (ada, ben) = people(api, 2)
    actions = f"{table}/hands/current/actions"
    ada.deal(table)
    ada.post(actions, {"type": "call"}, headers=key("k"))
    assert ben.post(actions, {"type": "raise", "to": 50}, headers=key("k"))["turn"] == 2
    for path, body in [
        (actions, {"type": "fold"}),
        (actions, {"type": "check"}),
        ("/v1/tables", {}),
    ]:
        assert ada.refused("POST", path, body, headers=key("k"))["code"] == "idempotency_key_reused"
    assert ada.get(table)["hand"]["turn"] == 2


def test_a_missing_table_is_named_before_a_reused_key(ada):
    ada.post("/v1/tables", headers=key("k"))
    assert ada.refused("POST", "/v1/tables/nope/hands", headers=key("k"))["code"] == "not_found"


def test_a_refused_request_does_not_use_up_its_key(api):
    table, (ada, ben) = people(api, 2)
    actions = f"{table}/hands/current/actions"
    ada.deal(table)
    assert ben.refused("POST", actions, {"type": "check"}, headers=key("k"))["status"] == 409
    ada.act(table, "call")
    assert ben.post(actions, {"type": "check"}, headers=key("k"))["street"] == "flop"


@pytest.mark.parametrize("text", ["", "é", "k" * 256])
def test_a_key_that_cannot_be_kept_is_refused(ada, text):
    assert "Idempotency-Key" in ada.refused("POST", "/v1/tables", headers=key(text))["errors"]
