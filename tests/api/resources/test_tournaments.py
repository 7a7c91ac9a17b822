import re
from datetime import UTC, datetime, timedelta

import pytest
from pokerkit import HandHistory

from tests.support.client import Client
from tests.support.server import eventually
from tests.support.streams import Stream
from tests.support.tournaments import play_out, shove, table_of, tournament_of

TEXT = {"Accept": "text/plain"}
# The first seat loses to the second, whichever have the cards.
RIGGED = {"hole_cards": [["7c", "2d"], ["As", "Ad"]], "board": ["Ah", "Kd", "9s", "4c", "3h"]}


@pytest.mark.long
def test_one_request_seats_me_with_eight_and_it_is_played_to_the_end(ada):
    response = ada.send("POST", "/v1/tournaments")
    made, path = response.json(), response.headers["Location"]
    assert (made["status"], made["entrants"], made["prizes"]) == ("running", 9, [450, 270, 180])
    table = table_of(ada, path)
    assert ada.get(table)["tournament_id"] == made["id"]
    while ada.get(path)["you"]["place"] is None:
        hand = ada.deal(table)
        while hand["legal_actions"]:
            hand = ada.post(f"{table}/hands/current/actions", shove(hand))
    eventually(lambda: ada.get(path)["status"] == "finished")
    standings = ada.pages(f"{path}/standings", limit=4)
    assert sum(each["prize"] for each in standings) == 900
    assert [each["stack"] for each in standings] == [13_500] + [0] * 8
    assert ada.get(table)["closed_reason"] == "tournament_over"
    told = ada.events(path)
    assert [event["id"] for event in told] == list(range(1, len(told) + 1))
    assert (told[-1]["type"], told[-1]["player_id"]) == (
        "tournament_finished",
        standings[0]["player_id"],
    )
    assert (
        f"You finish in place {ada.get(path)['you']['place']}"
        in ada.send("GET", path, headers=TEXT).text
    )


@pytest.mark.long
def test_a_moved_player_is_told_where_to_and_may_watch_any_table(api):
    path, players = tournament_of(api, 4, table_size=2)
    host = next(iter(players.values()))
    first, second = (f"/v1/tables/{each}" for each in host.get(path)["table_ids"])
    loser, winner = (players[seat["player_id"]] for seat in host.get(first)["seats"])
    with Stream(api, winner.get(path)["you"]["stream_url"]) as stream:
        stream.until(lambda message: message["type"] == "snapshot")
        host.deal(first, **RIGGED)
        play_out(first, players)
        assert winner.refused("POST", f"{first}/hands")["code"] == "table_waiting"
        assert loser.get(second)["you"] is None
        host.deal(second, **RIGGED)
        play_out(second, players)
        moved = stream.until(lambda m: m["type"] == "player_moved" and m["player_id"] == winner.id)[
            -1
        ]
    (left,) = [e for e in winner.events(first) if e.get("reason") == "moved"]
    assert f"/v1/tables/{left['table_id']}" == table_of(winner, path)
    assert (left["table_id"], left["stack"]) == (moved["table_id"], 3000)
    assert winner.get(first)["closed_reason"] == "broken"
    assert winner.deal(table_of(winner, path))["level"] == 1


def test_a_private_one_is_for_its_entrants_and_its_invite(api):
    path, players = tournament_of(api, 2, size=3, late_levels=1, seed=5)
    host, guest = players.values()
    made, stranger = host.post(f"{path}/start"), api.player()
    table = table_of(host, path)
    for each in (
        path,
        f"{path}/standings",
        f"{path}/events",
        f"{path}/stream",
        f"{path}/history",
        table,
    ):
        assert stranger.refused("GET", each)["status"] == 404
    assert stranger.refused("POST", f"{path}/entries")["status"] == 404
    seen = api.get(path, invite=made["invite"])
    assert (seen["invite"], seen["you"], seen["settings"]["seed"]) == (None, None, None)
    assert guest.get(path)["settings"]["seed"] is guest.get(table)["settings"]["seed"] is None
    assert api.get(table, invite=made["invite"])
    for method, action, body in [
        ("POST", "/cancel", None),
        ("POST", "/start", None),
        ("POST", "/invite", None),
        ("PATCH", "", {"paused": True}),
        ("DELETE", f"/entries/{host.id}", None),
    ]:
        assert guest.refused(method, path + action, body)["code"] == "forbidden"
        assert stranger.refused(method, path + action, body)["code"] == "not_found"
        assert api.refused(method, path + action, body)["code"] == "unauthenticated"
    assert stranger.post(f"{path}/entries", {"invite": made["invite"]})["you"]["stack"] == 1500


