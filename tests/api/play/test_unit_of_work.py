"""One transaction over several tables, or over several hands of one."""

from functools import partial

import pytest

from api.errors import TooManyTables
from api.play import replays
from api.play.permissions import Requester
from api.store import event_log, tables
from holdem import Move, Options, Refusal, Table
from tests.holdem.helpers import fold_round
from tests.support.concurrency import concurrently


def open_table(service, names):
    host, *guests = names.split()
    table = Table.open(host, host, Options(bots=0, size=10))
    for guest in guests:
        table.join(guest, guest)
    return service.commands.run(lambda work: work.add(table)).game.id


def load(service, table_id):
    with service.database.read() as connection:
        return tables.load(connection, table_id)


def names_at(service, table_id):
    return sorted(seat.name for seat in load(service, table_id).table.seating.seats)


def move(service, name, source, target):
    def command(work):
        here, there = work.lock(source, target)
        here.leave(name, here.seating.find(name).seat)
        there.join(name, name)
        return there

    service.commands.run(command)


def test_players_cross_between_two_tables_at_once_and_nobody_is_lost(service):
    east, west = open_table(service, "A B C D"), open_table(service, "W X Y Z")
    concurrently(
        [partial(move, service, name, east, west) for name in "BCD"]
        + [partial(move, service, name, west, east) for name in "XYZ"]
    )
    assert (names_at(service, east), names_at(service, west)) == (list("AXYZ"), list("BCDW"))


def test_a_refusal_at_one_table_undoes_the_change_to_the_other(service):
    east, west = open_table(service, "A B"), open_table(service, "W B")
    with pytest.raises(Refusal, match="already"):
        move(service, "B", east, west)
    assert names_at(service, east) == ["A", "B"]


def test_a_move_does_not_count_as_one_more_open_table(service):
    service.commands.max_tables = 1
    east, west = open_table(service, "A B"), open_table(service, "W")
    move(service, "B", east, west)
    assert names_at(service, west) == ["B", "W"]
    with pytest.raises(TooManyTables):
        open_table(service, "B")


def test_a_table_that_a_player_is_leaving_is_not_one_of_their_open_tables(service):
    service.commands.max_tables = 1
    table_id = open_table(service, "A B C")

    def leave_during_a_hand(work):
        (table,) = work.lock(table_id)
        table.deal("A")
        table.leave("C", 2)
        return table

    assert service.commands.run(leave_during_a_hand).game.seating.find("C").leaving
    assert names_at(service, open_table(service, "C")) == ["C"]


def test_locks_taken_out_of_order_are_a_fault_and_not_a_deadlock(service):
    first, second = sorted(open_table(service, name) for name in "AB")
    with pytest.raises(RuntimeError, match="order"):
        service.commands.run(lambda work: work.lock(second) + work.lock(first))


def test_looking_at_a_table_brings_back_nobody_who_left(service):
    east, west = open_table(service, "A B"), open_table(service, "W")
    move(service, "B", east, west)

    def look(work):
        table = work.lock_table_for(east, Requester("B"))
        assert table.seating.former == {}
        return table

    assert service.commands.run(look).game.id == east


def test_one_change_may_end_a_hand_play_another_and_deal_a_third(service):
    table_id = open_table(service, "A B")

    def deal(work, hands=1):
        (table,) = work.lock(table_id)
        for _ in range(hands):
            fold_round(table)
            table.deal("A")
        return table

    service.commands.run(deal)
    service.commands.run(partial(deal, hands=2))

    saved = load(service, table_id)
    hands = list(replays.hands(service.database, saved, "A", range(1, 4)))
    assert [(hand.number, hand.status, hand.turn) for hand in hands] == [
        (1, "complete", 1),
        (2, "complete", 1),
        (3, "in_progress", 0),
    ]
    assert list(replays.hands(service.database, saved, "A", range(2, 3))) == hands[1:2]
    assert [seat.tally.hands for seat in saved.table.seating.seats] == [2, 2]


def test_a_snapshot_agrees_with_its_events_though_the_hand_has_ended_since(service):
    table_id = open_table(service, "A B")

    def change(how):
        def command(work):
            (table,) = work.lock(table_id)
            how(table)
            return table

        service.commands.run(command)

    change(lambda table: (table.deal("A"), fold_round(table), table.deal("A")))
    then = load(service, table_id)
    change(lambda table: table.act("B", Move("fold")))

    with service.database.read() as connection:
        everything = event_log.events_after(connection, then, 0, 1000)
        (second_hand,) = event_log.hands(connection, then, 2, 2)
    assert [event.id for event in everything] == list(range(1, then.table.last_event_id + 1))
    assert second_hand == then.recent
