"""What the tests of a cash table read from it."""

from tests.holdem.helpers import news


def dealt_in(table):
    return [seat.name for seat in table.hand.record.seats.values()]


def seat_changes(table):
    return [(event.player_id, event.reason) for event in news(table, "seat_changed")]
