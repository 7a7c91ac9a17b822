"""Who may know of a table or a tournament."""

from hmac import compare_digest
from typing import NamedTuple

from sqlalchemy import Connection

from api.store import members, tables, tournaments
from api.store.rows import Lock
from api.store.snapshots import SavedTable
from api.store.tournaments import SavedTournament
from holdem.chance import ID_PATTERN
from holdem.errors import NotFound
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament


class Visitor(NamedTuple):
    """Whoever asks: a player or a spectator, perhaps with an invite."""

    player_id: str | None
    invite: str | None = None

    def invited_to(self, game: Dealer | Tournament) -> bool:
        if game.settings.visibility == "public":
            return True
        return compare_digest((self.invite or "").encode(errors="replace"), game.invite.encode())


def visit(connection: Connection, table_id: str, visitor: Visitor, lock: Lock = None) -> SavedTable:
    """Load a table for a visitor who may see it."""
    saved = tables.load(connection, table_id, lock) if ID_PATTERN.fullmatch(table_id) else None
    return admit(connection, saved, visitor)


def admit(connection: Connection, saved: SavedTable | None, visitor: Visitor) -> SavedTable:
    """Let in a visitor who sits at the table, is invited, or sat there and is not banned.

    Whoever may see a tournament may see its tables.
    """
    if saved and _admits(connection, saved, visitor):
        return saved
    raise NotFound("There is no such table, or it is private and you need its invite.")


def visit_tournament(
    connection: Connection, tournament_id: str, visitor: Visitor, lock: Lock = None
) -> SavedTournament:
    """Load a tournament for a visitor who has entered it, or is invited."""
    if ID_PATTERN.fullmatch(tournament_id) and (
        saved := tournaments.load(connection, tournament_id, lock)
    ):
        tournament = saved.tournament
        if visitor.invited_to(tournament) or visitor.player_id in tournament.by_id:
            return saved
    raise NotFound("There is no such tournament, or it is private and you need its invite.")


def _admits(connection: Connection, saved: SavedTable, visitor: Visitor) -> bool:
    table, player_id = saved.table, visitor.player_id
    if table.seating.find(player_id) or table.settings.visibility == "public":
        return True
    if player_id and (tournament_id := table.belongs_to()):
        return tournaments.has_entered(connection, tournament_id, player_id) or visitor.invited_to(
            table
        )
    if player_id and (former := members.last_seat(connection, saved, player_id)):
        return not table.hides_from(former)
    return visitor.invited_to(table)
