from typing import Any

from flask import url_for

from api.http.caller import Caller, count_once, limits, service
from api.http.etags import check_version, conditional
from api.http.lists import Rows, long_read, newest_page, paginated
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_optional, token_required
from api.http.table_access import CHANGING_CASH, change_cash, read, run, show
from api.play.permissions import Requester, visible_club
from api.play.unit_of_work import UnitOfWork
from api.resources.paths import LOCATION, TABLE
from api.schemas import tables as schemas
from api.schemas.pages import InviteQuery
from api.schemas.players import EmptyRequest
from api.schemas.settings import TableChangeRequest, TableRequest
from api.store import tables
from api.text.lists import draw_tables
from api.text.tables import draw_table
from api.wall_clock import now
from holdem import Options, Table, TableView
from holdem.table.cash import host
from holdem.table.dealer import Dealer

blp = Blueprint("Tables", __name__, description="A table is saved after every change.")


@blp.post("/v1/tables")
@token_required
@blp.arguments(TableRequest)
@idempotent
@drawn(draw_table)
@blp.response(201, schemas.Table, headers=LOCATION)
@refuses("not_found", "too_many_tables")
def create_table(caller: Caller, options: Options) -> tuple[TableView, dict[str, str]]:
    """Open a table

    You are its host, in seat 0. With no settings it is private, 5/10 no-limit, with five
    computer players.
    """

    def create(work: UnitOfWork) -> Dealer:
        if options.club_id:
            visible_club(work.connection, options.club_id, Requester(caller.me.id))
        count_once(limits().new_tables, caller.address)
        return work.add(Table.open(caller.me.id, caller.me.name, options))

    table = run(caller, create).game
    return show(caller, table), {"Location": url_for(".get_table", table_id=table.id)}


@blp.get("/v1/tables")
@token_optional
@blp.arguments(schemas.LobbyQuery, location="query")
@long_read
@drawn(draw_tables)
@blp.response(200, schemas.TablePage)
@conditional
@paginated
def list_tables(caller: Caller, query: dict[str, Any]) -> Rows:
    """List the lobby

    The open public tables, newest first.
    """
    with service().database.read() as connection:
        found = tables.lobby(connection, query, *newest_page(query))
    check_version(caller, found.version)  # before any is decoded
    return ((place, game and show(caller, game)) for place, game in found)


@blp.get(TABLE)
@token_optional
@blp.arguments(InviteQuery, location="query")
@drawn(draw_table)
@blp.response(200, schemas.Table)
@conditional
def get_table(caller: Caller, query: dict[str, Any], table_id: str) -> TableView:
    """See a table

    Everything needed to draw the screen. Anyone may watch a public table. A private one is for
    those who sit or sat at it, have its invite, or are in its club.
    """
    return show(caller, read(caller, table_id, query.get("invite")).table)


@blp.patch(TABLE)
@token_required
@blp.arguments(TableChangeRequest)
@idempotent
@drawn(draw_table)
@blp.response(200, schemas.Table)
@refuses(*CHANGING_CASH)
def change_table(caller: Caller, body: dict[str, Any], table_id: str) -> TableView:
    """Change settings, pause, or choose a new host

    For the host. Rules, stakes and clocks change from the next hand. Once a pause has lasted 15
    minutes, anyone seated may end it.
    """
    me = caller.me.id
    return change_cash(caller, table_id, lambda table: host.change(table, me, now(), **body))


@blp.post(f"{TABLE}/close")
@token_required
@blp.arguments(schemas.CloseRequest)
@idempotent
@drawn(draw_table)
@blp.response(200, schemas.Table)
@refuses(*CHANGING_CASH, "hand_in_progress")
def close_table(caller: Caller, body: dict[str, Any], table_id: str) -> TableView:
    """Close a table

    For the host, between hands or with `after_hand`. A closed table can still be read.
    """
    return change_cash(caller, table_id, lambda table: table.close(caller.me.id, **body))


@blp.post(f"{TABLE}/invite")
@token_required
@blp.arguments(EmptyRequest)
@idempotent
@drawn(draw_table)
@blp.response(200, schemas.Table)
@refuses(*CHANGING_CASH)
def replace_invite(caller: Caller, body: dict[str, Any], table_id: str) -> TableView:
    """Replace the invite

    For the host. The old one stops working, for those who are watching with it too.
    """
    return change_cash(caller, table_id, lambda table: host.replace_invite(table, caller.me.id))
