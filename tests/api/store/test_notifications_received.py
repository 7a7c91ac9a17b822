"""What a process hears of the changes that others commit."""

import threading
from contextlib import contextmanager
from queue import SimpleQueue

import pytest
from sqlalchemy import delete

from api.store import notifications, schema
from tests.api.store.saving import change, deal, open_table
from tests.support.concurrency import in_background

EVERY_TABLE = "every table"
MANY_TABLES = [f"{number:020}" for number in range(450)]  # more than one NOTIFY holds


class Watchers:
    present = True

    def __init__(self, watched=()):
        self._watched, self._received = list(watched), SimpleQueue()

    def watched(self):
        return self._watched

    def notify(self, table_id, revision):
        self._received.put((table_id, revision))

    def notify_all(self):
        self._received.put(EVERY_TABLE)

    def hear(self, count):
        return [self._received.get(timeout=60) for _ in range(count)]

    def heard(self):
        return self.hear(self._received.qsize())


@contextmanager
def running(task, *arguments):
    stop = threading.Event()
    done = in_background(task, *arguments, stop)
    try:
        yield
    finally:
        stop.set()
        done.result()


@contextmanager
def listening(service):
    watchers = Watchers()
    with running(notifications.listen, service.database, watchers):
        yield watchers


@pytest.mark.parametrize("database_kind", ["sqlite"])
class TestOnSQLite:
    def test_each_change_is_heard_once_and_in_order(self, service):
        with listening(service) as watchers:
            first, second = open_table(service, "Ada Ben"), open_table(service, "Cy")
            assert watchers.hear(2) == [(first, 1), (second, 1)]
            change(service, first, deal)
            assert watchers.hear(1) == [(first, 2)]
        assert watchers.heard() == []

    def test_every_table_is_read_again_when_a_notice_is_no_longer_kept(self, service):
        lost, kept = open_table(service, "Ada"), open_table(service, "Ben")
        with service.database.write() as connection:
            connection.execute(delete(schema.notices).where(schema.notices.c.table_id == lost))
        with listening(service) as watchers:
            assert watchers.hear(2) == [EVERY_TABLE, (kept, 1)]


@pytest.mark.parametrize("database_kind", ["postgresql"])
@pytest.mark.long
def test_on_postgresql_a_new_listener_reads_every_table_and_then_hears_of_any_number(service):
    changes = [(table_id, 7) for table_id in MANY_TABLES]
    with listening(service) as watchers:
        assert watchers.hear(1) == [EVERY_TABLE]
        for each in changes:
            service.commands.notifier.send(dict([each]))
        with running(service.commands.notifier.run):
            assert watchers.hear(len(changes)) == changes
    assert watchers.heard() == []


def test_a_change_that_nobody_announced_is_found_among_any_number_of_watched_tables(service):
    first, last, _ = (open_table(service, "Ada Ben") for _ in range(3))
    change(service, last, deal)
    watchers = Watchers([first, *MANY_TABLES, last])
    notifications.poll_for_missed(service.database, watchers)
    assert watchers.heard() == [(first, 1), (last, 2)]
