from xml.etree import ElementTree

import pytest

from tests.holdem.formats.samples import GG, STARS
from tests.support.client import check_down, people
from tests.support.histories import folds_aces, imported, session, steals
from tests.support.server import eventually

HANDS = "/v1/me/hands"


def site_ids(player, **query):
    return [int(hand["site_id"]) for hand in player.pages(HANDS, limit=2, **query)]


def test_a_hand_that_was_played_here_reads_as_it_does_at_its_table(api):
    table, (ada, ben) = people(api, 2)
    ada.deal(table)
    ada.act(table, "fold")
    ada.deal(table)
    sandbox, players = people(api, 2, sandbox=True)
    check_down(sandbox, players, players[0].deal(sandbox))

    (mine,), (his,) = ada.pages(HANDS), ben.pages(HANDS)
    at_table, path = ada.get(f"{table}/hands/1"), f"{HANDS}/{mine['id']}"

    assert (mine["source"], mine["site_id"], mine["net"], his["net"]) == ("played", None, -5, 5)
    assert (mine["cards"], mine["played_at"]) == (
        at_table["seats"][0]["cards"],
        at_table["started_at"],
    )
    assert ada.get(path) == at_table
    assert ben.get(path) == ben.get(f"{table}/hands/1")
    assert ada.get(path, turn=0) == ada.get(f"{table}/hands/1", turn=0)
    assert ada.get(f"{path}/events")["items"] == ada.get(f"{table}/events", hand=1)["items"]
    assert ada.get(f"{path}/review")["items"] == ada.get(f"{table}/hands/1/review")["items"]
    assert ada.refused("GET", path.removesuffix("1") + "2")["code"] == "not_found"
    assert players[0].refused("GET", path)["code"] == "not_found"
    assert players[0].pages(HANDS) == []


def test_an_imported_hand_is_listed_shown_and_replayed(ada):
    imported(ada, STARS)
    (hand,) = ada.pages(HANDS)
    path = f"{HANDS}/{hand.pop('id')}"

    assert hand == {
        "source": "imported",
        "site_id": "101",
        "played_at": "2024-07-01T12:00:05Z",
        "game": "cash",
        "unit": "EUR_cents",
        "cards": ["Ah", "Kh"],
        "position": "big_blind",
        "big_blind": 10,
        "pot": 2465,
        "net": 50,
        "ev_loss": None,
    }
    assert [seat["cards"] for seat in ada.get(path, turn=1)["seats"]].count(None) == 3
    assert ada.get(f"{path}/events")["items"][-1]["type"] == "hand_completed"


def test_the_list_is_filtered_and_sorted_across_both_sources(api):
    table, (ada, ben) = people(api, 2)
    imported(ada, session([5, 3, 1, 2, 4]))
    assert site_ids(ada) == [5, 4, 3, 2, 1]
    assert site_ids(ada, order="asc", since="2024-07-01T12:02Z", until="2024-07-01T12:05Z") == [
        2,
        3,
        4,
    ]
    assert site_ids(ada, sort="net")[0] == site_ids(ada, sort="net", order="asc")[-1] == 3
    assert site_ids(ada, since="2024-07-02") == site_ids(ada, position="cutoff") == []

    ada.deal(table)
    ada.act(table, "raise", to=30)
    ben.act(table, "fold")
    by_net = ada.pages(HANDS, sort="net", limit=1)
    assert [hand["net"] for hand in by_net] == [10, 10, -5, -5, -5, -5]
    assert [hand["source"] for hand in ada.pages(HANDS, limit=1)] == ["played"] + ["imported"] * 5
    assert len(ada.pages(HANDS, source="played")) == ada.get("/v1/me/stats")["hands"] == 1


def test_amounts_of_different_units_are_never_added(api):
    table, (ada, _) = people(api, 2)
    ada.deal(table)
    ada.act(table, "fold")
    imported(ada, steals(1) + steals(2) + folds_aces(3, "€", " EUR"))

    def net(**query):
        stats, won = (ada.get(f"/v1/me/{each}", **query) for each in ("stats", "winnings"))
        assert (stats["unit"], stats["net"]) == (won["unit"], won["points"][-1]["net"])
        return stats["hands"], stats["unit"], stats["net"], won["points"][-1]["big_blinds"]

    assert net(source="played") == (1, "chips", -5, -0.5)
    assert net(source="imported") == (3, "USD_cents", 20, 1.5)
    assert net(source="all") == (4, "USD_cents", 20, 1)
    assert net(source="all", unit="EUR_cents") == (1, "EUR_cents", -5, -0.5)
    for query, unit in (("", "big blinds"), ("?unit=USD_cents", "USD cents")):
        chart = ada.send("GET", f"/v1/me/winnings{query}", headers={"Accept": "image/svg+xml"})
        assert f"Won, in {unit}" in ElementTree.fromstring(chart.text).itertext()


def test_winnings_leave_out_the_luck_of_an_all_in(ada):
    imported(ada, STARS)
    (point,) = ada.get("/v1/me/winnings")["points"]

    assert point["expected_net"] == ada.get("/v1/me/stats", source="imported")["expected_net"]
    assert point["expected_big_blinds"] == pytest.approx(point["expected_net"] / 10, abs=0.01)
    assert -80 < point["expected_net"] < 0 < point["net"]


def test_asking_for_leaks_has_the_hands_reviewed(ada):
    imported(ada, session([1, 2, 3]) + GG)

    found = eventually(lambda: not (now := ada.get("/v1/me/leaks"))["pending"] and now)
    first, second, stolen, dropped = ada.pages(HANDS, sort="ev_loss")
    (leak,) = found["leaks"]
    (decision,) = ada.get(f"{HANDS}/{first['id']}/review")["items"]

    assert (found["hands"], found["reviewed"], found["worst"]) == (4, 3, [first, second])
    assert (leak["street"], leak["position"], leak["kind"]) == (
        "preflop",
        "button",
        "folds_too_much",
    )
    assert set(leak["hands"]) == {first["id"], second["id"]}
    assert leak["bb_per_100"] == found["bb_per_100"] == pytest.approx(50 * decision["ev_loss"])
    assert first["ev_loss"] == decision["ev_loss"] > 1 > stolen["ev_loss"]
    assert dropped["ev_loss"] is None
    assert "cash drop" in ada.get(f"{HANDS}/{dropped['id']}/review")["reason"]
    assert ada.get("/v1/me/leaks", source="played")["leaks"] == []
