"""A stored clock allows for the time that the service was down, and for no other."""

from api.store import snapshots
from api.store.heartbeat import Beat
from api.store.snapshots import SNAPSHOT, Snapshot
from api.wall_clock import milliseconds
from tests.api.store.saving import change, deal, load, open_table
from tests.holdem.helpers import NOON, after, table_of


def test_a_turn_that_began_a_while_after_the_service_did_is_put_off_by_an_outage(service, clock):
    table_id = open_table(service, "Ada Ben", turn_seconds=60)
    clock.run(5)
    change(service, table_id, deal)
    assert load(service, table_id).table.timer.due == after(65)
    clock.jump(100)
    assert load(service, table_id).table.timer.due == after(165)


def test_a_turn_from_before_there_was_a_heartbeat_starts_again_in_full_at_the_first_beat():
    table = table_of("Ada Ben", turn_seconds=60)
    table.deal("Ada")
    table.publish(NOON)
    five_seconds_up = Beat(beat_at=milliseconds(after(1005)), uptime=5000, resumed=0)
    saved = snapshots.unpack(1, 1, SNAPSHOT.pack(Snapshot(table)), five_seconds_up, after(1005))
    assert saved.table.timer.due == after(1060)