def test_its_tables_are_not_cash_tables(api):
    path, players = tournament_of(api, 2, visibility="public")
    host = next(iter(players.values()))
    table = table_of(host, path)
    seat = f"/seats/{host.get(table)['you']['seat']}"
    for method, action, body in [
        ("POST", "/seats", None),
        ("DELETE", seat, None),
        ("POST", f"{seat}/rebuys", None),
        ("PATCH", seat, {"wait_for_big_blind": True}),
        ("POST", "/close", None),
        ("POST", "/invite", None),
        ("PATCH", "", {"paused": True}),
    ]:
        assert host.refused(method, table + action, body)["code"] == "tournament_table"
    assert table[-20:] not in [each["id"] for each in api.get("/v1/tables", limit=100)["items"]]
    assert api.get("/v1/tournaments", limit=1)["items"][0]["id"] == path[-20:]
    host.post(f"{path}/cancel")
    assert path[-20:] not in [each["id"] for each in api.get("/v1/tournaments")["items"]]
    assert host.refused("POST", f"{path}/cancel")["code"] == "tournament_over"


@pytest.mark.long
def test_a_scheduled_one_starts_by_itself_and_its_levels_go_by_time(api, ada):
    soon = (datetime.now(UTC) + timedelta(seconds=1)).isoformat()
    made = ada.post("/v1/tournaments", {"starts_at": soon, "level_seconds": 1, "size": 3})
    path = f"/v1/tournaments/{made['id']}"
    assert (made["status"], made["settings"]["turn_seconds"]) == ("registering", 30)
    eventually(lambda: ada.get(path)["level"]["number"] >= 2)
    paused = ada.ok("PATCH", path, {"paused": True})
    table = ada.get(table_of(ada, path))
    assert (paused["level"]["ends_at"], table["paused"]) == (None, True)
    assert table["next_hand"]["big_blind"] == paused["level"]["big_blind"] > 20
    started = [e for e in ada.events(path) if e["type"] in ("tournament_started", "level_started")]
    assert datetime.fromisoformat(started[0]["at"]) >= datetime.fromisoformat(soon) - timedelta(
        milliseconds=1
    )


