"""How a view reads a tournament, changes it and shows it, on behalf of its caller."""

import time
from collections.abc import Callable
from contextlib import suppress

from api.http.caller import Caller, service, stream_url
from api.play.commands import Command
from api.play.permissions import Requester, visible_tournament
from api.play.unit_of_work import UnitOfWork
from api.store import tournaments
from api.store.database import DB_TIMEOUT_SECONDS, OUTAGES
from api.store.tournaments import SavedTournament
from holdem.tournament.director import Director
from holdem.tournament.state import Tournament
from holdem.tournament.view import TournamentView, view_tournament

# The refusals that any route may give, if it changes a tournament.
CHANGING = ("forbidden", "tournament_over")

POLL_SECONDS = 0.1


def read(caller: Caller, tournament_id: str, invite: str | None = None) -> SavedTournament:
    with service().database.read() as connection:
        return visible_tournament(connection, tournament_id, Requester(caller.viewer, invite))


def run(
    caller: Caller, command: Command[Tournament], tournament_id: str | None = None
) -> TournamentView:
    return show(caller, service().commands.run(command, caller.claim, at=tournament_id).game)


def change(
    caller: Caller,
    tournament_id: str,
    changing: Callable[[Director], None],
    invite: str | None = None,
) -> TournamentView:
    def command(work: UnitOfWork) -> Tournament:
        director = work.lock_tournament_for(tournament_id, Requester(caller.viewer, invite))
        changing(director)
        return director.tournament

    return run(caller, command, tournament_id)


def change_every_table(
    caller: Caller, tournament_id: str, changing: Callable[[Director], None]
) -> TournamentView:
    """As `change`, then wait until the background task has applied it to every table."""
    view, give_up = change(caller, tournament_id, changing), time.monotonic() + DB_TIMEOUT_SECONDS
    with suppress(*OUTAGES):  # the change has been made, and will reach them
        while _is_unsettled(tournament_id) and time.monotonic() < give_up:
            if service().stopping.wait(POLL_SECONDS):
                break
    return view


def show(caller: Caller, game: Tournament | TournamentView) -> TournamentView:
    """A repeated request passes the view from its receipt, in place of the tournament."""
    view = view_tournament(game, caller.viewer) if isinstance(game, Tournament) else game
    if view.you:
        view.you.stream_url = stream_url(caller, "tournaments", view.id)
    return view


def _is_unsettled(tournament_id: str) -> bool:
    with service().database.read() as connection:
        saved = tournaments.load(connection, tournament_id)
    return saved is not None and saved.tournament.unsettled
