from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from api.errors import ClubLimit
from api.http.caller import Caller, service
from api.http.club_access import read, run
from api.http.etags import conditional
from api.http.lists import Rows, downloadable, long_read, newest_page, oldest_after, paginated
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_required
from api.play.membership import lock_as
from api.play.unit_of_work import UnitOfWork
from api.resources.paths import CLUB
from api.schemas import clubs as schemas
from api.schemas.pages import PageQuery
from api.store import standings
from api.store.standings import Season
from api.text.clubs import draw_results, draw_season, draw_seasons, draw_standings
from holdem.errors import InvalidInput, NotFound
from holdem.randomness import new_id

MAX_SEASONS = 200
_STANDING = "games", "hands", "net", "big_blinds", "tournaments", "wins", "prizes", "points"
_RESULT = "game_id", "ended_at", "hands", "net", "big_blinds", "place", "prizes", "points"

blp = Blueprint("Seasons", __name__, description="A club's leaderboards.")


@blp.post(f"{CLUB}/seasons")
@token_required
@blp.arguments(schemas.SeasonRequest)
@idempotent
@drawn(draw_season)
@blp.response(201, schemas.Season)
@refuses("forbidden", "club_limit")
def create_season(caller: Caller, body: dict[str, Any], club_id: str) -> Season:
    """Add a season

    For the owner and admins. It takes in games that have ended already. A club can have 200, and
    they may overlap, as a year and its quarters do.
    """

    def create(work: UnitOfWork) -> Season:
        lock_as(work, club_id, caller.me.id, "admin")
        if len(standings.seasons_of(work.connection, club_id)) >= MAX_SEASONS:
            raise ClubLimit(f"This club has {MAX_SEASONS} seasons, which is the most. Delete one.")
        return _save(work, Season(new_id(), club_id, **body))

    return run(caller, create)


@blp.get(f"{CLUB}/seasons")
@token_required
@blp.arguments(PageQuery, location="query")
@drawn(draw_seasons)
@blp.response(200, schemas.SeasonPage)
@paginated
def list_seasons(caller: Caller, query: dict[str, Any], club_id: str) -> Rows:
    """List a club's seasons

    In the order that they were added.
    """
    read(caller, club_id)
    with service().database.read() as connection:
        return oldest_after(query, standings.seasons_of(connection, club_id))


@blp.patch(f"{CLUB}/seasons/<season_id>")
@token_required
@blp.arguments(schemas.SeasonChangeRequest)
@idempotent
@drawn(draw_season)
@blp.response(200, schemas.Season)
@refuses("forbidden")
def change_season(caller: Caller, body: dict[str, Any], club_id: str, season_id: str) -> Season:
    """Rename or move a season

    For the owner and admins. Its standings follow.
    """

    def change(work: UnitOfWork) -> Season:
        lock_as(work, club_id, caller.me.id, "admin")
        return _save(work, replace(_find(work.connection, club_id, season_id), **body))

    return run(caller, change)


@blp.delete(f"{CLUB}/seasons/<season_id>")
@token_required
@idempotent
@blp.response(204)
@refuses("forbidden")
def delete_season(caller: Caller, club_id: str, season_id: str) -> None:
    """Delete a season

    For the owner and admins. The results of its games stay.
    """

    def delete(work: UnitOfWork) -> Season:
        lock_as(work, club_id, caller.me.id, "admin")
        season = _find(work.connection, club_id, season_id)
        standings.remove_season(work.connection, season_id)
        return season

    run(caller, delete)


@blp.get(f"{CLUB}/standings")
@token_required
@blp.arguments(schemas.ClubStandingsQuery, location="query")
@long_read
@downloadable("standings", "player_id", "name", "display_name", *_STANDING)
@drawn(draw_standings)
@blp.response(200, schemas.ClubStandingsPage)
@conditional
@paginated
def list_club_standings(caller: Caller, query: dict[str, Any], club_id: str) -> Rows:
    """See a club's standings

    A row for each member, past ones too, by `points` and then `net`. A game is added when it ends,
    if it is `counted`. With `Accept: text/csv` it is a file for a spreadsheet.
    """
    read(caller, club_id)
    with service().database.read() as connection:
        season_id = _find(connection, club_id, query["season"]).id if "season" in query else club_id
        return oldest_after(
            query, enumerate(standings.of_season(connection, club_id, season_id), 1)
        )


@blp.get("/v1/me/results")
@token_required
@blp.arguments(PageQuery, location="query")
@long_read
@downloadable("results", "club_id", "club_name", *_RESULT)
@drawn(draw_results)
@blp.response(200, schemas.ClubResultPage)
@paginated
def list_my_results(caller: Caller, query: dict[str, Any]) -> Rows:
    """List or export your results in clubs

    The latest first, even where you were a guest or have left. With `Accept: text/csv` it is one
    file of them all.
    """
    with service().database.read() as connection:
        return standings.of_player(connection, caller.me.id, *newest_page(query))


def _find(connection: Connection, club_id: str, season_id: str) -> Season:
    for _, season in standings.seasons_of(connection, club_id):
        if season.id == season_id:
            return season
    raise NotFound("This club has no such season. Give a season's `id`, and not its name.")


def _save(work: UnitOfWork, season: Season) -> Season:
    if season.ends_at <= season.starts_at:
        raise InvalidInput("ends_at", "A season has to end after it starts.")
    standings.save_season(work.connection, season)
    return season
