"""Changing one's name, and taking one's hands away."""

import tomllib

from tests.support.client import check_down, people
from tests.support.tournaments import play_out, table_of, tournament_of


def names(view):
    return [seat["name"] for seat in view["seats"]]


def export(player, **query):
    return player.send("GET", "/v1/me/export", params=query)


def test_a_new_name_is_at_open_tables_at_once_and_in_hands_from_the_next(api):
    table, (ada, ben) = people(api, 2)
    ada.deal(table)
    assert ada.ok("PATCH", "/v1/me", {"name": "Zoë"}) == ada.get("/v1/me")
    assert ada.get("/v1/me")["name"] == "Zoë"
    seen = ben.get(table)
    assert (names(seen)[0], names(seen["hand"])[0]) == ("Zoë", "Player 0")
    assert ben.events(table)[-1]["reason"] == "renamed"
    ada.act(table, "fold")
    assert names(ben.deal(table)) == ["Zoë", "Player 1"]


def test_a_new_name_reaches_a_tournament_and_its_table(api):
    tournament, players = tournament_of(api, 2)
    ada, ben = players.values()
    ada.ok("PATCH", "/v1/me", {"name": "Zoë"})
    assert "Zoë" in [each["name"] for each in ben.pages(f"{tournament}/standings")]
    assert "Zoë" in names(ben.get(table_of(ben, tournament)))


def test_a_late_repeat_does_not_bring_an_old_name_back(ada):
    table, once = ada.open(), {"Idempotency-Key": "k"}
    first = ada.ok("PATCH", "/v1/me", {"name": "Bea"}, headers=once)
    ada.ok("PATCH", "/v1/me", {"name": "Cy"})
    assert ada.ok("PATCH", "/v1/me", {"name": "Bea"}, headers=once) == first
    assert ada.get("/v1/me")["name"] == names(ada.get(table))[0] == "Cy"
    assert "U+000A" in ada.refused("PATCH", "/v1/me", {"name": "A\nB"})["errors"]["name"][0]


def test_an_export_has_my_complete_hands_from_every_table_and_only_my_secrets(api):
    tournament, players = tournament_of(api, 2)
    ada, ben = players.values()
    assert export(ada).text == ""
    ada.deal(first := table_of(ada, tournament))
    play_out(first, players, lambda hand: {"type": "fold"})
    table, cy = ben.open(bots=0, sandbox=True), api.player("Cy")
    ben.invite(table, cy)
    check_down(table, [ben, cy], ben.deal(table))  # before she came
    ben.invite(table, ada)
    hand = ben.deal(table, hole_cards=[["As", "Ad"], ["Ks", "Kd"], ["Qs", "Qd"]])
    while hand["to_act"] is not None:
        hand = [ben, cy, ada][hand["to_act"]].act(table, "fold")
    ben.deal(table)  # and this one is not over

    response = export(ada)
    assert response.headers["Content-Disposition"].endswith(f'"holdem-{ada.id}.phhs"')
    assert response.headers["Transfer-Encoding"] == "chunked"
    in_tournament, cash = tomllib.loads(response.text).values()
    assert tournament.endswith(in_tournament["_tournament_id"])
    assert sorted(deal[-4:] for deal in cash["actions"][:3]) == ["????", "????", "QsQd"]
    whole = ada.send("GET", f"{first}/history?format=pokerstars").text
    whole += ada.send("GET", f"{table}/history?format=pokerstars&from=2").text
    assert export(ada, format="pokerstars").text == whole

    ben.ok("DELETE", f"{table}/seats/2?ban=true")
    assert export(ada).text.startswith(response.text)  # they are still her hands
