"""What one caller can pile up is bounded, and the refusal says so."""

from collections import Counter
from functools import partial

from api.app import create_app
from api.http.limits import MAX_CALCULATIONS
from api.resources.hands import MAX_ACTIONS_IN_A_PAGE
from holdem import Move, Options, Table
from tests.holdem.helpers import fold_round
from tests.support.client import Client
from tests.support.concurrency import concurrently
from tests.support.server import Server


def test_a_flood_of_equities_is_mostly_refused_and_a_player_still_gets_advice(shared_server):
    api = Client(shared_server("sqlite").url)
    ada = api.player()
    table = ada.open()
    ada.deal(table)
    flood = [partial(api.send, "POST", "/v1/equities", {"hands": [None] * 10})] * 60
    advice, *answers = concurrently([partial(ada.send, "GET", f"{table}/hands/1/advice"), *flood])
    statuses = Counter(answer.status_code for answer in answers)
    assert advice.ok
    assert statuses[429] > 0
    assert statuses[200] + statuses[503] >= MAX_CALCULATIONS


def test_an_address_makes_only_so_many_players_and_tables(new_database):
    limits = {"new_player_limit": "2/hour", "new_table_limit": "3/hour", "trusted_proxies": 1}
    with Server(new_database("sqlite"), **limits) as server:
        api, elsewhere = Client(server.url), {"X-Forwarded-For": "192.0.2.1"}
        ada, ben = api.player(), api.player()
        keyed = partial(ben.post, "/v1/tables", headers={"Idempotency-Key": "last"})
        table, _, last = ada.open(), ada.open(), keyed()
        refusals = (
            api.refused("POST", "/v1/players", {"name": "Cy"}),
            ben.refused("POST", "/v1/tables"),
        )
        assert [problem["detail"].partition(". ")[0] for problem in refusals] == [
            "The limit is 2 new players from one address an hour",
            "The limit is 3 new tables from one address an hour",
        ]
        assert keyed() == last  # a repeat is told what it made, and not that it made nothing
        assert ada.deal(table)
        assert api.post("/v1/players", {"name": "Cy"}, headers=elsewhere)
        assert ben.post("/v1/tables", headers=elsewhere)


def test_a_page_of_very_long_hands_stops_short_and_the_next_goes_on(service):
    table = Table.open("Ada", "Ada", Options(bots=0, starting_stack=10**9, visibility="public"))
    table.join("Ben", "Ben")
    for _ in range(12):
        table.deal("Ada")
        for _ in range(MAX_ACTIONS_IN_A_PAGE // 10 - 1):
            table.act(table.to_act.player_id, Move("raise", size="min"))
        fold_round(table)
    service.commands.run(lambda work: work.add(table))
    client, hands = create_app(service).test_client(), f"/v1/tables/{table.id}/hands"
    first = client.get(hands).json
    second = client.get(f"{hands}?cursor={first['next']}").json
    assert [hand["number"] for hand in first["items"]] == list(range(12, 2, -1))
    assert ([hand["number"] for hand in second["items"]], second["next"]) == ([2, 1], None)
