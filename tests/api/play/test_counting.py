"""Each hand is in the statistics once, whoever counts it and whatever goes wrong."""

import pytest
from sqlalchemy import event, select

from api.accounts.credentials import register
from api.jobs import counting
from api.store import schema, statistics
from tests.api.store.saving import change, deal, load, open_table, read, write
from tests.holdem.helpers import fold_round
from tests.support.client import Client
from tests.support.concurrency import in_background, running_all
from tests.support.server import Server, eventually


def fold_hands(service, table_id, hands):
    change(service, table_id, *[deal, fold_round] * hands)


def counted(service, table_id, player_id="A"):
    saved = load(service, table_id)
    return read(service, statistics.at_table, saved, [player_id])[player_id].hands


def stored(service, column):
    return read(service, lambda connection: connection.scalars(select(column)).all())


def test_a_table_falls_due_after_a_wait_or_at_its_hundredth_hand(service, clock):
    table_id = open_table(service, "A B")
    assert read(service, statistics.waiting_with, "A") == []
    fold_hands(service, table_id, 1)
    assert [read(service, statistics.waiting_with, name) for name in "AZ"] == [[table_id], []]
    clock.jump(statistics.WAIT_SECONDS - 1)
    fold_hands(service, table_id, 1)
    assert read(service, statistics.next_due) is None
    clock.jump(1)
    assert read(service, statistics.next_due) == table_id
    assert [write(service, statistics.lease, table_id) for _ in range(2)] == [True, False]
    fold_hands(service, table_id, 97)
    assert read(service, statistics.next_due) is None
    fold_hands(service, table_id, 1)
    assert read(service, statistics.next_due) == table_id


def test_of_two_who_count_the_same_hands_the_second_adds_nothing(service):
    table_id = open_table(service, "A B")
    fold_hands(service, table_id, 3)
    saved = load(service, table_id)
    assert [write(service, statistics.add, saved, range(1, 3), {}, {}) for _ in "12"] == [
        True,
        False,
    ]
    assert read(service, statistics.uncounted, saved) == range(3, 4)
    assert read(service, statistics.next_due) == table_id


def test_a_hand_that_ends_during_a_count_is_not_forgotten(service):
    table_id = open_table(service, "A B")
    fold_hands(service, table_id, 1)
    before = load(service, table_id)
    fold_hands(service, table_id, 1)
    write(service, statistics.add, before, range(1, 2), {}, {})
    assert read(service, statistics.waiting_with, "A") == [table_id]
    write(service, statistics.add, load(service, table_id), range(2, 3), {}, {})
    assert read(service, statistics.waiting_with, "A") == []


def test_a_reply_waits_only_so_long_and_the_sums_outlive_their_hands(service, monkeypatch):
    table_id = open_table(service, "A B")
    fold_hands(service, table_id, 3)
    with monkeypatch.context() as patch:
        patch.setattr(counting, "CATCH_UP_SECONDS", 0)
        assert not service.counting.catch_up([table_id])
    assert service.counting.catch_up([table_id])
    write(service, lambda connection: connection.execute(schema.event_batches.delete()))
    fold_hands(service, table_id, 2)
    assert service.counting.catch_up([table_id])
    assert counted(service, table_id) == 5


def test_damage_costs_only_the_hands_or_the_table_that_it_is_in(service, caplog):
    batches = schema.event_batches
    unreadable, gapped = open_table(service, "A B"), open_table(service, "A B")
    fold_hands(service, unreadable, 1)
    write(service, lambda c: c.execute(batches.update().values(events=b"\x01junk")))
    fold_hands(service, gapped, 3)
    write(service, lambda c: c.execute(batches.delete().where(batches.c.hand == 2)))
    eventually(
        lambda: not service.counting.catch_up([unreadable, gapped]) and counted(service, gapped)
    )
    assert (counted(service, unreadable), counted(service, gapped)) == (0, 2)
    assert f"{unreadable} could not be counted" in caplog.text
    assert f"{gapped} lacks events of hands [2]" in caplog.text


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_finding_my_uncounted_tables_does_not_go_through_all_that_i_sat_at(service):
    statements = []
    event.listen(service.database.engine, "before_cursor_execute", lambda *s: statements.append(s))
    read(service, statistics.waiting_with, "A")
    sql, values = statements[0][2:4]
    plan = read(service, lambda c: c.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values).all())
    assert "ix_tables_count_at" in plan[0].detail


@pytest.mark.long
def test_two_servers_count_each_hand_once_though_one_is_killed_at_it(service):
    player_id, token = register(service.database, "Ada")
    table_ids = [open_table(service, f"{player_id} B") for _ in range(3)]
    for table_id in table_ids:
        fold_hands(service, table_id, 450)
    with running_all(*(Server(service.settings.database_url) for _ in range(2))) as pair:
        doomed, survivor = (Client(server.url, token) for server in pair)
        for client in (doomed, survivor):
            in_background(client.get, "/v1/me/stats")
        eventually(lambda: sum(stored(service, schema.tables.c.hands_counted)) >= 200)
        pair[0].kill()
        eventually(lambda: survivor.get("/v1/me/stats")["up_to_date"])
        reply = survivor.get("/v1/me/stats")
    assert (reply["hands"], reply["net"]) == (1350, 0)
    assert [counted(service, table_id, "B") for table_id in table_ids] == [450] * 3


def test_hands_are_counted_with_nobody_asking(service):
    table_id = open_table(service, "A B")
    fold_hands(service, table_id, 230)
    task = in_background(service.poll, 1, service.counting.count_next_due)
    eventually(lambda: counted(service, table_id) == 230)
    service.stop()
    task.result()
    assert read(service, statistics.waiting_with, "A") == []
