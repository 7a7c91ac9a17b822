"""Erases a player's name and messages from loaded games. Each function says if it changed any.

Their id, cards and bets stay, since other people's hands are made of them.
"""

from collections.abc import Iterable
from typing import Any

from api.store.accounts.players import NO_NAME
from holdem.events import BaseEvent
from holdem.hand.events import HandStarted
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament

NO_MESSAGE = "(deleted)"
_ERASED = {"name": NO_NAME, "display_name": NO_NAME, "text": NO_MESSAGE}


def erase(player_id: str, records: Iterable[Any]) -> bool:
    """From those that are about this player and have a `name`: seats, entrants and some events."""
    changed = False
    for record in records:
        if getattr(record, "player_id", None) != player_id:
            continue
        for field, erased in _ERASED.items():
            if getattr(record, field, erased) != erased:
                setattr(record, field, erased)
                changed = True
    return changed


def erase_from_events(player_id: str, events: Iterable[BaseEvent]) -> bool:
    records: list[object] = []
    for event in events:
        records += event.seats if isinstance(event, HandStarted) else [event]
    return erase(player_id, records)


def erase_from_table(player_id: str, table: Dealer, recent: Iterable[BaseEvent]) -> bool:
    dealt_in = table.hand.record.seats.values() if table.hand else ()
    seats = [*table.seating.seats, *table.seating.former.values(), *dealt_in]
    return erase(player_id, seats) | erase_from_events(player_id, recent)


def erase_from_tournament(player_id: str, tournament: Tournament) -> bool:
    return erase(player_id, tournament.entrants)
