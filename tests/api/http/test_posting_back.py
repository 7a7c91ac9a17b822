"""What a reply lists can be sent back as it is, and so can the contract's examples."""

import re
from datetime import UTC, datetime

import pytest

from tests.support.client import people
from tests.support.contract import contract, operations


@pytest.fixture
def database_kind():
    return "sqlite"


def listed(player, table, kind):
    legal = player.get(f"{table}/hands/current")["legal_actions"]
    return next(action for action in legal if action["type"] == kind)


def test_each_legal_action_is_played_as_it_is_listed(api):
    table, (ada, ben) = people(api, 2)
    actions = f"{table}/hands/current/actions"
    ada.deal(table)
    ada.post(actions, listed(ada, table, "call"))
    ben.post(actions, listed(ben, table, "check"))
    ben.post(actions, {**listed(ben, table, "bet"), "to": 10})
    assert (
        ada.refused("POST", actions, listed(ada, table, "raise"))["code"] == "amount_out_of_range"
    )
    ada.post(actions, {**listed(ada, table, "raise"), "size": "all_in"})
    assert listed(ben, table, "call") == {"type": "call", "amount": 980, "all_in": True}
    hand = ben.post(actions, listed(ben, table, "call"))

    played = [(action["type"], action["to"]) for action in hand["actions"]]
    assert played == [("call", 10), ("check", 10), ("bet", 10), ("raise", 990), ("call", 990)]


def test_a_call_at_an_old_price_is_not_played(api):
    table, (ada, ben) = people(api, 2)
    actions = f"{table}/hands/current/actions"
    ada.deal(table)
    seen = listed(ada, table, "call")
    ada.post(actions, seen)
    assert ben.refused("POST", actions, seen)["code"] == "price_changed"  # it is free to check
    ben.act(table, "raise", size="all_in")

    problem = ada.refused("POST", actions, seen)

    assert (problem["status"], problem["code"]) == (409, "price_changed")
    assert "990" in problem["detail"]
    assert ada.get(f"{table}/hands/current")["turn"] == 2


def test_an_option_of_the_coachs_is_played_as_it_is_listed(ada):
    table = ada.open(size=3, sandbox=True, seed=1)
    ada.deal(table)
    option = ada.get(f"{table}/hands/current/recommendation")["options"][-1]
    hand = ada.post(f"{table}/hands/current/actions", option)
    assert hand["actions"][0]["type"] == option["type"]


def test_each_intent_is_set_as_it_is_listed(api):
    table, (ada, ben, _) = people(api, 3)
    ada.deal(table)
    for intent in ben.get(f"{table}/hands/1")["you"]["intents"]:
        assert ben.ok("PUT", f"{table}/hands/1/intent", intent)["you"]["intent"] == intent


@pytest.mark.parametrize("asked", [{}, {"structure": "mixed", "sandbox": True, "seed": 3}])
def test_a_tables_settings_open_another_like_it_and_can_be_patched_whole(ada, asked):
    table = ada.open(**asked)
    settings = ada.get(table)["settings"]

    assert ada.post("/v1/tables", settings)["settings"] == settings
    edited = {**settings, "ante": 2}
    assert ada.ok("PATCH", table, edited)["settings"] == edited
    for fixed in ({"size": 7}, {"bot_styles": ["expert"]}):
        assert ada.refused("PATCH", table, settings | fixed)["errors"].keys() == fixed.keys()


def test_a_tournaments_settings_open_another_like_it(ada):
    settings = ada.post("/v1/tournaments", {"bots": 2})["settings"]
    assert ada.post("/v1/tournaments", settings)["settings"] == settings


@pytest.mark.parametrize(("whole", "prizes"), [(True, [450, 270, 180]), (False, [900])])
def test_a_tournaments_usual_payouts_stay_so_when_its_settings_are_sent_back(ada, whole, prizes):
    made = ada.post("/v1/tournaments", {"bots": 0})
    path = f"/v1/tournaments/{made['id']}"
    ada.ok("PATCH", path, made["settings"] | {"name": "Friday"} if whole else {"payouts": [100]})
    assert ada.ok("PATCH", path, {"bots": 8})["prizes"] == prizes


def test_a_player_can_be_patched_whole(ada):
    renamed = {**ada.get("/v1/me"), "name": "Lady Lovelace"}
    assert ada.ok("PATCH", "/v1/me", renamed) == renamed


def test_null_in_a_patch_switches_a_setting_off_as_the_contract_says(ada):
    table = ada.open(turn_seconds=60, rebuys=True, ante=1, name="Friday")
    nulls = dict.fromkeys(("turn_seconds", "rebuys", "ante", "name"))

    settings = ada.ok("PATCH", table, nulls)["settings"]

    assert [settings[name] for name in nulls] == [None, False, 0, "Friday"]
    fields = contract()["components"]["schemas"]["TableChangeRequest"]["properties"]
    said = [name for name in nulls if "Null switches it off" in fields[name]["description"]]
    assert said == ["turn_seconds", "rebuys", "ante"]
    assert re.search(r"`PATCH` of settings, where it\s+switches", contract()["info"]["description"])


def test_the_contracts_examples_are_accepted_in_any_year(ada):
    for method, path, operation in operations():
        content = operation.get("requestBody", {}).get("content", {})
        for example in content.get("application/json", {}).get("examples", {}).values():
            years = re.findall(r"(\d{4})-\d\d-\d\d", str(example["value"]))
            assert all(int(year) > datetime.now(UTC).year + 100 for year in years)
            if path in ("/v1/players", "/v1/tables", "/v1/tournaments"):  # which need nothing else
                ada.ok(method, path, example["value"])
