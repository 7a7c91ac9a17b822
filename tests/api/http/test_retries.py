import pytest
from sqlalchemy import select

from api.store.schema import receipts
from tests.support.client import Client, people
from tests.support.contract import operations, resolve
from tests.support.storage import dump, transaction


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


def test_an_empty_key_is_no_key(ada):
    first, second = (ada.post("/v1/tables", headers=key("")) for _ in range(2))
    assert first["id"] != second["id"]


@pytest.mark.parametrize("text", ["é", "k" * 256])
def test_a_key_that_cannot_be_kept_is_refused(ada, text):
    assert "Idempotency-Key" in ada.refused("POST", "/v1/tables", headers=key(text))["errors"]


def test_a_repeated_removal_does_not_remove_whoever_has_the_seat_now(api):
    table, (ada, _, _) = people(api, 3)
    first = ada.send("DELETE", f"{table}/seats/2", headers=key("k"))
    ada.invite(table, api.player("Newcomer"))
    again = ada.send("DELETE", f"{table}/seats/2", headers=key("k"))
    assert (first.status_code, again.status_code) == (204, 204)
    assert again.headers["Idempotent-Replayed"] == "true"
    assert ada.get(table)["seats"][2]["name"] == "Newcomer"


def test_a_repeated_patch_does_not_undo_a_later_one(ada):
    seat = f"{ada.open()}/seats/0"
    first = ada.ok("PATCH", seat, {"sitting_out": True}, headers=key("k"))
    ada.ok("PATCH", seat, {"sitting_out": False})
    assert ada.ok("PATCH", seat, {"sitting_out": True}, headers=key("k")) == first
    assert not ada.get(seat.removesuffix("/seats/0"))["seats"][0]["sitting_out"]
    assert ada.refused("DELETE", seat, headers=key("k"))["code"] == "idempotency_key_reused"


def test_every_route_that_changes_something_for_a_player_takes_a_key():
    without = {
        operation["operationId"]
        for method, _, operation in operations()
        if method != "GET"
        and "Idempotency-Key" not in [resolve(p)["name"] for p in operation.get("parameters", ())]
    }
    # A repeat of the first two has no player to keep a key for. A new code replaces the last.
    without -= {"deleteMe", "pairDevice", "createPairing"}
    store_nothing = {"evaluateCards", "calculateEquities", "calculateIcm", "solveEndgame"}
    assert without == {"createPlayer", "recommend", *store_nothing}


def test_a_repeated_renewal_gives_the_same_token_which_is_not_stored(server, ada):
    first, again = (ada.post("/v1/me/token", headers=key("k"))["token"] for _ in range(2))
    assert first == again
    assert first.removeprefix("holdem_") not in dump(server.database_url)
    assert Client(server.url, first).get("/v1/me")["id"] == ada.id


def test_a_renewal_that_has_been_replaced_is_not_given_out_again(ada):
    ada.post("/v1/me/token", headers=key("k"))
    ada.post("/v1/me/token")
    assert ada.refused("POST", "/v1/me/token", headers=key("k"))["code"] == "idempotency_key_reused"


@pytest.mark.parametrize(("quoted", "bare"), [('"abc"', "abc"), (r'"a\"b\\c"', r'a"b\c')])
def test_a_key_is_the_same_with_quotes_and_without(ada, quoted, bare):
    first, again = (ada.post("/v1/tables", headers=key(text)) for text in (quoted, bare))
    assert first == again


def test_a_long_hands_receipts_do_not_grow_with_it_and_still_give_the_first_reply(server, api):
    table, players = people(api, 2, starting_stack=10**6)
    actions, move = f"{table}/hands/1/actions", {"type": "raise", "size": "min"}
    players[0].deal(table)
    replies = [players[n % 2].post(actions, move, headers=key(f"{n:03}")) for n in range(120)]
    players[0].act(table, "fold")
    players[0].deal(table)
    for n in (0, 21, 119):
        assert players[n % 2].post(actions, move, headers=key(f"{n:03}")) == replies[n]
    own = receipts.c.player_id == players[1].id
    with transaction(server.database_url) as connection:
        kept = connection.scalars(
            select(receipts.c.snapshot).where(own).order_by("idempotency_key")
        )
        first, *_, last = map(len, kept)
    assert last < first
