"""A tournament's tables play side by side."""

import pytest

from api.store import tables, tournaments
from tests.api.play.tournament_soak import soak
from tests.support.client import Client
from tests.support.server import eventually
from tests.support.storage import transaction
from tests.support.tournaments import play_out, tournament_of

pytestmark = pytest.mark.long


def test_hands_that_end_together_and_a_kill_lose_and_double_nobody(database_url):
    seen = soak(database_url, kills=1)
    assert min(seen["together"], seen["moves"]) > 0


def test_on_postgresql_an_ordinary_action_does_not_need_the_tournament(shared_server):
    server = shared_server("postgresql")
    path, players = tournament_of(Client(server.url), 2)
    host = next(iter(players.values()))
    table = f"/v1/tables/{host.get(path)['table_ids'][0]}"
    with transaction(server.database_url) as connection:
        tournaments.load(connection, path[-20:], lock="wait")
        hand = host.deal(table)
        (first,) = [seat for seat in hand["seats"] if seat["seat"] == hand["to_act"]]
        assert players[first["player_id"]].act(table, "call")["turn"] == 1


def test_a_move_to_a_table_that_is_in_use_is_made_once_it_is_free(shared_server):
    server = shared_server("postgresql")
    path, players = tournament_of(Client(server.url), 4, table_size=3)
    host = next(iter(players.values()))
    first, second = host.get(path)["table_ids"]
    table, cards = f"/v1/tables/{first}", [None] * 3
    for seat, held in zip(host.get(table)["seats"], (["7c", "2d"], ["As", "Ad"]), strict=True):
        cards[seat["seat"]] = held
    with transaction(server.database_url) as connection:
        tables.load(connection, second, lock="wait")
        host.deal(table, hole_cards=cards, board=["Ah", "Kd", "9s", "4c", "3h"])
        play_out(table, players)
        assert (host.get(path)["remaining"], len(host.get(path)["table_ids"])) == (3, 2)
    eventually(lambda: len(host.get(path)["table_ids"]) == 1)
