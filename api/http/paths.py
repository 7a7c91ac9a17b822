"""The parts of a URL's path: a tournament, or a table and a seat or a hand at it."""

import re
from typing import Any

from api.http import tournament_access
from api.http.caller import Caller
from api.http.table_access import read
from holdem.errors import NotFound

TABLE = "/v1/tables/<table_id>"
SEAT = f"{TABLE}/seats/<seat>"
HAND = f"{TABLE}/hands/<hand>"
TOURNAMENT = "/v1/tournaments/<tournament_id>"


def read_path(parts: dict[str, str]) -> dict[str, Any]:
    """Seats and hands become numbers, and the hand `current` None.

    The router could do it, but its 404 would then come before a 401.
    """
    path: dict[str, Any] = dict(parts)
    for name in parts.keys() & {"seat", "hand"}:
        if name == "hand" and parts[name] == "current":
            path[name] = None
        elif re.fullmatch("[0-9]{1,16}", parts[name]):
            path[name] = int(parts[name])
        else:
            also = ", or `current`" if name == "hand" else ""
            raise NotFound(f"There is no such {name}. Give its number{also}.")
    return path


def require_found(caller: Caller, path: dict[str, Any], invite: object) -> None:
    """Raise NotFound unless all that the path names is there for the caller."""
    invite = invite if isinstance(invite, str) else None
    if "tournament_id" in path:
        tournament_access.read(caller, path["tournament_id"], invite)
    if "table_id" not in path:
        return
    table = read(caller, path["table_id"], invite).table
    if "hand" in path:
        table.find_hand(path["hand"])
    if "seat" in path:
        table.seating.at(path["seat"])
