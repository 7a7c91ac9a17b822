"""Loading, saving and listing tables."""

import pytest
from sqlalchemy import event

from api.store import games, tables
from tests.api.store.saving import change, close, deal, joins, leaves, load, open_table, read
from tests.holdem.helpers import after

FROM_THE_TOP = 2**62


def page(service, listing, *arguments):
    return {table.id: place for place, table in read(service, listing, *arguments)}


def test_a_table_that_was_never_opened_is_not_found(service):
    open_table(service, "Ada")
    assert load(service, "0" * 20) is None


def test_each_change_is_a_new_revision_of_that_table_alone(service):
    played, idle, _ = (open_table(service, "Ada Ben") for _ in range(3))
    change(service, played, deal)
    assert read(service, games.revisions, [played, idle]) == {played: 2, idle: 1}


def test_the_lobby_has_the_open_public_tables_in_pages_the_newest_first(service):
    old, closed, middle, new = (open_table(service, "Ada", visibility="public") for _ in range(4))
    open_table(service, "Ada", visibility="private")
    change(service, closed, close)
    first = page(service, tables.lobby, {}, FROM_THE_TOP, 2)
    assert list(first) == [new, middle]
    assert list(page(service, tables.lobby, {}, first[middle], 2)) == [old]


def test_a_players_tables_come_in_pages_the_last_that_they_came_to_first(service):
    joined, left, hosted, _ = (open_table(service, who) for who in ("Ada", "Ada Ben", "Ben", "Cy"))
    change(service, joined, joins("Ben"))
    change(service, left, leaves("Ben"))
    first = page(service, tables.of_player, "Ben", {}, FROM_THE_TOP, 2)
    assert list(first) == [joined, hosted]
    assert list(page(service, tables.of_player, "Ben", {}, first[hosted], 2)) == [left]


def test_the_clock_that_ran_out_first_is_seen_to_first(service, clock):
    by_seconds = {n: open_table(service, "Ada Ben", turn_seconds=n) for n in (3, 1, 2)}
    for table_id in by_seconds.values():
        change(service, table_id, deal)
    clock.run(3)
    assert read(service, tables.due, 2) == [by_seconds[1], by_seconds[2]]


def test_a_long_wait_for_a_table_is_not_taken_for_an_outage(service, clock):
    table_id = open_table(service, "Ada Ben", turn_seconds=60)
    change(service, table_id, deal)
    with service.database.read() as connection:
        event.listen(connection, "after_cursor_execute", lambda *_: clock.run(5), once=True)
        assert tables.load(connection, table_id).table.timer.due == after(60)


@pytest.mark.parametrize("database_kind", ["postgresql"])
@pytest.mark.parametrize("lock", ["wait", "skip"])
def test_a_locked_table_can_be_read_and_is_passed_over_by_whoever_will_not_wait(service, lock):
    locked, free = open_table(service, "Ada"), open_table(service, "Ben")
    with service.database.write() as holder, service.database.write() as other:
        tables.load(holder, locked, lock)
        assert tables.load(other, locked).table.id == locked
        assert tables.load(other, locked, "skip") is None
        assert tables.load(other, free, "skip").table.id == free
