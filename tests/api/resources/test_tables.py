import pytest

from tests.support.client import Client, people
from tests.support.server import Server

LOSER_FIRST = {"hole_cards": [["7c", "2d"], ["As", "Ad"]], "board": ["Ah", "Kd", "9s", "4c", "3h"]}


def test_the_default_table_is_me_and_five_labelled_computer_players(ada):
    response = ada.send("POST", "/v1/tables")
    table = response.json()
    assert response.status_code == 201
    assert table == ada.get(response.headers["Location"])
    assert (table["stakes"], table["status"]) == ("5/10 No-Limit", "open")
    assert (table["host_id"], table["you"]["seat"], table["hand"]) == (ada.id, 0, None)
    me, *bots = table["seats"]
    assert (me["kind"], me["style"], me["label"]) == ("human", None, None)
    assert [seat["stack"] for seat in table["seats"]] == [1000] * 6
    assert [bot["style"] for bot in bots] == table["settings"]["bot_styles"]
    assert {bot["label"] for bot in bots} == {
        "Tight aggressive",
        "Tight passive",
        "Loose aggressive",
        "Loose passive",
    }


def test_a_tables_settings_open_another_like_it(ada):
    asked = {"structure": "mixed", "big_blind": 15, "size": 9, "bot_styles": ["loose_passive"]}
    table = ada.post("/v1/tables", asked)
    settings = table["settings"]
    assert (settings["small_blind"], settings["starting_stack"], settings["bots"]) == (7, 1500, 1)
    assert [seat["seat"] for seat in table["seats"]] == [0, 8]
    assert table["stakes"] == "7/15 No-Limit and 30/60 Limit"
    assert ada.post("/v1/tables", settings)["settings"] == settings


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"size": 1}, "size"),
        ({"size": 11}, "size"),
        ({"size": 3, "bots": 3}, "bots"),
        ({"bots": 2, "bot_styles": ["tight_passive"]}, "bot_styles"),
        ({"bot_styles": ["maniac"]}, "bot_styles"),
        ({"small_blind": 20, "big_blind": 10}, "small_blind"),
        ({"starting_stack": 2**53}, "starting_stack"),
        ({"mixed_hands": 3}, "mixed_hands"),
        ({"seed": 1}, "seed"),
    ],
)
def test_impossible_settings_are_refused_by_name(ada, settings, field):
    assert list(ada.refused("POST", "/v1/tables", settings)["errors"]) == [field]
    assert ada.get("/v1/me/tables")["items"] == []


def test_the_lobby_lists_open_public_tables_newest_first(database_url):
    with Server(database_url) as server:
        api = Client(server.url)
        ada = api.player()
        first, closed, second, third = (ada.open(visibility="public") for _ in range(4))
        ada.open()
        ada.post(f"{closed}/close")
        lobby = api.pages("/v1/tables", limit=2)
        assert [f"/v1/tables/{table['id']}" for table in lobby] == [third, second, first]
        assert api.get("/v1/tables", limit=3)["next"] is None
        assert (lobby[0]["you"], lobby[0]["invite"]) == (None, None)
        assert ada.get("/v1/tables")["items"][0]["you"]["seat"] == 0


def test_the_host_closes_a_table_between_hands_and_it_can_still_be_read(api):
    table, (ada, ben) = people(api, 2)
    ada.deal(table)
    assert ada.refused("POST", f"{table}/close")["code"] == "hand_in_progress"
    ada.act(table, "fold")
    closed = ada.post(f"{table}/close")
    assert (closed["status"], closed["closed_reason"]) == ("closed", "host")
    assert closed["next_hand"] is None
    assert ben.refused("POST", f"{table}/hands")["code"] == "table_closed"
    assert ben.get(table)["hand"]["status"] == "complete"


def test_the_table_closes_when_i_am_broke(ada):
    table = ada.open(starting_stack=20, ante=5)
    while ada.get(table)["status"] == "open":
        hand = ada.deal(table)
        while hand["legal_actions"]:
            hand = ada.act(table, "fold")
    assert ada.get(table)["closed_reason"] == "out_of_chips"
    assert ada.events(table)[-1]["type"] == "table_closed"


def test_a_broke_computer_player_is_replaced_and_keeps_its_statistics(ada):
    table = ada.open(size=2, sandbox=True)
    old = ada.get(table)["seats"][1]
    ada.deal(
        table, stacks=[None, 3], hole_cards=[["As", "Ad"], ["7c", "2d"]], board=LOSER_FIRST["board"]
    )
    new = ada.deal(table)["seats"][1]
    assert new["starting_stack"] == 1000
    assert all(new[key] != old[key] for key in ("player_id", "name", "style"))
    stats = ada.pages(f"{table}/stats", limit=1)
    assert [(s["player_id"], s["seat"]) for s in stats] == [
        (ada.id, 0),
        (new["player_id"], 1),
        (old["player_id"], None),
    ]
    assert (stats[2]["hands"], stats[2]["net"]) == (1, -3)


def test_a_seed_gives_the_same_game_again(ada):
    def game(seed):
        table = ada.open(sandbox=True, seed=seed)
        story = [ada.get(table)["settings"]["name"]]
        for _ in range(3):
            hand = ada.deal(table, stacks=[1000])
            story.append(ada.get(f"{table}/hands/current/advice"))
            while hand["legal_actions"]:
                hand = ada.act(table, hand["legal_actions"][1]["type"])
            seats = [(s["name"], s["style"], s["cards"], s["stack"]) for s in hand["seats"]]
            story += [seats, hand["actions"], hand["board"]]
        return story

    assert game(1) == game(1) != game(2)


def test_only_the_host_sees_the_seed(api):
    table, (ada, ben) = people(api, 2, sandbox=True, seed=42)
    assert ada.get(table)["settings"]["seed"] == 42
    assert ben.get(table)["settings"] == {**ada.get(table)["settings"], "seed": None}
    assert ben.get("/v1/me/tables")["items"][0]["settings"]["seed"] is None


def test_only_the_host_of_a_sandbox_scripts_a_deal(api):
    sandbox, (_, guest) = people(api, 2, sandbox=True)
    ordinary, (host, _) = people(api, 2)
    assert guest.refused("POST", f"{sandbox}/hands", LOSER_FIRST)["code"] == "forbidden"
    assert host.refused("POST", f"{ordinary}/hands", {"button": 0})["code"] == "forbidden"
    assert host.deal(ordinary, button=None, board=None)["number"] == 1


@pytest.mark.parametrize(
    ("script", "field", "cause"),
    [
        ({"hole_cards": [["As", "Kd"], ["AS", "2c"]]}, "hole_cards", "As is given twice"),
        ({"hole_cards": [["As", "Kd"]], "board": ["Kd"]}, "board", "Kd is given twice"),
        ({"hole_cards": [["As"]]}, "hole_cards", "takes 2 entries"),
        ({"board": ["1x"]}, "board", "not a card"),
        ({"button": 2}, "button", "Seat 2 is empty"),
        ({"stacks": [None] * 4}, "stacks", "the table has 3 seats"),
    ],
)
def test_an_impossible_script_is_refused_with_the_cause(api, script, field, cause):
    table, (ada, _) = people(api, 2, size=3, sandbox=True)
    before = ada.get(table)
    assert cause in ada.refused("POST", f"{table}/hands", script)["errors"][field][0]
    assert ada.get(table) == before
