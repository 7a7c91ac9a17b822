"""How a view reads a club and its games, and changes it, on behalf of its caller."""

from contextlib import suppress

from api.http import table_access, tournament_access
from api.http.caller import Caller, service
from api.play.commands import Command
from api.play.outcome import G
from api.play.permissions import Requester, visible_club, visible_table, visible_tournament
from api.store.clubs import Club, GameType
from api.store.codec import DECODE_ERRORS
from api.store.database import Database
from holdem import TableView
from holdem.errors import NotFound
from holdem.tournament.view import TournamentView


def read(caller: Caller, club_id: str, invite: str | None = None) -> Club:
    with service().database.read() as connection:
        return visible_club(connection, club_id, Requester(caller.viewer, invite))


def run(caller: Caller, command: Command[G]) -> G:
    return service().commands.run(command, caller.claim).game


def find_game(
    database: Database, caller: Caller, game_id: str, kind: GameType
) -> TableView | TournamentView | None:
    """None if it is hidden from the caller, pruned or damaged."""
    requester = Requester(caller.viewer)
    with suppress(NotFound, *DECODE_ERRORS), database.read() as connection:
        if kind == "table":
            return table_access.show(caller, visible_table(connection, game_id, requester).table)
        saved = visible_tournament(connection, game_id, requester)
        return tournament_access.show(caller, saved.tournament)
    return None
