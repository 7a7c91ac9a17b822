"""Events, statistics and exports."""

import tomllib

import pytest

from api.store.event_log import BATCH_EVENTS
from tests.support.client import check_down, people


def fold_hands(table, players, count):
    for _ in range(count):
        players[players[0].deal(table)["to_act"]].act(table, "fold")


def test_events_tell_a_hand_in_order(api):
    table, (ada, _) = people(api, 2)
    fold_hands(table, [ada], 1)
    assert [(event["type"], event["hand"]) for event in ada.events(table)] == [
        ("player_joined", None),
        ("player_joined", None),
        ("hand_started", 1),
        ("forced_bet_posted", 1),
        ("forced_bet_posted", 1),
        ("hole_cards_dealt", 1),
        ("hole_cards_dealt", 1),
        ("turn_started", 1),
        ("player_acted", 1),
        ("bet_returned", 1),
        ("pot_awarded", 1),
        ("hand_completed", 1),
    ]


def test_events_can_be_read_from_any_id_in_any_batch_size(api):
    table, players = people(api, 2)
    ada = players[0]
    fold_hands(table, players, 12)
    ada.deal(table)
    events = ada.events(table)
    for after, limit in [(0, 1), (10, 2), (11, 9), (5, 104), (108, 4), (110, 50), (115, 1)]:
        batch = ada.get(f"{table}/events", after=after, limit=limit)
        assert batch["items"] == events[after : after + limit]
        assert batch["last_event_id"] == min(after + limit, len(events))
        assert batch["table"] == ada.get(table)


def test_one_hands_events_say_where_the_chips_stand_however_they_are_read(api):
    table, players = people(api, 2, ante=1)
    ada, ben = players
    fold_hands(table, players, 2)
    ada.deal(table)
    ada.act(table, "raise", to=30)
    ben.post(f"{table}/messages", {"text": "This ends a stored batch"})
    ben.act(table, "call")
    ben.act(table, "bet", to=50)
    live = ben.get(f"{table}/events", hand=3)["items"]
    ada.act(table, "fold")
    ada.deal(table)

    events = ben.get(f"{table}/events", hand=3)["items"]
    assert events == [event for event in ben.events(table) if event["hand"] == 3]
    assert events[: len(live)] == live
    assert [e["cards"] is None for e in events if e["type"] == "hole_cards_dealt"] == [False, True]
    assert [
        (e["type"], e["after"]["pot"], [tuple(seat.values()) for seat in e["after"]["seats"]])
        for e in events
        if "after" in e
    ] == [
        ("forced_bet_posted", 1, [(0, 1000, 0), (1, 999, 0)]),
        ("forced_bet_posted", 2, [(0, 999, 0)]),
        ("forced_bet_posted", 7, [(0, 994, 5)]),
        ("forced_bet_posted", 17, [(1, 989, 10)]),
        ("player_acted", 42, [(0, 969, 30)]),
        ("player_acted", 62, [(1, 969, 30)]),
        ("board_dealt", 62, [(0, 969, 0), (1, 969, 0)]),
        ("player_acted", 112, [(1, 919, 50)]),
        ("player_acted", 112, []),
        ("bet_returned", 62, [(1, 969, 0)]),
        ("pot_awarded", 0, [(1, 1031, 0)]),
        ("hand_completed", 0, []),
    ]
    for event in events:
        for hand in ({}, {"hand": 3}):
            batch = ben.get(f"{table}/events", after=event["id"] - 1, limit=1, **hand)
            assert (batch["items"], batch["last_event_id"]) == ([event], event["id"])
    assert ben.refused("GET", f"{table}/events?hand=5")["code"] == "not_found"


def test_a_hand_that_outgrows_a_batch_is_still_drawn_whole(api):
    table, players = people(api, 2, starting_stack=10_000)
    ada = players[0]
    hand = ada.deal(table)
    for _ in range(BATCH_EVENTS):
        hand = players[hand["to_act"]].act(table, "raise", size="min")
    assert ada.get(f"{table}/hands/1", turn=3)["pot"] == 70
    ended = ada.act(table, "fold")
    ada.deal(table)
    assert ada.get(f"{table}/hands/1") == ended
    assert [event["id"] for event in ada.events(table)] == list(range(1, 2 * BATCH_EVENTS + 19))


def test_statistics_count_what_each_player_did(api):
    table, players = people(api, 2, sandbox=True)
    ada, ben = players
    ada.deal(table, hole_cards=[["As", "Ad"], ["7c", "2d"]], board=["Ah", "Kd", "9s", "4c", "3h"])
    ada.act(table, "raise", to=30)
    ben.act(table, "call")
    ben.act(table, "bet", to=10)
    ada.act(table, "raise", to=20)
    ben.act(table, "raise", to=30)
    check_down(table, players, ada.act(table, "call"))
    fold_hands(table, players, 1)
    figures = ("hands", "vpip", "pfr", "aggression_factor", "net")
    assert [[each[f] for f in figures] for each in ada.get(f"{table}/stats")["items"]] == [
        [2, 1, 1, 1, 65],
        [2, 0.5, 0.0, None, -65],
    ]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [("", range(1, 24)), ("from=20&to=22", [20, 21, 22]), ("to=1", [1]), ("from=24&to=99", [])],
)
def test_an_export_has_the_complete_hands_that_were_asked_for(api, query, numbers):
    table, players = people(api, 2, name='"Ünïcode"; x=y')
    fold_hands(table, players, 23)
    players[0].deal(table)
    response = players[0].send("GET", f"{table}/history?format=phh&{query}")
    assert [hand["hand"] for hand in tomllib.loads(response.text).values()] == list(numbers)
    name = f"holdem-{table.rpartition('/')[2]}.phhs"
    assert response.headers["Content-Disposition"] == f'attachment; filename="{name}"'
    assert response.headers["Transfer-Encoding"] == "chunked"
    stars = players[0].send("GET", f"{table}/history?format=PokerStars&{query}").text
    assert stars.count("PokerStars Hand #") == len(numbers)


@pytest.mark.parametrize(("query", "field"), [("format=csv", "format"), ("from=3&to=2", "from")])
def test_an_export_that_makes_no_sense_is_refused(ada, query, field):
    assert field in ada.refused("GET", f"{ada.open()}/history?{query}")["errors"]
