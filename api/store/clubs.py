"""Clubs, their members, and which games are theirs."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    CompoundSelect,
    Connection,
    Select,
    delete,
    false,
    func,
    insert,
    literal,
    select,
    type_coerce,
    union_all,
    update,
)

from api.store.accounts.players import NO_NAME
from api.store.database import from_row
from api.store.games import during
from api.store.schema import club_members, clubs, players, tables, tournaments
from api.wall_clock import now

Role: TypeAlias = Literal["owner", "admin", "member"]
GameType: TypeAlias = Literal["table", "tournament"]
Stage: TypeAlias = Literal["coming", "open", "past"]


class Club(Struct, tag=True):
    """As one player sees it."""

    id: str
    name: str
    invite: str
    created_at: datetime
    owner_id: str
    members: int
    role: Role | None


class Member(Struct):
    key: int  # in the order that they joined
    player_id: str
    name: str
    namesake: int  # 2 for the second of their name
    role: Role
    joined_at: datetime
    left_at: datetime | None
    banned: bool


_GAMES = {"table": tables, "tournament": tournaments}
_IS_IN = club_members.c.left_at.is_(None)


def add(connection: Connection, club_id: str, name: str, invite: str) -> None:
    row = {"id": club_id, "name": name, "invite": invite, "created_at": now()}
    connection.execute(insert(clubs), row)


def lock(connection: Connection, club_id: str) -> bool:
    """Call it before changing a club's members, seasons or results. False if it has ended."""
    one = select(clubs.c.id).where(clubs.c.id == club_id).with_for_update()
    return connection.scalar(one) is not None


def load(connection: Connection, club_id: str, player_id: str, locked: bool = False) -> Club | None:
    if locked:
        lock(connection, club_id)
    row = connection.execute(_seen_by(player_id).where(clubs.c.id == club_id)).first()
    return from_row(Club, row) if row else None


def of_player(connection: Connection, player_id: str) -> list[tuple[int, Club]]:
    """A player's clubs in the order that they joined, each with its cursor."""
    own = _seen_by(player_id).add_columns(club_members.c.key).where(club_members.c.key.is_not(None))
    return [
        (row.key, from_row(Club, row))
        for row in connection.execute(own.order_by(club_members.c.key))
    ]


def change(connection: Connection, club_id: str, **values: str) -> None:
    connection.execute(update(clubs).where(clubs.c.id == club_id).values(values))


def remove(connection: Connection, club_id: str) -> None:
    """With its members, seasons and results."""
    connection.execute(delete(clubs).where(clubs.c.id == club_id))


def role_of(connection: Connection, club_id: str, player_id: str) -> Role | None:
    role = select(club_members.c.role).where(_one(club_id, player_id), _IS_IN)
    return connection.scalars(role).first()


def members(connection: Connection, club_id: str, past_too: bool = False) -> list[Member]:
    """The earliest first."""
    return _members(connection, club_members.c.club_id == club_id, *([] if past_too else [_IS_IN]))


def member(connection: Connection, club_id: str, player_id: str) -> Member | None:
    """Present or past."""
    return next(iter(_members(connection, _one(club_id, player_id))), None)


def add_member(connection: Connection, club_id: str, player_id: str, role: Role) -> None:
    connection.execute(delete(club_members).where(_one(club_id, player_id)))  # if they had left
    row = {"club_id": club_id, "player_id": player_id, "role": role, "banned": False}
    connection.execute(insert(club_members).values(**row, joined_at=now()))


def change_member(connection: Connection, club_id: str, player_id: str, **values: Any) -> None:
    connection.execute(update(club_members).where(_one(club_id, player_id)).values(values))


def games(
    connection: Connection, club_id: str, wanted: Mapping[str, Any], before: int, limit: int
) -> list[tuple[int, str, GameType]]:
    """A page of the club's games, newest first: the cursor, id and type of each."""
    both = []
    for number, (kind, each) in enumerate(_GAMES.items()):
        # The last two digits tell apart the games of one millisecond.
        place = type_coerce(each.c.created_at, BigInteger) * 100 + each.c.key % 50 * 2 + number
        is_coming = each.c.status == "registering" if each is tournaments else false()
        stages = {
            "coming": is_coming,
            "open": each.c.ended_at.is_(None) & ~is_coming,
            "past": each.c.ended_at.is_not(None),
        }
        query = select(place.label("place"), each.c.id, literal(kind))
        query = query.where(each.c.club_id == club_id, place < before, *during(each, wanted))
        both.append(query.where(stages[wanted["status"]]) if "status" in wanted else query)
    found = union_all(*both)
    newest = found.order_by(found.selected_columns.place.desc()).limit(limit)
    return [(place, game_id, kind) for place, game_id, kind in connection.execute(newest)]


def ids_of(player_id: str) -> Select[Any]:
    """A subquery for the ids of the clubs that a player is in."""
    return select(club_members.c.club_id).where(_IS_IN, club_members.c.player_id == player_id)


def open_games(connection: Connection, club_ids: list[str] | Select[Any]) -> dict[str, GameType]:
    """The type of each game of these clubs that is not over, by its id."""
    both = [
        select(each.c.id, literal(kind)).where(
            each.c.club_id.in_(club_ids), each.c.ended_at.is_(None)
        )
        for kind, each in _GAMES.items()
    ]
    return dict(connection.execute(union_all(*both)).all())


def closed_to(player_id: str) -> CompoundSelect[Any]:
    """The ids of the games that a club had when the player left it or, after a ban, of them all.

    So an invite that they knew is of no use, and they can still be a guest at a later game.
    """
    past = club_members.c
    both = [
        select(each.c.id)
        .join_from(club_members, each, each.c.club_id == past.club_id)
        .where(past.player_id == player_id, ~_IS_IN)
        .where(past.banned | (each.c.created_at <= past.left_at))
        for each in _GAMES.values()
    ]
    return union_all(*both)


def is_closed_to(connection: Connection, game_id: str, player_id: str) -> bool:
    closed = closed_to(player_id).subquery()
    return connection.scalar(select(closed).where(closed.c.id == game_id)) is not None


def _one(club_id: str | ColumnElement[str], player_id: str) -> ColumnElement[bool]:
    return (club_members.c.club_id == club_id) & (club_members.c.player_id == player_id)


def _seen_by(player_id: str) -> Select[Any]:
    everyone = club_members.alias().c
    present = everyone.club_id == clubs.c.id, everyone.left_at.is_(None)
    owner = select(everyone.player_id).where(*present, everyone.role == "owner").label("owner_id")
    count = select(func.count(everyone.key)).where(*present).label("members")
    query = select(clubs, owner, count, club_members.c.role)
    return query.outerjoin_from(clubs, club_members, _one(clubs.c.id, player_id) & _IS_IN)


def _members(connection: Connection, *conditions: ColumnElement[bool]) -> list[Member]:
    name = func.coalesce(players.c.name, NO_NAME).label("name")
    namesake = func.row_number().over(partition_by=players.c.name, order_by=club_members.c.key)
    query = (
        select(club_members, name, namesake.label("namesake"))
        .outerjoin_from(club_members, players, players.c.id == club_members.c.player_id)
        .where(*conditions)
        .order_by(club_members.c.key)
    )
    return [from_row(Member, row) for row in connection.execute(query)]
