from typing import Any, NamedTuple

from flask import url_for
from msgspec.structs import replace

from api.accounts import seats
from api.http.caller import Caller, service
from api.http.club_access import find_game, read, run
from api.http.etags import conditional
from api.http.lists import Rows, long_read, newest_page, oldest_after, paginated
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_required
from api.play import membership
from api.resources.paths import CLUB, LOCATION
from api.schemas import clubs as schemas
from api.schemas.pages import PageQuery
from api.schemas.players import EmptyRequest
from api.store import clubs
from api.store.clubs import Club, GameType, Member
from api.text.clubs import draw_club, draw_clubs, draw_games, draw_member, draw_members
from holdem.errors import NotFound
from holdem.randomness import new_id


class ClubGame(NamedTuple):
    type: GameType
    table: object = None
    tournament: object = None


blp = Blueprint(
    "Clubs", __name__, description="People who play together. To anyone else a club is a 404."
)


@blp.post("/v1/clubs")
@token_required
@blp.arguments(schemas.ClubRequest)
@idempotent
@drawn(draw_club)
@blp.response(201, schemas.Club, headers=LOCATION)
@refuses("club_limit")
def create_club(caller: Caller, body: dict[str, Any]) -> tuple[Club, dict[str, str]]:
    """Start a club

    You are its owner. A player can be in 50 clubs.
    """
    club = run(caller, lambda work: membership.create(work, caller.me.id, body["name"]))
    return club, {"Location": url_for(".get_club", club_id=club.id)}


@blp.get("/v1/me/clubs")
@token_required
@blp.arguments(PageQuery, location="query")
@drawn(draw_clubs)
@blp.response(200, schemas.ClubPage)
@paginated
def list_my_clubs(caller: Caller, query: dict[str, Any]) -> Rows:
    """List your clubs

    In the order that you joined them.
    """
    with service().database.read() as connection:
        return oldest_after(query, clubs.of_player(connection, caller.me.id))


@blp.get(CLUB)
@token_required
@drawn(draw_club)
@blp.response(200, schemas.Club)
def get_club(caller: Caller, club_id: str) -> Club:
    """See a club"""
    return read(caller, club_id)


@blp.patch(CLUB)
@token_required
@blp.arguments(schemas.ClubChangeRequest)
@idempotent
@drawn(draw_club)
@blp.response(200, schemas.Club)
@refuses("forbidden")
def change_club(caller: Caller, body: dict[str, Any], club_id: str) -> Club:
    """Rename a club

    For its owner and admins.
    """
    return run(caller, lambda work: membership.change(work, club_id, caller.me.id, **body))


@blp.delete(CLUB)
@token_required
@idempotent
@blp.response(204)
@refuses("forbidden")
def delete_club(caller: Caller, club_id: str) -> None:
    """End a club, for good

    For its owner. Its seasons and results go with it. Its games stay with those who played in them.
    """
    run(caller, lambda work: membership.end(work, club_id, caller.me.id))


@blp.post(f"{CLUB}/invite")
@token_required
@blp.arguments(EmptyRequest)
@idempotent
@drawn(draw_club)
@blp.response(200, schemas.Club)
@refuses("forbidden")
def replace_club_invite(caller: Caller, body: dict[str, Any], club_id: str) -> Club:
    """Replace a club's invite

    For its owner and admins. The old one stops working.
    """
    return run(caller, lambda work: membership.change(work, club_id, caller.me.id, invite=new_id()))


@blp.post(f"{CLUB}/members")
@token_required
@blp.arguments(schemas.JoinRequest)
@idempotent
@drawn(draw_club)
@blp.response(201, schemas.Club)
@refuses("forbidden", "already_member", "club_limit")
def join_club(caller: Caller, body: dict[str, Any], club_id: str) -> Club:
    """Join a club

    It can have 1,000 members.
    """
    club = run(caller, lambda work: membership.join(work, club_id, caller.me.id, body["invite"]))
    seats.readmit(service().commands, caller.me.id)  # to any tournament that they left with it
    return club


@blp.get(f"{CLUB}/members")
@token_required
@blp.arguments(PageQuery, location="query")
@long_read
@drawn(draw_members)
@blp.response(200, schemas.MemberPage)
@paginated
def list_members(caller: Caller, query: dict[str, Any], club_id: str) -> Rows:
    """List a club's members

    The earliest first.
    """
    read(caller, club_id)
    with service().database.read() as connection:
        return oldest_after(query, [(m.key, m) for m in clubs.members(connection, club_id)])


@blp.patch(f"{CLUB}/members/<player_id>")
@token_required
@blp.arguments(schemas.RoleRequest)
@idempotent
@drawn(draw_member)
@blp.response(200, schemas.Member)
@refuses("forbidden")
def change_member(caller: Caller, body: dict[str, Any], club_id: str, player_id: str) -> Member:
    """Change a member's role

    For the owner. Admins remove members, manage seasons, and have the host's controls in the club's
    games, but not a sandbox's seed or scripts.
    """
    role = body["role"]
    run(caller, lambda work: membership.set_role(work, club_id, caller.me.id, player_id, role))
    with service().database.read() as connection:  # a receipt would keep a deleted player's name
        if member := clubs.member(connection, club_id, player_id):
            return replace(member, role=role)
    raise NotFound("The club has ended since.")


@blp.delete(f"{CLUB}/members/<player_id>")
@token_required
@blp.arguments(schemas.RemovalQuery, location="query")
@idempotent
@blp.response(204)
@refuses("forbidden")
def remove_member(caller: Caller, query: dict[str, Any], club_id: str, player_id: str) -> None:
    """Leave a club, or remove a member

    An admin may remove a member, and the owner anyone. They leave its games too, and can see none
    that it has had so far. One who is removed finishes a hand in progress. Their results stay.
    A member with chips in a `counted` tournament can't be removed by anyone who entered it.

    When the owner leaves, the earliest admin takes over, or else the earliest member. With nobody
    left, the club ends.
    """
    me, ban = caller.me.id, query["ban"]
    run(caller, lambda work: membership.remove(work, club_id, me, player_id, ban))


@blp.delete(f"{CLUB}/bans/<player_id>")
@token_required
@idempotent
@blp.response(204)
@refuses("forbidden")
def lift_club_ban(caller: Caller, club_id: str, player_id: str) -> None:
    """Lift a ban

    For the owner and admins. The player can then join with the invite. The standings have their id.
    """
    run(caller, lambda work: membership.lift_ban(work, club_id, caller.me.id, player_id))


@blp.get(f"{CLUB}/games")
@token_required
@blp.arguments(schemas.GamesQuery, location="query")
@long_read
@drawn(draw_games)
@blp.response(200, schemas.ClubGamePage)
@conditional
@paginated
def list_club_games(caller: Caller, query: dict[str, Any], club_id: str) -> Rows:
    """List a club's games

    Its tables and tournaments, newest first. Any member may open one, with `club_id`.
    """
    read(caller, club_id)
    with service().database.read() as connection:
        found = clubs.games(connection, club_id, query, *newest_page(query))
    return ((place, _game(caller, game_id, kind)) for place, game_id, kind in found)


def _game(caller: Caller, game_id: str, kind: GameType) -> ClubGame | None:
    game = find_game(service().database, caller, game_id, kind)
    return ClubGame(kind, **{kind: game}) if game else None
