"""Each event of a table is read back once and in order, wherever it is kept."""

from api.store import event_log
from holdem.hand.chips import with_chips
from tests.api.store.saving import change, deal, load, open_table, read
from tests.holdem.helpers import fold_round


def ids_after(service, saved, after, limit):
    return [event.id for event in read(service, event_log.events_after, saved, after, limit)]


def fidget(table):
    """Ben sits out and in again until there are events enough for a batch."""
    for _ in range(event_log.BATCH_EVENTS // 2):
        table.sit_out("Ben", 1)
        table.sit_out("Ben", 1, False)


def test_events_are_read_from_any_id_through_past_hands_and_into_the_live_one(service):
    table_id = open_table(service, "Ada Ben")
    change(service, table_id, *[deal, fold_round] * 12, deal)
    saved = load(service, table_id)
    ids = list(range(1, saved.table.last_event_id + 1))
    for after in (0, *ids):
        for limit in (3, 1000):
            assert ids_after(service, saved, after, limit) == ids[after : after + limit]


def test_no_event_or_hand_comes_from_another_table(service):
    ours, theirs = open_table(service, "Ada Ben"), open_table(service, "Cy Di")
    for table_id in (theirs, ours):
        change(service, table_id, deal, fold_round)
    saved = load(service, ours)
    events = read(service, event_log.events_after, saved, 0, 1000)
    (hand,) = read(service, event_log.hands, saved, 1, 1)
    for told in (events, hand):
        dealt = [event.player_id for event in told if event.type == "hole_cards_dealt"]
        assert dealt == ["Ben", "Ada"]


def test_coming_and_going_with_no_hand_does_not_pile_up_in_the_snapshot(service):
    table_id = open_table(service, "Ada Ben")
    change(service, table_id, fidget)
    saved = load(service, table_id)
    assert saved.recent == []
    assert ids_after(service, saved, 0, 1000) == list(range(1, saved.table.last_event_id + 1))


def test_a_hand_that_spans_batches_is_read_whole_and_in_order(service):
    table_id = open_table(service, "Ada Ben")
    change(service, table_id, deal, fidget)
    change(service, table_id, fold_round, deal)
    saved = load(service, table_id)
    events = read(service, event_log.events_after, saved, 0, 1000)
    first, second = read(service, event_log.hands, saved, 1, 2)
    assert (first[0].type, first[-1].type) == ("hand_started", "hand_completed")
    assert [*with_chips(first + second)] == [event for event in events if event.hand]
