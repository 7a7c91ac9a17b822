"""What a client sees of experts and sharks."""

from datetime import datetime, timedelta

import psutil
import pytest

from api.store import tables
from holdem import Move, play_bots
from holdem.tournament.levels import Level
from tests.api.jobs.bot_turns.helpers import (
    EXPERT_FIRST,
    HEADS_UP,
    PERSON_FIRST,
    expected,
    frozen,
    have_one_think,
    in_library,
    moves,
    once_thought,
    until_asked,
)
from tests.holdem.tournament.in_memory import InMemoryTournament
from tests.support.concurrency import in_background
from tests.support.server import eventually
from tests.support.storage import transaction
from tests.support.streams import Stream
from tests.support.watching import complaints

KEY = {"Idempotency-Key": "once"}
TWO_PEOPLE = {**HEADS_UP, "size": 3}  # with the button in seat 2, the expert is first to act


def test_each_reply_waits_for_a_person_and_the_game_is_the_librarys(ada):
    styles = ["expert", "loose_passive", "shark"]
    settings = {**HEADS_UP, "size": 4, "bot_styles": styles, "rebuys": True}
    table, twin = ada.open(**settings), in_library(settings)
    labels = [seat["label"] for seat in ada.get(table)["seats"]]
    assert labels == [None, "Expert", "Loose passive", "Shark"]
    for _ in range(3):
        if not twin.seating.at(0).stack:
            ada.post(f"{table}/seats/0/rebuys")
            twin.rebuy("ada", 0)
        hand = ada.deal(table)
        twin.deal("ada")
        play_bots(twin)
        while hand["status"] == "in_progress":
            assert (hand["to_act"], moves(hand)) == (0, moves(twin.hand))
            passive = hand["legal_actions"][1]["type"]
            hand = ada.act(table, passive)
            twin.act("ada", Move(passive))
            play_bots(twin)
        assert moves(hand) == moves(twin.hand)


def test_an_expert_that_the_host_adds_plays_with_no_seed(ada, server):
    before = complaints(server)
    table = ada.open(size=2, bots=0)
    assert ada.post(f"{table}/seats", {"bot": "expert"})["seats"][1]["style"] == "expert"
    ada.deal(table)
    hand = ada.act(table, "call")
    assert hand["actions"][1]["seat"] == 1
    assert hand["to_act"] in (0, None)
    assert complaints(server) == before


def test_a_reply_that_cannot_wait_shows_it_to_act_and_a_stream_tells_the_rest(ada, server, hasty):
    table = ada.open(**HEADS_UP, turn_seconds=600)
    with Stream(ada, f"{table}/stream") as stream:
        stream.catch_up()
        with frozen(ada, server), frozen(ada, hasty):
            ada.deal(table, **PERSON_FIRST)
            hand = ada.via(hasty).act(table, "call")
            assert (hand["to_act"], hand["deadline"], hand["legal_actions"]) == (1, None, [])
            early = ada.refused("POST", f"{table}/hands/1/actions", {"type": "check"})
            assert early["code"] == "not_your_turn"
            ada.post(f"{table}/messages", {"text": "Take your time"})  # and this does not wait
        *_, moved = stream.until(lambda m: m.get("action", {}).get("seat") == 1)
    hand = once_thought(ada, table)
    assert moves(hand) == expected(PERSON_FIRST, "call")
    given = datetime.fromisoformat(hand["deadline"]) - datetime.fromisoformat(moved["at"])
    assert given >= timedelta(seconds=600)


def test_a_repeat_gets_the_reply_that_waited_even_if_it_came_meanwhile(ada, server, hasty):
    table = ada.open(**HEADS_UP)
    ada.deal(table, **PERSON_FIRST)
    call = "POST", f"{table}/hands/1/actions", {"type": "call"}, KEY
    with frozen(ada, server) as processes, frozen(ada, hasty):
        both = [in_background(ada.send, *call) for _ in range(2)]
        until_asked(processes)
    first, second = (each.result() for each in both)
    assert moves(first.json()) == expected(PERSON_FIRST, "call")
    ada.act(table, "fold")
    third = ada.via(hasty).send(*call)
    assert first.json() == second.json() == third.json()
    assert sum("Idempotent-Replayed" in each.headers for each in (first, second, third)) == 2


def test_a_repeat_gets_the_reply_that_could_not_wait(ada, server, hasty):
    table = ada.open(**HEADS_UP)
    with frozen(ada, server), frozen(ada, hasty):
        first = ada.via(hasty).post(f"{table}/hands", EXPERT_FIRST, headers=KEY)
    assert first["turn"] == 0 < once_thought(ada, table)["turn"]
    assert ada.post(f"{table}/hands", EXPERT_FIRST, headers=KEY) == first


