"""Changes to different tables that share a transaction, and requests that share a trip."""

import time
from types import SimpleNamespace

import pytest
from sqlalchemy import event, update

from api.accounts import credentials
from api.errors import IdempotencyKeyReused
from api.play.batching import Batcher
from api.play.commands import TableCommand
from api.play.permissions import Requester
from api.store import receipts, schema
from api.store.receipts import Claim
from tests.api.store.saving import deal, load, open_table, read, write
from tests.support.client import people
from tests.support.concurrency import concurrently, in_background
from tests.support.server import eventually
from tests.support.storage import transaction


def table_command(table_id, step=deal, who="A", claim=None):
    def command(work):
        table = work.lock_table_for(table_id, Requester(who))
        step(table)
        return table

    return TableCommand(table_id, command, claim)


def hands_at(service, table_ids):
    return [load(service, each).table.hands_dealt for each in table_ids]


@pytest.fixture
def three(service):
    return [open_table(service, "A B") for _ in range(3)]


def test_errands_are_stored_by_one_commit_each_with_its_own_receipt(service, three):
    player_id, _ = credentials.register(service.database, "Ada")
    claims, commits = [Claim(player_id, each, b"") for each in three], []
    event.listen(service.database.engine, "commit", commits.append)
    batch = [table_command(claim.idempotency_key, claim=claim) for claim in claims]
    assert [each.game.id for each in service.commands.commit_batch(batch)] == three
    assert (hands_at(service, three), len(commits)) == ([1, 1, 1], 1)
    assert [service.commands.run_batched(each).game.id for each in batch] == three
    assert hands_at(service, three) == [1, 1, 1]


def test_a_refusal_leaves_nothing_of_its_errand_and_spares_the_others(service, three):
    def deal_twice(table):
        deal(table)
        deal(table)

    batch = [
        table_command(three[0], deal_twice),
        table_command(three[1]),
        table_command(three[2], who="a stranger"),
    ]
    outcomes = service.commands.commit_batch([*batch, table_command("no such table")])
    assert list(map(bool, outcomes)) == [False, True, False, False]
    assert hands_at(service, three) == [0, 1, 0]


@pytest.mark.parametrize("trouble", ["a fault", "damage", "a key that is taken", "a null"])
def test_other_trouble_stores_none_and_leaves_each_to_run_alone(service, three, trouble):
    first, second, third = three
    odd = table_command(third)
    if trouble == "a fault":
        odd = table_command(third, lambda table: 1 / 0)
    elif trouble == "damage":
        junk = update(schema.tables).where(schema.tables.c.id == third).values(snapshot=b"\1junk")
        write(service, lambda connection: connection.execute(junk))
    elif trouble == "a null":
        odd = table_command("\0\ud800")
    else:
        claim = Claim(credentials.register(service.database, "Ada")[0], "key", b"first")
        service.commands.run_batched(table_command(third, lambda table: None, claim=claim))
        odd = table_command(third, claim=Claim(claim.player_id, "key", b"second"))
        with pytest.raises(IdempotencyKeyReused):
            service.commands.run_batched(odd)
        assert read(service, receipts.find, claim).fingerprint == b"first"
    assert (
        service.commands.commit_batch([table_command(first), odd, table_command(second)])
        == [None] * 3
    )
    assert hands_at(service, [first, second]) == [0, 0]


@pytest.mark.parametrize("database_kind", ["postgresql"])
def test_a_locked_table_holds_up_no_other(service, three, database_url):
    with transaction(database_url) as connection:
        connection.exec_driver_sql(f"SELECT 1 FROM tables WHERE id = '{three[1]}' FOR UPDATE")
        service.commands.commit_batch([table_command(each) for each in three])
    assert hands_at(service, three) == [1, 0, 1]


def test_a_crowd_at_many_tables_each_get_their_own_answer(api):
    hosts = dict(people(api, 2) for _ in range(12))

    def play(table):
        host, guest = hosts[table]
        said = host.post(f"{table}/messages", {"text": table})
        return said["text"], said["player_id"], guest.deal(table)["you"]["seat"]

    answers = concurrently([lambda table=table: play(table) for table in hosts])
    assert answers == [(table, host.id, 1) for table, (host, _) in hosts.items()]


def test_those_who_ask_together_share_a_trip_and_its_failure(monkeypatch):
    trips = []

    def negate(numbers):
        trips.append(sorted(numbers))
        return [-1 / each for each in numbers]

    def until_full(_):
        while len(batcher._gathering.items) < 3:
            time.sleep(0.001)

    batcher = Batcher(negate, most=3)
    monkeypatch.setattr("api.play.batching.time", SimpleNamespace(sleep=until_full))
    answers = [in_background(batcher.submit, each) for each in (1, 2, 4)]
    assert [each.result(60) for each in answers] == [-1, -0.5, -0.25]
    failures = [in_background(batcher.submit, each) for each in (0, 1, 2)]
    assert {type(each.exception(60)) for each in failures} == {ZeroDivisionError}
    assert trips == [[1, 2, 4], [0, 1, 2]]


def test_an_errand_that_waits_for_its_table_goes_alone(service, three, monkeypatch):
    monkeypatch.setattr(service.commands, "_batcher", None)
    with service.commands._queues.slot(three[0]):
        dealt = in_background(service.commands.run_batched, table_command(three[0]))
        eventually(lambda: service.commands._queues._lengths[three[0]] == 2)
    assert dealt.result(60).game.hands_dealt == 1
