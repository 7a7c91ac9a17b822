"""What lets a tool fill in a request from the contract, and do no harm with it."""

import json

import pytest

FUZZER = {"X-Schemathesis-TestCaseId": "1"}


@pytest.mark.parametrize("sent", [{"params": {"confirm": "YOUR_ID"}}, {"headers": FUZZER}])
def test_a_tool_deletes_a_player_only_by_naming_them(ada, sent):
    assert ada.refused("DELETE", "/v1/me", **sent)["code"] == "forbidden"
    assert ada.get("/v1/me")["name"] == "Ada"

    ada.ok("DELETE", "/v1/me", params={"confirm": ada.id}, headers=FUZZER)
    assert ada.refused("GET", "/v1/me")["code"] == "unauthenticated"


def test_a_fuzzer_can_revoke_any_token_but_its_own(ada):
    ada.post("/v1/me/tokens", {"name": "Spare"})
    own, spare = (f"/v1/me/tokens/{token['id']}" for token in ada.pages("/v1/me/tokens"))

    assert ada.refused("DELETE", own, headers=FUZZER)["code"] == "forbidden"
    ada.ok("DELETE", spare, headers=FUZZER)
    assert len(ada.pages("/v1/me/tokens")) == 1


@pytest.mark.parametrize(("games", "join"), [("tables", "seats"), ("tournaments", "entries")])
def test_an_invite_may_stay_in_the_url_when_joining(api, ada, games, join):
    game = ada.post(f"/v1/{games}", {"bots": 0})
    path, in_url = f"/v1/{games}/{game['id']}/{join}", {"invite": game["invite"]}

    assert api.player().post(path, params=in_url)["you"]
    assert api.player().post(path, in_url, params=in_url)["you"]
    assert api.player().refused("POST", path, params={"invite": "wrong"})["status"] == 404
    assert "invite" in api.player().refused("POST", path, in_url, params={"invite": "x"})["errors"]


def test_a_stream_can_end_once_it_has_caught_up(ada):
    def types(path, **query):
        text = ada.send("GET", f"{path}/stream", params={"until": "caught_up", **query}).text
        data = (line[6:] for line in text.splitlines() if line.startswith("data: "))
        return [json.loads(each)["type"] for each in data]

    table = ada.open(size=3, sandbox=True, seed=1)
    ada.deal(table)
    tournament = ada.post("/v1/tournaments", {"bots": 0})

    assert types(table, after=0) == [event["type"] for event in ada.events(table)] + ["snapshot"]
    assert types(f"/v1/tournaments/{tournament['id']}") == ["snapshot"]
    assert types("/v1/me") == ["tournament", "table", "caught_up"]