def test_a_reply_is_about_its_own_hand_though_the_next_has_been_dealt(api, ada, server, hasty):
    table, ben = ada.open(**TWO_PEOPLE), api.player("Ben")
    ada.invite(table, ben)
    deal = "POST", f"{table}/hands", {"button": 2}, KEY
    players = [ada.via(hasty), ben.via(hasty)]
    with frozen(ada, server) as processes, frozen(ada, hasty):
        reply = in_background(ada.send, *deal)
        worker = until_asked(processes).parent()
        with transaction(server.database_url) as connection:  # so that it is frozen with no lock
            tables.load(connection, table.rpartition("/")[2], lock="wait")
            worker.suspend()
            eventually(lambda: worker.status() == psutil.STATUS_STOPPED)
    try:
        players[0].post(f"{table}/messages", {"text": "Hello?"})  # the other takes the turn up
        while (seat := once_thought(players[0], table)["to_act"]) is not None:
            players[seat].act(table, "fold")
        players[0].deal(table, button=0)
    finally:
        worker.resume()
    for each in (reply.result(), ada.send(*deal)):
        assert each.json() == ada.get(f"{table}/hands/1")
        assert each.headers["Location"].endswith("/hands/1")


def test_an_intent_set_while_it_thinks_is_played_and_a_pause_stops_neither(api, ada, server, hasty):
    table = ada.open(**TWO_PEOPLE)
    ada.invite(table, api.player("Ben"))
    with frozen(ada, server), frozen(ada, hasty):
        ada.via(hasty).deal(table, button=2)
        assert ada.ok("PUT", f"{table}/hands/1/intent", {"type": "check_fold"})["to_act"] == 2
        assert ada.ok("PATCH", table, {"paused": True})["hand"]["turn"] == 0
    experts, adas = moves(once_thought(ada, table))
    assert (experts[0], adas) == (2, (0, "fold", 5))


def test_a_move_is_dropped_if_the_hand_ended_while_it_was_thought_about(ada, server, hasty):
    before = complaints(hasty)
    table = ada.open(**HEADS_UP)
    with frozen(ada, server), frozen(ada, hasty) as processes:
        ada.via(hasty).deal(table, **EXPERT_FIRST)
        until_asked(processes)
        ada.ok("DELETE", f"{table}/seats/0")
        closed = ada.get(table)
    assert (closed["closed_reason"], moves(closed["hand"])) == ("everyone_left", [(0, "fold", 10)])
    have_one_think(ada.via(hasty))  # behind the answer that comes too late
    assert (ada.get(table), complaints(hasty)) == (closed, before)


def test_a_table_that_is_closing_lets_it_finish_the_hand(ada, server, hasty):
    table = ada.open(**HEADS_UP)
    with frozen(ada, server), frozen(ada, hasty):
        ada.via(hasty).deal(table, **EXPERT_FIRST)
        ada.ok("PUT", f"{table}/hands/1/intent", {"type": "check_fold"})
        ada.ok("DELETE", f"{table}/seats/1")
        assert ada.post(f"{table}/close", {"after_hand": True})["closing"]
    if once_thought(ada, table)["to_act"] == 0:
        ada.act(table, "fold")
    closed = ada.get(table)
    assert (closed["closed_reason"], len(closed["seats"])) == ("host", 1)
    assert moves(closed["hand"])[0] == expected(EXPERT_FIRST)[0]


def test_a_table_that_deals_itself_has_them_play(ada):
    table = ada.open(**HEADS_UP, auto_deal_seconds=0)
    eventually(lambda: ada.get(table)["hand"])
    assert ada.act(table, "fold")["number"] == 1
    eventually(lambda: any(e["hand"] == 2 and "action" in e for e in ada.events(table)))


@pytest.mark.long
def test_they_finish_a_tournament_alone_as_they_do_in_the_library(ada):
    settings = {
        "size": 6,
        "table_size": 3,
        "bot_styles": ["expert", "shark", "expert", "loose_aggressive", "shark"],
        "starting_stack": 60,
        "level_hands": 2,
        "sandbox": True,
        "seed": 3,
        "turn_seconds": 600,
        "auto_deal_seconds": 600,
    }
    levels = [{"small_blind": 5, "big_blind": 10}, {"small_blind": 10, "big_blind": 20}]
    path = f"/v1/tournaments/{ada.post('/v1/tournaments', {**settings, 'levels': levels})['id']}"
    ada.ok("DELETE", f"{path}/entries/{ada.id}")
    hall = InMemoryTournament(
        "Ada", **settings, bots=None, levels=tuple(Level(**each) for each in levels)
    )
    hall.director.withdraw("Ada", "Ada")
    hall.wait()
    eventually(lambda: ada.get(path)["status"] == "finished")
    standings = ada.pages(f"{path}/standings")
    assert {each["name"]: (each["place"], each["prize"]) for each in standings} == hall.finishes()
    told = [each["type"] for each in ada.events(path)]
    assert told == [each.type for each in hall.told]


def test_a_tournament_takes_only_so_many_of_them(ada):
    field = {"size": 100, "bot_styles": ["expert", "shark"] * 25 + ["tight_passive"]}
    assert ada.post("/v1/tournaments", field)["status"] == "registering"
    problem = ada.refused("POST", "/v1/tournaments", {**field, "bot_styles": ["shark"] * 51})
    assert "takes 50 experts and sharks" in problem["detail"]
