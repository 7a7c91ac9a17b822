"""Clocks run on the service's uptime."""

from datetime import timedelta

import pytest

from api.store import heartbeat, tables
from holdem import Options, Table


@pytest.fixture
def left(service, clock):
    """Starts a turn of a minute. Gives the seconds left of it, and whether the clocks agree."""
    table = Table.open("Ada", "Ada", Options(bots=0, turn_seconds=60))
    table.join("Ben", "Ben")
    table.deal("Ada")
    service.commands.run(lambda work: work.add(table))

    def seconds_left():
        with service.database.read() as connection:
            due = tables.load(connection, table.id).table.timer.due
            return (due - clock.now()) / timedelta(seconds=1), bool(tables.due(connection, 1))

    seconds_left.save = lambda: service.commands.run(lambda work: work.lock(table.id)[0])
    return seconds_left


def test_a_clock_runs_while_the_heartbeat_does(clock, left):
    clock.run(59)
    assert left() == (1, False)
    clock.jump(1)
    assert left() == (0, True)


@pytest.mark.parametrize("step", [3, 3600, -3600], ids=["a stall", "an outage", "a step back"])
def test_a_clock_keeps_what_it_had_across(clock, left, step):
    clock.run(20)
    clock.jump(step)
    assert left() == (40, False)  # even before any process has noticed
    clock.beat()
    clock.run(39)
    assert left() == (1, False)
    clock.run(1)
    assert left() == (0, True)


def test_an_outage_is_added_once_however_often_the_table_is_saved(clock, left):
    clock.jump(100)
    left.save()
    clock.jump(100)
    clock.beat()
    left.save()
    clock.run(5)
    left.save()
    assert left() == (55, False)


def test_after_an_outage_there_is_time_to_reconnect(clock, left):
    clock.run(59)
    clock.jump(100)
    clock.beat()
    clock.run(4)
    left.save()
    assert left() == (6, False)


def test_of_two_processes_that_follow_one_beat_only_the_first_counts(service, clock):
    with service.database.write() as connection:
        last = heartbeat.read(connection)
        clock.jump(100)
        first = heartbeat.beat(connection, last, clock.now())
        clock.jump(1)
        assert heartbeat.beat(connection, last, clock.now()) is None
        assert heartbeat.read(connection) == first
