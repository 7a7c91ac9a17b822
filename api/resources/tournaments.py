from math import ceil
from typing import Any

from flask import url_for

from api.http.caller import Caller, count_once, limits, service
from api.http.etags import check_version, conditional
from api.http.lists import Rows, long_read, newest_page, paginated
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_optional, token_required
from api.http.tournament_access import CHANGING, change, change_every_table, read, run, show
from api.play.permissions import Requester, visible_club
from api.play.unit_of_work import UnitOfWork
from api.resources.paths import LOCATION, TOURNAMENT
from api.schemas import tournaments as schemas
from api.schemas.pages import InviteQuery, PageQuery
from api.schemas.players import EmptyRequest
from api.schemas.tournament_settings import TournamentChangeRequest, TournamentRequest
from api.store import tournaments
from api.text.tournaments import draw_tournament, draw_tournaments
from api.wall_clock import now
from holdem.tournament import director
from holdem.tournament.director import Director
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


@blp.post("/v1/tournaments")
@token_required
@blp.arguments(TournamentRequest)
@idempotent
@drawn(draw_tournament)
@blp.response(201, schemas.Tournament, headers=LOCATION)
@refuses("not_found", "too_many_tables")
def create_tournament(
    caller: Caller, options: TournamentOptions
) -> tuple[TournamentView, dict[str, str]]:
    """Hold a tournament

    You are its host and, unless `play` is false, its first entrant. With no settings it starts at
    once, with eight computer players: deal and act at `you.table_id`.
    """

    def create(work: UnitOfWork) -> Tournament:
        if options.club_id:
            visible_club(work.connection, options.club_id, Requester(caller.me.id))
        _count_field(caller, options.size)
        tournament = director.create(caller.me.id, caller.me.name, options, now())
        work.add_tournament(tournament).settle()
        return tournament

    made = run(caller, create)
    return made, {"Location": url_for(".get_tournament", tournament_id=made.id)}


@blp.get("/v1/tournaments")
@token_optional
@blp.arguments(PageQuery, location="query")
@long_read
@drawn(draw_tournaments)
@blp.response(200, schemas.TournamentPage)
@conditional
@paginated
def list_tournaments(caller: Caller, query: dict[str, Any]) -> Rows:
    """List the public tournaments

    Those that are not over, newest first.
    """
    with service().database.read() as connection:
        found = tournaments.lobby(connection, *newest_page(query))
    check_version(caller, found.version)  # before any is decoded
    return ((place, game and show(caller, game)) for place, game in found)


@blp.get("/v1/me/tournaments")
@token_required
@blp.arguments(schemas.MyTournamentsQuery, location="query")
@long_read
@drawn(draw_tournaments)
@blp.response(200, schemas.TournamentPage)
@conditional
@paginated
def list_my_tournaments(caller: Caller, query: dict[str, Any]) -> Rows:
    """List your tournaments

    Those that you host or have entered, the latest first.
    """
    with service().database.read() as connection:
        found = tournaments.of_player(connection, caller.me.id, query, *newest_page(query))
    return ((place, game and show(caller, game)) for place, game in found)


@blp.get(TOURNAMENT)
@token_optional
@blp.arguments(InviteQuery, location="query")
@drawn(draw_tournament)
@blp.response(200, schemas.Tournament)
@conditional
def get_tournament(caller: Caller, query: dict[str, Any], tournament_id: str) -> TournamentView:
    """See a tournament

    A private one is for its host, its entrants, its club and whoever has its invite. They may watch
    its tables too.
    """
    return show(caller, read(caller, tournament_id, query.get("invite")).tournament)


@blp.patch(TOURNAMENT)
@token_required
@blp.arguments(TournamentChangeRequest)
@idempotent
@long_read
@drawn(draw_tournament)
@blp.response(200, schemas.Tournament)
@refuses(*CHANGING, "tournament_not_started", "tournament_started")
def change_tournament(caller: Caller, body: dict[str, Any], tournament_id: str) -> TournamentView:
    """Change settings, or take a break

    For the host. Any setting can be changed before the start, and a tournament that is then full
    starts. After the start it can be paused, and after 15 minutes any entrant may resume.
    """
    me, paused = caller.me, body.pop("paused", None)

    def apply(director: Director) -> None:
        if body or paused is None:
            director.change(me.id, me.name, body, now())
        if body.keys() & {"size", "bots", "bot_styles"}:
            _count_field(caller, director.tournament.settings.size)
        if paused is not None:
            director.pause(me.id, paused, now())

    return change_every_table(caller, tournament_id, apply)


@blp.post(f"{TOURNAMENT}/invite")
@token_required
@blp.arguments(EmptyRequest)
@idempotent
@long_read
@drawn(draw_tournament)
@blp.response(200, schemas.Tournament)
@refuses(*CHANGING)
def replace_tournament_invite(
    caller: Caller, body: dict[str, Any], tournament_id: str
) -> TournamentView:
    """Replace the invite

    For the host. The old one stops working, at its tables and for those who are watching too.
    """
    me = caller.me.id
    return change_every_table(caller, tournament_id, lambda director: director.replace_invite(me))


@blp.post(f"{TOURNAMENT}/start")
@token_required
@blp.arguments(EmptyRequest)
@idempotent
@drawn(draw_tournament)
@blp.response(200, schemas.Tournament)
@refuses(*CHANGING, "tournament_started", "not_enough_players")
def start_tournament(caller: Caller, body: dict[str, Any], tournament_id: str) -> TournamentView:
    """Start now

    For the host, with two entrants or more.
    """
    return change(caller, tournament_id, lambda director: director.start(caller.me.id))


@blp.post(f"{TOURNAMENT}/cancel")
@token_required
@blp.arguments(EmptyRequest)
@idempotent
@drawn(draw_tournament)
@blp.response(200, schemas.Tournament)
@refuses(*CHANGING)
def cancel_tournament(caller: Caller, body: dict[str, Any], tournament_id: str) -> TournamentView:
    """Call a tournament off

    For the host. It pays nothing, and each table closes once any hand in progress ends. Once a
    `counted` one has started, only an admin of its club who is not in it may do this.
    """
    return change_every_table(caller, tournament_id, lambda director: director.cancel(caller.me.id))


def _count_field(caller: Caller, size: int) -> None:
    count_once(limits().new_tables, caller.address, ceil(size / PLACES_TO_A_TABLE))
