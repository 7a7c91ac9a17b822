"""Chat history, names that are alike, a seat called `me`, and the ledger as a file."""

import csv

import pytest

from tests.support.client import Client, people
from tests.support.server import Server
from tests.support.tournaments import table_of, tournament_of


def shown(players):
    return {player["player_id"]: player["display_name"] for player in players}


def test_a_tables_chat_comes_newest_first_whatever_was_played_between(api):
    table, (ada, ben) = people(api, 2)
    said = []
    for number in range(3):
        said.append(ada.post(f"{table}/messages", {"text": f"Before {number}"}))
        hand = ada.deal(table)
        said.append(ben.post(f"{table}/messages", {"text": f"During {number}"}))
        (ada, ben)[hand["to_act"]].act(table, "fold")
    assert ben.pages(f"{table}/messages", limit=4) == said[::-1]


def test_a_tournaments_chat_is_for_its_people_from_before_the_start_to_the_end(api):
    path, players = tournament_of(api, 3, size=4)
    host, guest, banned = players.values()
    chat, hello, stranger = f"{path}/messages", {"text": "Hello"}, api.player()
    once = {"Idempotency-Key": "first"}
    said = [guest.post(chat, hello, headers=once)]
    host.ok("DELETE", f"{path}/entries/{banned.id}?ban=true")
    invite = host.post(f"{path}/start")["invite"]
    said.append(host.post(chat, hello))
    assert guest.post(chat, hello, headers=once) == said[0]
    assert api.pages(chat, invite=invite, limit=1) == said[::-1]
    assert [event for event in guest.events(path) if event["type"] == "message_posted"] == said
    for outsider in (stranger, banned):
        assert outsider.refused("GET", chat)["status"] == 404
        assert outsider.refused("POST", chat, hello)["status"] == 404
    guest.ok("DELETE", "/v1/me")
    assert [(m["name"], m["text"]) for m in host.get(chat)["items"]] == [
        ("Player 0", "Hello"),
        ("Deleted player", "(deleted)"),
    ]
    host.post(f"{path}/cancel")
    assert host.refused("POST", chat, hello)["code"] == "tournament_over"
    public, hosts = tournament_of(api, 1, size=2, visibility="public", chat=False)
    assert stranger.refused("POST", f"{public}/messages", hello)["code"] == "forbidden"
    assert hosts.popitem()[1].refused("POST", f"{public}/messages", hello)["code"] == "chat_off"


def test_namesakes_at_a_table_keep_their_display_names_as_others_come_and_go(api, ada):
    table = ada.open(bots=0)
    first, second, mimic, third = map(api.player, ("Finn", "finn\u200b", "Finn (2)", "Finn"))
    for player in (first, second, mimic):
        ada.invite(table, player)
    first.ok("DELETE", f"{table}/seats/me")
    ada.invite(table, third)
    names = {
        ada.id: "Ada",
        second.id: "finn\u200b (2)",
        mimic.id: "Finn (2) (2)",
        third.id: "Finn (3)",
    }
    assert shown(ada.get(table)["seats"]) == names
    assert shown(ada.pages(f"{table}/ledger", limit=2)) == names | {first.id: "Finn"}
    ada.ok("PATCH", "/v1/me", {"name": "Finn"})
    assert shown(ada.invite(table, first)["seats"]) == names | {
        first.id: "Finn",
        ada.id: "Finn (4)",
    }
    ada.deal(table)
    assert "Finn (3)" in ada.send("GET", table, headers={"Accept": "text/plain"}).text
    for player in (first, third):
        player.ok("DELETE", "/v1/me")
    assert len({*shown(ada.pages(f"{table}/ledger", limit=1)).values()}) == 5


def test_namesakes_in_a_tournament_are_told_apart_at_different_tables_too(api):
    players = [api.player("Finn") for _ in range(4)]
    made = players[0].post(
        "/v1/tournaments", {"size": 4, "bots": 0, "table_size": 2, "sandbox": True}
    )
    path = f"/v1/tournaments/{made['id']}"
    for guest in players[1:]:
        guest.post(f"{path}/entries", {"invite": made["invite"]}, headers={"Idempotency-Key": "in"})
    players[1].ok("PATCH", "/v1/me", {"name": "Finn (4)"})
    expected = ["Finn", "Finn (4) (2)", "Finn (3)", "Finn (4)"]
    names = {player.id: name for player, name in zip(players, expected, strict=True)}
    assert shown(players[0].pages(f"{path}/standings")) == names
    assert (
        shown(seat for each in players for seat in each.get(table_of(each, path))["seats"]) == names
    )
    moving = players[0].refused("PATCH", f"{table_of(players[0], path)}/seats/me", {"seat": 1})
    assert moving["code"] == "tournament_table"
    players[0].ok("DELETE", "/v1/me")
    again = players[2].post(
        f"{path}/entries", {"invite": made["invite"]}, headers={"Idempotency-Key": "in"}
    )
    assert shown(again["leaders"])[players[0].id] == "Deleted player"


@pytest.mark.long
def test_a_move_an_adjustment_and_the_chat_outlast_a_kill(database_url):
    with Server(database_url) as server:
        table, (ada, ben, cy) = people(api := Client(server.url), 3, size=5, visibility="public")
        ada.deal(table)
        assert ada.act(table, "raise", big_blinds=2.5)["actions"][0]["to"] == 25
        assert ben.act(table, "raise", pots=0.75)["actions"][1]["to"] == 70
        for player in (cy, ada):
            player.act(table, "fold")
        assert api.player().refused("PATCH", f"{table}/seats/me", {"seat": 4})["status"] == 403
        assert cy.ok("PATCH", f"{table}/seats/me", {"seat": 4, "muck": False})["you"]["seat"] == 4
        ada.post(f"{table}/seats/me/adjustments", {"amount": 500})
        said = ben.post(f"{table}/messages", {"text": "Why?"})
        server.kill()
        server.start()
        seats = [(seat["seat"], seat["stack"], seat["owes"]) for seat in api.get(table)["seats"]]
        assert seats == [(0, 1475, 0), (1, 1035, 0), (4, 990, 5)]
        own = api.get(f"{table}/ledger")["items"][0]
        assert (own["bought_in"], own["adjusted"], own["net"]) == (1500, 500, -25)
        assert api.get(f"{table}/messages")["items"] == [said]


def test_the_ledger_as_a_file_is_whole_and_its_names_stay_text(api, ada):
    names = ['=HYPERLINK("a","b")', " +1", "@Zoë, 大", "-2+3", "007", "1/2", "Zoë", "4 Aces"]
    table = ada.open(bots=0)
    for guest in map(api.player, names):
        ada.invite(table, guest)
        guest.ok("DELETE", f"{table}/seats/me")
    ada.post(f"{table}/seats/0/adjustments", {"amount": -1})
    reply = ada.send("GET", f"{table}/ledger?limit=2", headers={"Accept": "text/csv"})
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8"
    own, *rows = csv.DictReader(reply.content.decode("utf-8-sig").splitlines())
    assert (own["seat"], own["bought_in"], own["adjusted"], own["net"]) == ("0", "999", "-1", "0")
    assert [row["name"] for row in rows] == [f"'{name}" for name in names[:6]] + names[6:]
    assert all(row["display_name"] == row["name"] for row in rows)
