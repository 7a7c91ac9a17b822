"""What one process does to the clocks and streams of another."""

from datetime import datetime, timedelta

import pytest

from api.store import heartbeat, tables
from api.wall_clock import now
from tests.support.client import Client, people
from tests.support.server import Server, eventually
from tests.support.storage import transaction
from tests.support.streams import Stream


def latest_beat(url):
    with transaction(url) as connection:
        return heartbeat.read(connection)


def beats_after(url, moment):
    return eventually(
        lambda: (beat := latest_beat(url)).beat_at > moment.timestamp() * 1000 and beat
    )


@pytest.mark.long
def test_processes_that_come_and_go_leave_a_running_clock_as_it_is(database_url):
    def deadline(server):
        return datetime.fromisoformat(ada.via(server).get(table)["hand"]["deadline"])

    with Server(database_url) as first:
        beats_after(database_url, now())
        table, (ada, _) = people(Client(first.url), 2, turn_seconds=600)
        ada.deal(table)
        before = deadline(first)
        with Server(database_url) as second:
            ada.via(second).ok("PATCH", f"{table}/seats/0", {"sitting_out": True})
            beats_after(database_url, now() + heartbeat.STALL)
            assert deadline(first) == deadline(second) == before

            first.kill()
            beats_after(database_url, now() + heartbeat.STALL)
            assert deadline(second) == before

            second.kill()
            down_at = now()
            second.start()
            beats_after(database_url, down_at)
            added = deadline(second) - before
            assert timedelta() < added <= now() - down_at + heartbeat.STALL


@pytest.mark.long
def test_a_stream_catches_up_with_a_commit_that_nobody_announced(ada, other):
    """As when a process is killed between its commit and its notice."""
    table = ada.open()
    with Stream(ada.via(other), f"{table}/stream") as stream:
        _, before = stream.catch_up()
        stream.heartbeat()
        with transaction(other.database_url) as connection:
            saved = tables.load(connection, before["id"], lock="wait")
            saved.table.close(ada.id)
            tables.save(connection, (saved, saved.table.publish(now())))
        assert [event["type"] for event in stream.catch_up()[0]] == ["table_closed"]
