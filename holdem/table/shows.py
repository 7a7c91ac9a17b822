"""Showing one's cards by choice, from the end of a hand until the end of the next."""

from collections.abc import Sequence

from holdem import errors
from holdem.cards import parse_cards
from holdem.hand.events import CardsShown
from holdem.hand.record import HandRecord
from holdem.table.state import Holding, TableState


def holdings(record: HandRecord) -> dict[str, Holding]:
    people = [seat for seat in record.seats.values() if seat.kind == "human"]
    return {seat.player_id: Holding(seat.seat, seat.cards or (), seat.shown) for seat in people}


def show(table: TableState, player_id: str, cards: Sequence[str], number: int) -> None:
    """With no `cards`, both."""
    holding = _holding(table, player_id, number)
    wanted = parse_cards(cards) or holding.cards
    if not {*wanted} <= {*holding.cards}:
        raise errors.InvalidInput("cards", f"Your cards were {' and '.join(holding.cards)}.")
    if new := tuple(card for card in wanted if card not in holding.shown):
        event = CardsShown(holding.seat, player_id, new, hand=number)
        holding.shown += new
        if table.hand and table.hands_dealt == number:
            table.hand.record.apply(event)
        table.emit(event)


def _holding(table: TableState, player_id: str, number: int) -> Holding:
    table.require_open()
    if table.hand and number == table.hands_dealt:
        if table.hand.record.seat_of(player_id):
            table.require_between_hands()
        held = holdings(table.hand.record)
    elif table.live_hand and number == table.hands_dealt - 1:
        held = table.last_holdings
    else:
        raise errors.TooLateToShow(f"Hand {number + 1} has ended, so it is too late for this one.")
    if player_id not in held:
        raise errors.Forbidden(f"You were not dealt into hand {number}.")
    return held[player_id]