def test_a_player_who_withdraws_no_longer_has_it_and_a_repeat_does_nothing(api):
    path, players = tournament_of(api, 3, size=9)
    host, guest, _ = players.values()
    key, invite = {"Idempotency-Key": "k"}, {"invite": host.get(path)["invite"]}
    guest.ok("DELETE", f"{path}/entries/{guest.id}", headers=key)
    assert guest.get("/v1/me/tournaments")["items"] == []
    first = guest.post(f"{path}/entries", invite, headers={"Idempotency-Key": "again"})
    guest.ok("DELETE", f"{path}/entries/{guest.id}", headers=key)
    assert guest.post(f"{path}/entries", invite, headers={"Idempotency-Key": "again"}) == first
    assert guest.get("/v1/me/tournaments")["items"] == [first]


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"payouts": [50, 30]}, "payouts"),
        (
            {"levels": [{"small_blind": 10, "big_blind": 20}, {"small_blind": 5, "big_blind": 10}]},
            "levels",
        ),
        ({"levels": [{"small_blind": 10}]}, "levels"),
        ({"levels": [[10, 20]]}, "levels"),
        ({"bots": 9}, "bots"),
        ({"starts_at": "2030-01-01T20:00:00"}, "starts_at"),
        ({"starts_at": "2001-01-01T20:00:00Z"}, "starts_at"),
        ({"starts_at": "9999-12-31T23:59:59-23:00"}, "starts_at"),
        ({"big_blind": 20}, "big_blind"),
    ],
)
def test_a_bad_setting_names_its_field(ada, settings, field):
    assert list(ada.refused("POST", "/v1/tournaments", settings)["errors"]) == [field]


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ("10/20", "Give `small_blind`, `big_blind` and perhaps `ante`"),
        ({"small_blind": 10}, '"big_blind": This field is required'),
        ({"small_blind": 10, "big_blind": 20, "ante": None}, '"ante": This can\'t be null'),
        ({"small_blind": 10, "big_blind": 20, "antes": 1}, '"antes": There is no such field'),
    ],
)
def test_a_bad_level_is_refused_with_its_cause(ada, level, cause):
    problem = ada.refused("POST", "/v1/tournaments", {"levels": [level]})
    assert f"At index 0: {cause}" in problem["errors"]["levels"][0]


def test_a_form_gives_levels_and_a_time_as_people_write_them(ada):
    form = "levels=10/20,25/50/5&payouts=70,30&starts_at=2099-01-01T20:00:00+01:00"
    settings = ada.post("/v1/tournaments", data=form)["settings"]
    assert settings["levels"][1] == {"small_blind": 25, "big_blind": 50, "ante": 5}
    assert (settings["payouts"], settings["starts_at"]) == ([70, 30], "2099-01-01T19:00:00Z")


def test_icm_needs_no_token(shared_server):
    body = {"stacks": [5000, 3000, 1500, 500], "payouts": [500, 300, 200]}
    worth = Client(shared_server("sqlite").url).post("/v1/icm", body)
    assert [round(each, 2) for each in worth["equities"]] == [377.78, 312.89, 225.60, 83.73]


@pytest.mark.long
def test_a_body_has_room_to_list_the_largest_field(ada):
    styles = ["tight_aggressive"] * 999
    made = ada.post("/v1/tournaments", {"size": 1000, "bot_styles": styles})
    assert made["entrants"] == 1000
    ada.post(f"/v1/tournaments/{made['id']}/cancel")
    worth = ada.post("/v1/icm", {"stacks": [10**15] * 1000, "payouts": [1000]})
    assert worth["equities"] == pytest.approx([1] * 1000)


@pytest.mark.filterwarnings("ignore:The field 'time_zone_abbreviation'")  # PokerKit's own
def test_both_exports_name_the_tournament_and_the_level(api):
    levels = [{"small_blind": 10, "big_blind": 20}]
    path, players = tournament_of(api, 2, name='The "Big" One', levels=levels, level_hands=1)
    host = next(iter(players.values()))
    table = table_of(host, path)
    for _ in range(4):
        host.deal(table)
        last = play_out(table, players, lambda hand: {"type": "fold"})
    stacks = sorted(seat["stack"] for seat in last["seats"])

    phh, stars = (
        host.send("GET", f"{table}/history?format={f}").text for f in ("phh", "pokerstars")
    )
    hands = list(HandHistory.loads_all(phh))
    assert [(hand.event, hand.level) for hand in hands] == [
        ('The "Big" One', n) for n in (1, 2, 3, 4)
    ]
    heads = re.findall(
        r": Tournament #(\d+), 100\+0 (.+?) - \d.+\nTable '\1 1' 9-max Seat #", stars
    )
    assert heads[0][1] == "Hold'em No Limit - Level I (10/20)"
    assert [head.split()[5] for _, head in heads] == ["I", "II", "III", "IV"]
    for read_back in (hands, list(HandHistory.from_pokerstars(stars, error_status=True))):
        *_, end = read_back[-1]
        assert sorted(end.stacks) == stacks
