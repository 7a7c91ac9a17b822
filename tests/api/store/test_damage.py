"""Damage is never served as good data, never loops, and stays with its table."""

from random import Random

import pytest
import requests
from sqlalchemy import select

from api.store import schema
from api.store.snapshots import SNAPSHOT, Snapshot
from holdem import Table
from tests.support.client import people
from tests.support.storage import transaction
from tests.support.watching import complaints


def status_of(player, path):
    """The usual client fails a test on any 500."""
    headers = {"Authorization": f"Bearer {player.token}"}
    with requests.get(player.url + path, headers=headers, timeout=60, stream=True) as response:
        return response.status_code


def row_of(table):
    return schema.tables.c.id == table.rpartition("/")[2]


def test_no_flipped_bit_is_read_as_other_data():
    table = Table.open("Ada", "Ada")
    table.deal("Ada")
    stored = SNAPSHOT.pack(Snapshot(table))
    whole, refused = SNAPSHOT.unpack(stored), 0
    for bit in [*range(200), *Random(0).sample(range(8 * len(stored)), 1000)]:
        damaged = bytearray(stored)
        damaged[bit // 8] ^= 1 << bit % 8
        try:
            read = SNAPSHOT.unpack(bytes(damaged))
        except Exception:
            refused += 1
        else:
            assert read == whole  # a few bits mean nothing
    assert refused > 1100


@pytest.mark.parametrize("missing", [1, 2, 3])
def test_a_missing_batch_fails_the_requests_that_need_it_and_no_others(server, api, missing):
    table, players = people(api, 2)
    for _ in range(3):
        players[players[0].deal(table)["to_act"]].act(table, "fold")
    ada, hand = players[0], players[0].deal(table)
    known = {e["hand"]: e["id"] for e in ada.events(table) if e["type"] == "hand_started"}
    batches = schema.event_batches
    key = select(schema.tables.c.key).where(row_of(table)).scalar_subquery()
    with transaction(server.database_url) as connection:
        connection.execute(
            batches.delete().where(batches.c.table_key == key, batches.c.hand == missing)
        )

    for path in (
        "events",
        f"stream?after={known[missing]}",
        "hands",
        f"hands/{missing}",
        "history",
    ):
        assert status_of(ada, f"{table}/{path}") == 500
    assert ada.get(f"{table}/hands/{missing % 3 + 1}")["status"] == "complete"
    assert players[hand["to_act"]].act(table, "fold")["status"] == "complete"


@pytest.mark.parametrize("junk", [b"", b"\x00junk", b"\x01junk", b"\x7ffrom the future"])
def test_a_damaged_table_is_left_out_of_lists_and_named_in_the_log(server, ada, junk):
    first, damaged, last = (ada.open(visibility="public") for _ in range(3))
    with transaction(server.database_url) as connection:
        whole = connection.scalar(select(schema.tables.c.snapshot).where(row_of(damaged)))
        connection.execute(schema.tables.update().where(row_of(damaged)).values(snapshot=junk))
    try:
        mine, lobby = ada.pages("/v1/me/tables", limit=1), ada.get("/v1/tables", limit=3)["items"]
        assert status_of(ada, damaged) >= 500
    finally:
        with transaction(server.database_url) as connection:
            connection.execute(schema.tables.update().where(row_of(damaged)).values(snapshot=whole))
    for listed in (mine, lobby):
        assert [f"/v1/tables/{table['id']}" for table in listed] == [last, first]
    assert any(damaged[-20:] in line["message"] for line in complaints(server))
