from typing import Any

from flask import g

from api.http.blueprint import Blueprint
from api.http.caller import me
from api.http.paths import TABLE
from api.http.table_access import change, read, show, start
from api.http.terminal import draw_table
from api.play.service import service
from api.schemas import tables as schemas
from api.schemas.pages import Page, PageQuery, TableQuery, newest_before
from api.schemas.players import EmptyRequest
from api.store import tables
from holdem import Options, Table, TableView

blp = Blueprint("Tables", __name__, description="A table is saved after every change.")


@blp.operation(
    "POST /v1/tables",
    body=schemas.TableRequest,
    reply=schemas.Table,
    status=201,
    drawing=draw_table,
    refusals=["too_many_tables"],
)
def create_table(options: Options) -> TableView:
    """Open a table

    You are its host, in seat 0. With no settings it is private, 5/10 no-limit, with five
    computer players.
    """
    table = start(Table.open(me().id, me().name, options))
    g.location = f"/v1/tables/{table.id}"
    return show(table)


@blp.operation("GET /v1/tables", token="optional", query=PageQuery, reply=schemas.TablePage)
def list_tables(query: dict[str, Any]) -> Page:
    """List the lobby

    The open public tables, newest first.
    """
    with service().database.read() as connection:
        found = tables.lobby(connection, newest_before(query), query["limit"] + 1)
    return Page.of([(place, show(table)) for place, table in found], query["limit"])


@blp.operation(
    f"GET {TABLE}", token="optional", query=TableQuery, reply=schemas.Table, drawing=draw_table
)
def get_table(query: dict[str, Any], table_id: str) -> TableView:
    """See a table

    Everything needed to draw the screen. Anyone may watch a public table. A private one is for
    those who sit or sat at it, or have its invite.
    """
    return show(read(table_id, query.get("invite")).table)


@blp.operation(
    f"POST {TABLE}/close",
    body=EmptyRequest,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=["hand_in_progress"],
)
def close_table(body: dict[str, Any], table_id: str) -> TableView:
    """Close a table

    The host may, between hands. It can still be read.
    """
    return show(change(table_id, lambda table: table.close(me().id)))
