"""Who may know of a table."""

from hmac import compare_digest
from typing import NamedTuple

from sqlalchemy import Connection

from api.store import members, tables
from api.store.snapshots import SavedTable
from holdem import Table
from holdem.chance import ID_PATTERN
from holdem.errors import NotFound


class Visitor(NamedTuple):
    """Whoever asks about a table: a player or a spectator, perhaps with an invite."""

    player_id: str | None
    invite: str | None = None

    def invited_to(self, table: Table) -> bool:
        if table.settings.visibility == "public":
            return True
        return compare_digest((self.invite or "").encode(errors="replace"), table.invite.encode())


def visit(
    connection: Connection, table_id: str, visitor: Visitor, lock: tables.Lock = None
) -> SavedTable:
    """Load a table for a visitor who sits at it, is invited, or sat there and is not banned."""
    saved = tables.load(connection, table_id, lock) if ID_PATTERN.fullmatch(table_id) else None
    if saved and _admits(connection, saved, visitor):
        return saved
    raise NotFound("There is no such table, or it is private and you need its invite.")


def _admits(connection: Connection, saved: SavedTable, visitor: Visitor) -> bool:
    table, player_id = saved.table, visitor.player_id
    if table.seating.find(player_id) or table.settings.visibility == "public":
        return True
    if player_id and (former := members.last_seat(connection, saved, player_id)):
        return not table.hides_from(former)
    return visitor.invited_to(table)
