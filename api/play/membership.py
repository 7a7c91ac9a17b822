"""The commands that make and end a club, and change who is in it."""

from datetime import UTC, datetime

from msgspec.structs import replace

from api.errors import AlreadyMember, ClubLimit, TokenEnded
from api.play.permissions import Requester, visible_club
from api.play.unit_of_work import UnitOfWork
from api.store import clubs, standings
from api.store.accounts import player_games, players
from api.store.clubs import Club, Member, Role
from api.store.standings import Season
from api.wall_clock import EPOCH, now
from holdem import Table
from holdem.errors import Forbidden, NotFound
from holdem.randomness import ID_PATTERN, new_id

MAX_MEMBERS = 1000
MAX_CLUBS = 50  # for one player

_RANKS: dict[Role | None, int] = {"member": 0, "admin": 1, "owner": 2}


def lock_as(work: UnitOfWork, club_id: str, player_id: str, least: Role) -> Club:
    club = visible_club(work.connection, club_id, Requester(player_id), lock=True)
    if _RANKS[club.role] < _RANKS[least]:
        who = "owner" if least == "owner" else "owner and admins"
        raise Forbidden(f"Only the club's {who} may do this.")
    return club


def create(work: UnitOfWork, player_id: str, name: str) -> Club:
    club_id = new_id()
    clubs.add(work.connection, club_id, name, new_id())
    all_time = Season(club_id, club_id, "All time", EPOCH, datetime.max.replace(tzinfo=UTC))
    standings.save_season(work.connection, all_time)
    return _add_member(work, club_id, player_id, "owner")


def change(work: UnitOfWork, club_id: str, player_id: str, **values: str) -> Club:
    club = lock_as(work, club_id, player_id, "admin")
    clubs.change(work.connection, club_id, **values)
    return replace(club, **values)


def end(work: UnitOfWork, club_id: str, player_id: str) -> Club:
    club = lock_as(work, club_id, player_id, "owner")
    work.notify_club(club_id)
    clubs.remove(work.connection, club_id)
    return club


def join(work: UnitOfWork, club_id: str, player_id: str, invite: str) -> Club:
    club = visible_club(work.connection, club_id, Requester(player_id, invite), lock=True)
    if club.role:
        raise AlreadyMember("You are in this club already.")
    if (before := clubs.member(work.connection, club_id, player_id)) and before.banned:
        raise Forbidden("You have been banned from this club.")
    if club.members >= MAX_MEMBERS:
        raise ClubLimit(f"This club has {MAX_MEMBERS:,} members, which is the most.")
    return _add_member(work, club_id, player_id, "member")


def set_role(work: UnitOfWork, club_id: str, player_id: str, whom: str, role: Role) -> Club:
    """A new owner makes the old one an admin."""
    club = lock_as(work, club_id, player_id, "owner")
    _find(work, club_id, whom)
    if whom == player_id and role != "owner":
        raise Forbidden("A club needs an owner. Give that role to another member first.")
    if role == "owner":
        clubs.change_member(work.connection, club_id, player_id, role="admin")
    clubs.change_member(work.connection, club_id, whom, role=role)
    work.notify([whom])  # an admin may have been watching a game that they are banned from
    return club


def remove(work: UnitOfWork, club_id: str, player_id: str, whom: str, ban: bool) -> Club:
    """Leave, or remove one of lower rank, from the club and all its games at once."""
    visible_club(work.connection, club_id, Requester(player_id))
    _find(work, club_id, whom, past_too=ban)
    _leave_games(work, club_id, player_id, whom)  # games are locked before a club
    return remove_from_club(work, club_id, player_id, whom, ban)


def remove_from_club(
    work: UnitOfWork, club_id: str, player_id: str, whom: str, ban: bool = False
) -> Club:
    """The earliest admin succeeds an owner, or else the earliest member. With neither, it ends."""
    connection, club = work.connection, lock_as(work, club_id, player_id, "member")
    target = _find(work, club_id, whom, past_too=ban)
    if (ban or whom != player_id) and _RANKS[club.role] <= _RANKS[target.role]:
        raise Forbidden("An admin may remove or ban a member, and the owner anyone else.")
    left_at = target.left_at or now()
    clubs.change_member(connection, club_id, whom, role="member", left_at=left_at, banned=ban)
    work.notify([whom])
    if ban:
        clubs.change(connection, club_id, invite=new_id())
    if club.members == 1 and target.role == "owner":
        clubs.remove(connection, club_id)
    elif target.role == "owner":
        successor = max(clubs.members(connection, club_id), key=lambda each: _RANKS[each.role])
        clubs.change_member(connection, club_id, successor.player_id, role="owner")
    return club


def lift_ban(work: UnitOfWork, club_id: str, player_id: str, whom: str) -> Club:
    club = lock_as(work, club_id, player_id, "admin")
    _find(work, club_id, whom, past_too=True)
    clubs.change_member(work.connection, club_id, whom, banned=False)
    return club


def _add_member(work: UnitOfWork, club_id: str, player_id: str, role: Role) -> Club:
    if not players.lock(work.connection, player_id):
        raise TokenEnded
    if len(clubs.of_player(work.connection, player_id)) >= MAX_CLUBS:
        raise ClubLimit(f"You are in {MAX_CLUBS} clubs, which is the most. Leave one.")
    clubs.add_member(work.connection, club_id, player_id, role)
    work.notify([player_id])
    return visible_club(work.connection, club_id, Requester(player_id))


def _find(work: UnitOfWork, club_id: str, player_id: str, past_too: bool = False) -> Member:
    found = ID_PATTERN.fullmatch(player_id) and clubs.member(work.connection, club_id, player_id)
    if found and (past_too or not found.left_at):
        return found
    raise NotFound("That player is not in this club.")


def _leave_games(work: UnitOfWork, club_id: str, player_id: str, whom: str) -> None:
    of_club = clubs.open_games(work.connection, [club_id]).keys()
    table_ids, tournament_ids = player_games.followed(work.connection, whom)
    for table in work.lock(*(of_club & table_ids)):
        seat = table.seating.find(whom)
        if seat and isinstance(table, Table) and not table.closed_reason:
            table.unseat(seat, whom == player_id, now())
    for tournament_id in sorted(of_club & tournament_ids):
        director = work.lock_tournament(tournament_id, "wait")
        if not director.tournament.is_over:
            director.abandon(whom) if whom == player_id else director.expel(player_id, whom)
