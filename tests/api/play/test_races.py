"""32 clients send a request at the same moment, half to each of two processes."""

import time
from collections import Counter
from functools import partial

import pytest

from tests.support.client import people
from tests.support.concurrency import concurrently, in_background
from tests.support.storage import transaction

CLIENTS = 32
ONE_KEY = {"Idempotency-Key": "the same for all"}


@pytest.fixture
def race(pair, database_kind):
    def run(players, path, body=None, headers=None):
        requests = [
            partial(players[n % len(players)].via(pair[n % 2]).send, "POST", path, body, headers)
            for n in range(CLIENTS)
        ]
        # Writes are held back at first, or the quickest request could be over before the next.
        with transaction(pair[0].database_url) as gate:
            if database_kind == "postgresql":
                gate.exec_driver_sql("LOCK TABLE tables IN SHARE MODE")
            responses = in_background(concurrently, requests)
            time.sleep(0.15)
        return responses.result()

    return run


def outcomes(responses):
    return Counter(each.status_code if each.ok else each.json()["code"] for each in responses)


def count(player, table, kind):
    return [event["type"] for event in player.events(table)].count(kind)


def assert_done_once_for_all(responses, status):
    assert outcomes(responses) == {status: CLIENTS}
    assert len({(each.content, each.headers.get("Location")) for each in responses}) == 1
    assert sum("Idempotent-Replayed" in each.headers for each in responses) == CLIENTS - 1


@pytest.fixture
def big_blind_to_act_twice(api):
    """Heads-up, the big blind checks last before the flop and first on it."""
    table, (button, big_blind) = people(api, 2)
    button.deal(table)
    button.act(table, "call")
    return table, big_blind


def test_an_action_with_one_key_is_applied_once(race, big_blind_to_act_twice):
    table, player = big_blind_to_act_twice
    responses = race([player], f"{table}/hands/1/actions", {"type": "check"}, ONE_KEY)
    assert_done_once_for_all(responses, 200)
    assert count(player, table, "player_acted") == 2


def test_of_actions_for_one_turn_one_wins(race, big_blind_to_act_twice):
    table, player = big_blind_to_act_twice
    responses = race([player], f"{table}/hands/1/actions", {"type": "check", "turn": 1})
    assert outcomes(responses) == {200: 1, "stale_turn": CLIENTS - 1}
    assert count(player, table, "player_acted") == 2


def test_the_last_free_seat_goes_to_one_player(race, api, ada):
    table = ada.open(size=3, bots=1, visibility="public")
    rivals = [api.player() for _ in range(CLIENTS)]
    responses = race(rivals, f"{table}/seats")
    assert outcomes(responses) == {201: 1, "table_full": CLIENTS - 1}
    (winner,) = (rival.id for rival, each in zip(rivals, responses, strict=True) if each.ok)
    assert ada.get(table)["seats"][1]["player_id"] == winner


def test_the_last_free_seat_with_one_key_is_taken_once(race, api, ada):
    table = ada.open(size=2, bots=0, visibility="public")
    assert_done_once_for_all(race([api.player()], f"{table}/seats", headers=ONE_KEY), 201)
    assert count(ada, table, "player_joined") == 2


@pytest.mark.parametrize(
    ("body", "refusal"), [({}, "hand_in_progress"), ({"number": 1}, "stale_turn")]
)
def test_of_deals_one_wins(race, api, body, refusal):
    table, players = people(api, 3)
    assert outcomes(race(players, f"{table}/hands", body)) == {201: 1, refusal: CLIENTS - 1}
    assert count(players[0], table, "hand_started") == 1


def test_a_deal_with_one_key_is_made_once_even_if_the_hand_is_over_at_once(race, api):
    table, (host, _) = people(api, 2, sandbox=True)
    all_in_from_the_blinds = {"stacks": [1, 1]}
    responses = race([host], f"{table}/hands", all_in_from_the_blinds, ONE_KEY)
    assert_done_once_for_all(responses, 201)
    assert count(host, table, "hand_started") == count(host, table, "hand_completed") == 1


def test_one_key_opens_one_table(race, ada):
    assert_done_once_for_all(race([ada], "/v1/tables", headers=ONE_KEY), 201)
    assert len(ada.pages("/v1/me/tables")) == 1


def test_nobody_gets_past_the_limit_on_open_tables(race, server, ada):
    most = server.settings["max_tables"]
    assert outcomes(race([ada], "/v1/tables")) == {201: most, "too_many_tables": CLIENTS - most}
    mine = ada.pages("/v1/me/tables")
    assert len(mine) == most
    ada.post(f"/v1/tables/{mine[0]['id']}/close")
    assert outcomes(race([ada], "/v1/tables")) == {201: 1, "too_many_tables": CLIENTS - 1}


def test_sitting_down_at_many_tables_at_once_keeps_to_the_limit_too(api, pair, ada):
    tables = [api.player().open(bots=0, visibility="public") for _ in range(8)]
    responses = concurrently(
        partial(ada.via(pair[n % 2]).send, "POST", f"{table}/seats")
        for n, table in enumerate(tables)
    )
    most = pair[0].settings["max_tables"]
    assert outcomes(responses) == {201: most, "too_many_tables": len(tables) - most}
