"""Every player, the oldest first, for the operator."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, func, select, true

from api.store.accounts.players import EXISTS
from api.store.schema import members, players, tokens
from api.wall_clock import from_milliseconds


class Listed(NamedTuple):
    id: str
    name: str
    banned: bool
    created_at: datetime
    last_seen_at: datetime | None
    open_tables: int


def every_player(connection: Connection) -> Iterator[Listed]:
    own = players.c
    seen = select(func.max(tokens.c.used_at)).where(tokens.c.player_id == own.id)
    seats = select(func.count()).where(members.c.player_id == own.id, members.c.playing == true())
    columns = own.id, own.name, own.banned, own.created_at
    query = select(*columns, seen.scalar_subquery(), seats.scalar_subquery()).where(EXISTS)
    for *who, made, used, sits_at in connection.execute(query.order_by(own.created_at, own.id)):
        player_id, name, banned = who
        seen_at = None if used is None else from_milliseconds(used)
        yield Listed(player_id, name, banned, from_milliseconds(made), seen_at, sits_at)
