from typing import Any

from api.contract.links import WHEN_ENTERED
from api.http.blueprint import Blueprint
from api.http.caller import Caller, is_local
from api.http.context import limits, service
from api.http.paths import TOURNAMENT
from api.http.replies import Answer
from api.http.table_access import READING
from api.http.tournament_access import (
    CHANGING,
    change,
    page_of_tournaments,
    read,
    show,
    with_tournament,
)
from api.play.work import Work
from api.schemas import tournaments as schemas
from api.schemas.pages import Page, PageQuery, TableQuery, newest_before
from api.schemas.players import EmptyRequest
from api.schemas.tournament_settings import TournamentRequest
from api.store import tournaments
from api.text.tournaments import draw_tournament, draw_tournaments
from api.wall_clock import now
from holdem.tournament import director
from holdem.tournament.settings import TournamentOptions
from holdem.tournament.state import Tournament
from holdem.tournament.view import TournamentView

# Its computer players go on to play thousands of hands, so a large field counts for more.
PLACES_TO_A_TABLE = 3

blp = Blueprint(
    "Tournaments",
    __name__,
    description="From a sit-and-go to a field of a thousand. Play goes on at ordinary tables.",
)


@blp.operation(
    "POST /v1/tournaments",
    body=TournamentRequest,
    idempotent=True,
    status=201,
    reply=schemas.Tournament,
    drawing=draw_tournament,
    headers=["Location"],
    links=[*WHEN_ENTERED, "enter", "start", "takeBreak", "cancel"],
)
def create_tournament(caller: Caller, options: TournamentOptions) -> Answer:
    """Hold a tournament

    You are its host and first entrant. With no settings it starts at once, with eight computer
    players: deal and act at `you.table_id`.
    """

    def create(work: Work) -> Tournament:
        limits().new_tables.count(caller.address, is_local(), -(-options.size // PLACES_TO_A_TABLE))
        tournament = director.create(caller.me.id, caller.me.name, options, now())
        work.add_tournament(tournament).settle()
        return tournament

    outcome = service().commands.run(create, caller.claim)
    return with_tournament(caller, outcome, f"/v1/tournaments/{outcome.game.id}")


@blp.operation(
    "GET /v1/tournaments",
    token="optional",
    query=PageQuery,
    long_read=True,
    reply=schemas.TournamentPage,
    drawing=draw_tournaments,
)
def list_tournaments(caller: Caller, query: dict[str, Any]) -> Page:
    """List the public tournaments

    Those that are not over, newest first.
    """
    with service().database.read() as connection:
        found = tournaments.lobby(connection, newest_before(query), query["limit"] + 1)
    return page_of_tournaments(caller, found, query["limit"])


@blp.operation(
    "GET /v1/me/tournaments",
    query=PageQuery,
    long_read=True,
    reply=schemas.TournamentPage,
    drawing=draw_tournaments,
)
def list_my_tournaments(caller: Caller, query: dict[str, Any]) -> Page:
    """List your tournaments

    The one that you entered last first.
    """
    me, limit = caller.me.id, query["limit"]
    with service().database.read() as connection:
        found = tournaments.of_player(connection, me, newest_before(query), limit + 1)
    return page_of_tournaments(caller, found, limit)


@blp.operation(
    f"GET {TOURNAMENT}",
    token="optional",
    query=TableQuery,
    reply=schemas.Tournament,
    drawing=draw_tournament,
    refusals=READING,
    links=WHEN_ENTERED,
)
def get_tournament(caller: Caller, query: dict[str, Any], tournament_id: str) -> TournamentView:
    """See a tournament

    A private one is for its entrants, and whoever has its invite. They may watch its tables too.
    """
    return show(caller, read(caller, tournament_id, query.get("invite")).tournament)


@blp.operation(
    f"PATCH {TOURNAMENT}",
    body=schemas.TournamentChangeRequest,
    idempotent=True,
    reply=schemas.Tournament,
    drawing=draw_tournament,
    refusals=[*CHANGING, "tournament_not_started"],
)
def change_tournament(caller: Caller, body: dict[str, Any], tournament_id: str) -> Answer:
    """Take a break, or end one

    For the host. Actions are still taken. After 15 minutes any entrant may resume.
    """
    me, paused = caller.me.id, body["paused"]
    outcome = change(caller, tournament_id, lambda director: director.pause(me, paused, now()))
    return with_tournament(caller, outcome)


@blp.operation(
    f"POST {TOURNAMENT}/start",
    body=EmptyRequest,
    idempotent=True,
    reply=schemas.Tournament,
    drawing=draw_tournament,
    refusals=[*CHANGING, "tournament_started", "not_enough_players"],
    links=WHEN_ENTERED,
)
def start_tournament(caller: Caller, body: dict[str, Any], tournament_id: str) -> Answer:
    """Start now

    For the host, with two entrants or more.
    """
    outcome = change(caller, tournament_id, lambda director: director.start(caller.me.id))
    return with_tournament(caller, outcome)


@blp.operation(
    f"POST {TOURNAMENT}/cancel",
    body=EmptyRequest,
    idempotent=True,
    reply=schemas.Tournament,
    drawing=draw_tournament,
    refusals=CHANGING,
)
def cancel_tournament(caller: Caller, body: dict[str, Any], tournament_id: str) -> Answer:
    """Call a tournament off

    For the host. It pays nothing, and each table closes once any hand in progress ends.
    """
    outcome = change(caller, tournament_id, lambda director: director.cancel(caller.me.id))
    return with_tournament(caller, outcome)
