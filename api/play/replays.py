"""Hands for a viewer: the latest from the snapshot, and any other drawn again from its events."""

from collections.abc import Iterator

from sqlalchemy import Connection

from api.store import event_log, tables
from api.store.database import Database
from api.store.snapshots import SavedTable
from holdem import HandView, view_event
from holdem.errors import NotFound
from holdem.hand.chips import with_chips
from holdem.hand.record import replay
from holdem.hand.view import view_hand
from holdem.table.dealer import Dealer
from holdem.table.events import Event
from holdem.table.view import view_latest_hand

BATCH_SIZE = 5


def latest_hand(table: Dealer, viewer: str | None) -> HandView:
    """The table's latest hand. Call it only once a hand has been dealt there."""
    hand = view_latest_hand(table, viewer)
    assert hand is not None
    return hand


def hands(
    database: Database, saved: SavedTable, viewer: str | None, numbers: range
) -> Iterator[HandView]:
    """Hands in the order of `numbers`, which may count down. They are read a few at a time."""
    table = saved.table
    for start in range(0, len(numbers), BATCH_SIZE):
        some = numbers[start : start + BATCH_SIZE]
        first, last = min(some), min(max(some), table.hands_dealt - 1)
        with database.read() as connection:
            past = event_log.hands(connection, saved, first, last)
        for number in some:
            if number == table.hands_dealt:
                yield latest_hand(table, viewer)
            else:
                yield view_hand(replay(past[number - first]), viewer, table.id)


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
    return view_hand(replay(_events_of(database, saved, number), turn), viewer, saved.table.id)


def hand_events(
    database: Database, saved: SavedTable, viewer: str | None, hand: int
) -> list[Event]:
    events = _events_of(database, saved, saved.table.find_hand(hand))
    return [view_event(event, viewer) for event in with_chips(events)]


def events_until(database: Database, then: Dealer, number: int) -> list[Event]:
    """A hand's events as far as they had got when the table was as given."""
    with database.read() as connection:
        (events,) = event_log.hands(connection, _reload(connection, then), number, number)
    return [event for event in events if event.id <= then.last_event_id]


def last_event(database: Database, then: Dealer) -> Event:
    with database.read() as connection:
        saved = _reload(connection, then)
        (event,) = event_log.events_after(connection, saved, then.last_event_id - 1, limit=1)
    return event


def earlier_hand(database: Database, then: Dealer, viewer: str | None, number: int) -> HandView:
    return view_hand(replay(events_until(database, then, number)), viewer, then.id)


def _events_of(database: Database, saved: SavedTable, number: int) -> list[Event]:
    with database.read() as connection:
        return event_log.hands(connection, saved, number, number)[0]


def _reload(connection: Connection, then: Dealer) -> SavedTable:
    if not (saved := tables.load(connection, then.id)):
        raise NotFound("This table has been pruned since.")
    return saved
