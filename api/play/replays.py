"""Hands for a viewer: the latest from the snapshot, and any other drawn again from its events."""

from api.http.caller import viewer
from api.play.service import service
from api.store import event_log
from api.store.database import Database
from api.store.snapshots import SavedTable
from holdem import HandView, Table
from holdem.errors import NotFound
from holdem.hand.record import replay
from holdem.hand.view import view_hand
from holdem.table.view import view_latest_hand


def latest_hand(table: Table) -> HandView:
    """Of a table that has dealt one."""
    hand = view_latest_hand(table, viewer())
    assert hand is not None
    return hand


def hands_between(
    database: Database, saved: SavedTable, player_id: str | None, first: int, last: int
) -> list[HandView]:
    table = saved.table
    with database.read() as connection:
        past = event_log.hands(connection, saved, first, min(last, table.hands_dealt - 1))
    hands = [view_hand(replay(events), player_id, table.id) for events in past]
    if first <= table.hands_dealt <= last and (latest := view_latest_hand(table, player_id)):
        hands.append(latest)
    return hands


def hand_at(saved: SavedTable, hand: int | None, turn: int | None = None) -> HandView:
    number = saved.table.find_hand(hand)
    if number == saved.table.hands_dealt:
        latest = latest_hand(saved.table)
        if turn in (None, latest.turn):
            return latest
    with service().database.read() as connection:
        (events,) = event_log.hands(connection, saved, number, number)
    record = replay(events, turn)
    if turn is not None and turn > len(record.actions):
        raise NotFound(f"Hand {number} has turns 0 to {len(record.actions)}, and no turn {turn}.")
    return view_hand(record, viewer(), saved.table.id)
