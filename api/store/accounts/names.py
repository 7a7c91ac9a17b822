"""Erases a player's name and messages from whatever has been loaded.

Their id, cards and bets stay, since other people's hands are made of them.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from api.store.accounts.players import NO_NAME

NO_MESSAGE = "(deleted)"
_ERASED = {"name": NO_NAME, "display_name": NO_NAME, "text": NO_MESSAGE}
_NESTED = Struct, list, dict


def erase(player_id: str, value: object) -> bool:
    """From each record within the value that has their `player_id`. True if any was changed."""
    changed = False
    if getattr(value, "player_id", None) == player_id:
        for field, erased in _ERASED.items():
            if getattr(value, field, erased) != erased:
                setattr(value, field, erased)
                changed = True
    for part in _parts(value):
        if isinstance(part, _NESTED):
            changed |= erase(player_id, part)
    return changed


def _parts(value: Any) -> Iterable[object]:
    if isinstance(value, Struct):
        return astuple(value)
    return value.values() if isinstance(value, dict) else list(value)
