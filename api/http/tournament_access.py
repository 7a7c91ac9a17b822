"""How a view reads a tournament, changes it and shows it, on behalf of its caller."""

from collections.abc import Callable

from api.http.caller import Caller, service, stream_key
from api.play.commands import Command
from api.play.outcome import Outcome
from api.play.permissions import Visitor, visit_tournament
from api.play.work import Work
from api.store.tournaments import SavedTournament
from holdem.tournament.director import Director
from holdem.tournament.state import Tournament
from holdem.tournament.view import TournamentView, view_tournament

# The refusals that any route may give, if it changes a tournament.
CHANGING = ("not_found", "forbidden", "tournament_over")


def read(caller: Caller, tournament_id: str, invite: str | None = None) -> SavedTournament:
    with service().database.read() as connection:
        return visit_tournament(connection, tournament_id, Visitor(caller.viewer, invite))


def run(
    caller: Caller, command: Command[Tournament], tournament_id: str | None = None
) -> Outcome[Tournament]:
    outcome = service().commands.run(command, caller.claim, at=tournament_id)
    caller.repeated = outcome.repeated
    return outcome


def change(
    caller: Caller,
    tournament_id: str,
    changing: Callable[[Director], None],
    invite: str | None = None,
) -> Outcome[Tournament]:
    def command(work: Work) -> Tournament:
        director = work.visit_tournament(tournament_id, Visitor(caller.viewer, invite))
        changing(director)
        return director.tournament

    return run(caller, command, tournament_id)


def show(caller: Caller, tournament: Tournament) -> TournamentView:
    view = view_tournament(tournament, caller.viewer)
    if view.you:
        key = stream_key(caller.me, view.id)
        view.you.stream_url = f"{caller.root}/v1/tournaments/{view.id}/stream?key={key}"
    return view
