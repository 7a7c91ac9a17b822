"""Who sits or sat at each table."""

from api.store import members
from api.store.accounts import player_games
from tests.api.store.saving import change, close, deal, joins, leaves, load, open_table, read
from tests.holdem.helpers import fold_round


def former(service, table_id, after=0, limit=10):
    rows = read(service, members.former, load(service, table_id), after, limit)
    return {seat.name: place for place, seat in rows}


def test_a_stack_is_kept_for_the_player_who_left_it_at_the_table_where_they_did(service):
    here, there = open_table(service, "Ada Ben Cy"), open_table(service, "Di")
    change(service, here, deal, fold_round, leaves("Ben"), leaves("Cy"))

    def kept(table_id, name):
        seat = read(service, members.last_seat, load(service, table_id), name)
        return seat and seat.stack

    assert [kept(here, name) for name in ("Ada", "Ben", "Cy", "Di")] == [None, 995, 1005, None]
    assert kept(there, "Ben") is None


def test_those_who_left_are_listed_in_pages_in_the_order_that_they_came(service):
    table_id = open_table(service, "Ada Di Cy Ben")
    for name in ("Ben", "Di", "Cy"):
        change(service, table_id, leaves(name))
    first = former(service, table_id, limit=2)
    assert list(first) == ["Di", "Cy"]
    assert list(former(service, table_id, after=first["Cy"])) == ["Ben"]


def test_someone_who_comes_back_is_no_longer_among_those_who_left(service):
    table_id = open_table(service, "Ada Ben")
    change(service, table_id, leaves("Ben"))
    change(service, table_id, joins("Ben"))
    assert former(service, table_id) == {}
    assert read(service, player_games.count_open, "Ben") == 1


def test_a_table_is_no_longer_open_for_a_player_from_the_moment_that_they_ask_to_leave(service):
    table_id = open_table(service, "Ada Ben Cy")
    change(service, table_id, deal)
    change(service, table_id, leaves("Cy"))
    assert load(service, table_id).table.seating.find("Cy").leaving
    assert [read(service, player_games.count_open, name) for name in ("Ben", "Cy")] == [1, 0]


def test_a_closed_table_is_open_for_nobody_who_still_sits_at_it(service):
    closed, _ = open_table(service, "Ada Ben"), open_table(service, "Ben")
    change(service, closed, close)
    assert [read(service, player_games.count_open, name) for name in ("Ada", "Ben")] == [0, 1]
