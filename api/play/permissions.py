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

    def may_see(self, tournament: Tournament) -> bool:
        if tournament.hides_from(self.player_id):
            return False
        return tournament.has_member(self.player_id) or self.invited_to(tournament)


def visit(connection: Connection, table_id: str, visitor: Visitor, lock: Lock = None) -> SavedTable:
    """Load a table for a visitor who may see it."""
    return admit(connection, find_table(connection, table_id, lock), visitor)


def find_table(connection: Connection, table_id: str, lock: Lock = None) -> SavedTable:
    if ID_PATTERN.fullmatch(table_id) and (saved := tables.load(connection, table_id, lock)):
        return saved
    raise _not_found("table")


def admit(connection: Connection, saved: SavedTable, visitor: Visitor) -> SavedTable:
    """Let in a visitor who sits at the table, is invited, or sat there and is not banned.

    Whoever may see a tournament may see its tables.
    """
    if _admits(connection, saved, visitor):
        return saved
    raise _not_found("table")


def visit_tournament(
    connection: Connection, tournament_id: str, visitor: Visitor, lock: Lock = None
) -> SavedTournament:
    """Load a tournament for a visitor who hosts it, has entered it, or is invited."""
    return admit_to_tournament(find_tournament(connection, tournament_id, lock), visitor)


def find_tournament(connection: Connection, game_id: str, lock: Lock = None) -> SavedTournament:
    if ID_PATTERN.fullmatch(game_id) and (saved := tournaments.load(connection, game_id, lock)):
        return saved
    raise _not_found("tournament")


def admit_to_tournament(saved: SavedTournament, visitor: Visitor) -> SavedTournament:
    if visitor.may_see(saved.tournament):
        return saved
    raise _not_found("tournament")


def _not_found(kind: str) -> NotFound:
    """The same whether it is missing or hidden, so that nobody learns that it exists."""
    return NotFound(f"There is no such {kind}, or it is private and you need its invite.")


def _admits(connection: Connection, saved: SavedTable, visitor: Visitor) -> bool:
    table, player_id = saved.table, visitor.player_id
    if seat := table.seating.find(player_id):
        return seat.leaving or not table.hides_from(seat)
    if table.settings.visibility == "public":
        return True
    if tournament_id := table.belongs_to():
        if player_id and tournaments.has_entered(connection, tournament_id, player_id):
            return True
        # The tournament's own invite counts: a table that has closed keeps an old one.
        held = tournaments.load(connection, tournament_id) if visitor.invite else None
        return held is not None and visitor.may_see(held.tournament)
    if player_id and (former := members.last_seat(connection, saved, player_id)):
        return not table.hides_from(former)
    return visitor.invited_to(table)
