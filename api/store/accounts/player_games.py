"""The tables and tournaments that a player has been at, the earliest first."""

from sqlalchemy import Connection, false, func, select, true, union_all

from api.store.schema import entrants, members, tables, tournaments

_TABLES = select(tables.c.id).join_from(members, tables).order_by(members.c.key)
_TOURNAMENTS = select(tournaments.c.id).join_from(entrants, tournaments).order_by(entrants.c.key)


def every_table(connection: Connection, player_id: str) -> list[str]:
    return list(connection.scalars(_TABLES.where(members.c.player_id == player_id)))


def every_tournament(connection: Connection, player_id: str) -> list[str]:
    """Including those that they withdrew from."""
    return list(connection.scalars(_TOURNAMENTS.where(entrants.c.player_id == player_id)))


def followed(connection: Connection, player_id: str) -> tuple[list[str], list[str]]:
    """The tables where they sit and the tournaments that they host or entered, until these end."""
    seated = members.c.player_id == player_id, members.c.last_seat.is_(None)
    entered = entrants.c.player_id == player_id, entrants.c.withdrew == false()
    return (
        list(connection.scalars(_TABLES.where(*seated, tables.c.ended_at.is_(None)))),
        list(connection.scalars(_TOURNAMENTS.where(*entered, tournaments.c.ended_at.is_(None)))),
    )


def count_open(connection: Connection, player_id: str) -> int:
    """The open cash tables where they sit, and the tournaments that they host or have chips in."""
    tables, tournaments = (
        select(func.count()).where(each.c.player_id == player_id, each.c.playing == true())
        for each in (members, entrants)
    )
    return sum(connection.scalars(union_all(tables, tournaments)))
