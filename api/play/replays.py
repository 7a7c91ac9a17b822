"""Hands for a viewer: the latest from the snapshot, and any other drawn again from its events."""

from api.store import event_log
from api.store.database import Database
from api.store.snapshots import SavedTable
from holdem import HandView, Table
from holdem.errors import NotFound
from holdem.hand.record import replay
from holdem.hand.view import view_hand
from holdem.table.view import view_latest_hand


def latest_hand(table: Table, viewer: str | None) -> HandView:
    """The table's latest hand. Call it only once a hand has been dealt there."""
    hand = view_latest_hand(table, viewer)
    assert hand is not None
    return hand


def hands_between(
    database: Database, saved: SavedTable, viewer: str | None, first: int, last: int
) -> list[HandView]:
    table = saved.table
    with database.read() as connection:
        past = event_log.hands(connection, saved, first, min(last, table.hands_dealt - 1))
    hands = [view_hand(replay(events), viewer, table.id) for events in past]
    if first <= table.hands_dealt <= last:
        hands.append(latest_hand(table, viewer))
    return hands


def hand_at(
    database: Database,
    saved: SavedTable,
    viewer: str | None,
    hand: int | None,
    turn: int | None = None,
) -> HandView:
    """A hand by its number or, for None, the latest: as it is, or as it stood at a `turn`."""
    number = saved.table.find_hand(hand)
    if number == saved.table.hands_dealt:
        latest = latest_hand(saved.table, viewer)
        if turn in (None, latest.turn):
            return latest
    with database.read() as connection:
        (events,) = event_log.hands(connection, saved, number, number)
    record = replay(events, turn)
    if turn is not None and turn > len(record.actions):
        raise NotFound(f"Hand {number} has turns 0 to {len(record.actions)}, and no turn {turn}.")
    return view_hand(record, viewer, saved.table.id)
