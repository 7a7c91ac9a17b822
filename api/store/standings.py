"""A club's results and seasons.

Each season keeps running totals, so that standings cost the same after any number of games.
"""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from api.store import clubs, schema
from api.store.database import from_row, insert_on
from api.store.schema import club_results, season_totals, seasons
from holdem.players import display_names


class Season(Struct, tag=True):
    id: str
    club_id: str
    name: str
    starts_at: datetime
    ends_at: datetime


class Score(Struct, kw_only=True):
    """A player's, from one game or many."""

    player_id: str
    games: int = 0
    hands: int = 0
    net: int = 0
    big_blinds: float = 0
    tournaments: int = 0
    wins: int = 0
    prizes: int = 0
    points: int = 0


class Result(Score, kw_only=True):
    place: int | None = None


class _Shown(Score, kw_only=True):
    """Sums are kept in full, and rounded only for a reader."""

    def __post_init__(self) -> None:
        self.big_blinds = round(self.big_blinds, 2) or 0.0  # and not -0.0


class OwnResult(_Shown, kw_only=True):
    place: int | None
    club_id: str
    club_name: str
    game_id: str
    ended_at: datetime


class Standing(_Shown, kw_only=True):
    name: str
    display_name: str
    role: clubs.Role | None


_SUMS = [name for name in Score.__struct_fields__ if name != "player_id"]


def record(
    connection: Connection, club_id: str, game_id: str, at: datetime, results: Sequence[Result]
) -> None:
    """In the transaction that ends the game. The database refuses a second result for one."""
    if results and clubs.lock(connection, club_id):
        game = {"club_id": club_id, "game_id": game_id, "ended_at": at}
        connection.execute(insert(club_results), [game | asdict(each) for each in results])
        _add_up(connection, club_results.c.game_id == game_id)


def of_season(connection: Connection, club_id: str, season_id: str) -> list[Standing]:
    """By points, then by net, and then the earliest member first."""
    totals = select(season_totals).join(seasons).where(seasons.c.id == season_id)
    sums = {row.player_id: from_row(Score, row) for row in connection.execute(totals)}
    members = clubs.members(connection, club_id, past_too=True)
    names = display_names(members)
    everyone = [
        Standing(
            name=each.name,
            display_name=names[each.player_id],
            role=None if each.left_at else each.role,
            **asdict(sums.get(each.player_id) or Score(player_id=each.player_id)),
        )
        for each in members
    ]
    return sorted(everyone, key=lambda each: (-each.points, -each.net))


def of_player(
    connection: Connection, player_id: str, before: int, limit: int
) -> list[tuple[int, OwnResult]]:
    """A page of the player's results, the latest first, each with its cursor."""
    own = club_results.c
    query = (
        select(club_results, schema.clubs.c.name.label("club_name"))
        .join_from(club_results, schema.clubs)
        .where(own.player_id == player_id, own.key < before)
        .order_by(own.key.desc())
        .limit(min(limit, 10**9))  # PostgreSQL's limit is a 32-bit integer
    )
    return [(row.key, from_row(OwnResult, row)) for row in connection.execute(query)]


def seasons_of(connection: Connection, club_id: str) -> list[tuple[int, Season]]:
    """In the order that they were added, each with its cursor. The all-time season is left out."""
    named = select(seasons).where(seasons.c.club_id == club_id, seasons.c.id != club_id)
    found = connection.execute(named.order_by(seasons.c.key))
    return [(row.key, from_row(Season, row)) for row in found]


def save_season(connection: Connection, season: Season) -> None:
    """A new or changed one takes in the games that have ended already."""
    values, one = asdict(season), seasons.c.id == season.id
    if key := connection.scalar(update(seasons).where(one).values(values).returning(seasons.c.key)):
        connection.execute(delete(season_totals).where(season_totals.c.season_key == key))
    else:
        connection.execute(insert(seasons), values)
    _add_up(connection, one)


def remove_season(connection: Connection, season_id: str) -> None:
    connection.execute(delete(seasons).where(seasons.c.id == season_id))


def _add_up(connection: Connection, which: ColumnElement[bool]) -> None:
    """Add results to the totals of the seasons that they ended in: one game's, or one season's."""
    result, keys = club_results.c, ["season_key", "player_id"]
    is_within = (seasons.c.starts_at <= result.ended_at) & (result.ended_at < seasons.c.ends_at)
    sums = (
        select(seasons.c.key, result.player_id, *(func.sum(result[name]) for name in _SUMS))
        .join_from(club_results, seasons, seasons.c.club_id == result.club_id)
        .where(which, is_within)
        .group_by(seasons.c.key, result.player_id)
    )
    new = insert_on(connection)(season_totals).from_select(keys + _SUMS, sums)
    added = {name: season_totals.c[name] + new.excluded[name] for name in _SUMS}
    connection.execute(new.on_conflict_do_update(index_elements=keys, set_=added))
