from types import SimpleNamespace
from typing import Any, get_args

from flask import request

from api.http import auth
from api.http.blueprint import Blueprint
from api.http.caller import Caller, address, is_local
from api.http.context import limits, service
from api.http.replies import Answer
from api.http.table_access import (
    page_of_tables,
)
from api.http.terminal.lists import draw_fields, draw_tables
from api.http.terminal.statistics import draw_my_stats
from api.schemas import players as schemas
from api.schemas.pages import Page, PageQuery, newest_before
from api.schemas.statistics import Basics, MyStats, MyStatsQuery, Tracked, figures
from api.schemas.tables import TablePage
from api.store import statistics, tables
from api.store.players import Account
from holdem.analysis.statistics import Statistics, selected
from holdem.hand.positions import Position

blp = Blueprint("Players", __name__, description="A player is a name and a bearer token.")


@blp.operation(
    "POST /v1/players",
    token="none",
    body=schemas.PlayerRequest,
    reply=schemas.NewPlayer,
    status=201,
)
def create_player(body: dict[str, Any]) -> SimpleNamespace:
    """Become a player

    Keep the token: it is shown only here, and it is the only way back to your seats.
    """
    limits().new_players.count(address(), is_local())
    account, token = auth.register(service().database, body["name"])
    return SimpleNamespace(id=account.id, name=account.name, token=token)


@blp.operation("GET /v1/me", reply=schemas.Player, drawing=draw_fields)
def get_me(caller: Caller) -> Account:
    """See who you are"""
    return caller.me


@blp.operation(
    "GET /v1/me/tables",
    query=PageQuery,
    long_read=True,
    reply=TablePage,
    drawing=draw_tables,
    links=["firstTable", "moreOfMyTables"],
)
def list_my_tables(caller: Caller, query: dict[str, Any]) -> Page:
    """List your tables

    Where you sit or sat, the one that you came to last first.
    """
    with service().database.read() as connection:
        found = tables.of_player(connection, caller.me.id, newest_before(query), query["limit"] + 1)
    return page_of_tables(caller, found, query["limit"])


@blp.operation(
    "GET /v1/me/stats", query=MyStatsQuery, long_read=True, reply=MyStats, drawing=draw_my_stats
)
def get_my_stats(caller: Caller, query: dict[str, Any]) -> SimpleNamespace:
    """See how you have played

    Over all your tables but sandboxes, and by position. A tournament's chips are never added to
    those of cash games: ask for them with `game`.
    """
    with service().database.read() as connection:
        waiting = statistics.waiting_with(connection, caller.me.id)
    up_to_date = service().counting.catch_up(waiting)
    with service().database.read() as connection:
        parts = statistics.of_player(connection, caller.me.id)
    parts = selected(parts, query.get("game"), query.get("structure"))

    def over(*positions: Position) -> dict[str, Any]:
        sums = Statistics.total(part.statistics for part in parts if part.position in positions)
        return figures(sums, Basics, Tracked)

    positions = get_args(Position)
    by_position = [SimpleNamespace(position=each, **over(each)) for each in positions]
    return SimpleNamespace(**over(*positions), by_position=by_position, up_to_date=up_to_date)


@blp.operation("POST /v1/me/token", body=schemas.EmptyRequest, idempotent=True, reply=schemas.Token)
def renew_token(caller: Caller, body: dict[str, Any]) -> Answer:
    """Get a new token

    The old token, and the stream keys that came with it, work until the new one is first used.
    """
    authorization = request.headers["Authorization"]
    token, repeated = auth.renew_token(service().database, caller.me, authorization, caller.claim)
    return Answer(SimpleNamespace(token=token), repeated)
