"""How a view reads a club and its games, and changes it, on behalf of its caller."""

from contextlib import suppress

from api.http import table_access, tournament_access
from api.http.caller import Caller, service
from api.play.commands import Command
from api.play.outcome import G
from api.play.permissions import Visitor, visit, visit_club, visit_tournament
from api.store.clubs import Club, Kind
from api.store.codec import UNREADABLE
from api.store.database import Database
from holdem import TableView
from holdem.errors import NotFound
from holdem.tournament.view import TournamentView


def read(caller: Caller, club_id: str, invite: str | None = None) -> Club:
    with service().database.read() as connection:
        return visit_club(connection, club_id, Visitor(caller.viewer, invite))


def run(caller: Caller, command: Command[G]) -> G:
    return service().commands.run(command, caller.claim).game


def find_game(
    database: Database, caller: Caller, game_id: str, kind: Kind
) -> TableView | TournamentView | None:
    """None if it is hidden from the caller, pruned or damaged."""
    visitor = Visitor(caller.viewer)
    with suppress(NotFound, *UNREADABLE), database.read() as connection:
        if kind == "table":
            return table_access.show(caller, visit(connection, game_id, visitor).table)
        saved = visit_tournament(connection, game_id, visitor)
        return tournament_access.show(caller, saved.tournament)
    return None
