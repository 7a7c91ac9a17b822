from typing import Any

from api.contract.links import TO_RECORDS, WHEN_SEATED
from api.http.blueprint import Blueprint
from api.http.caller import Caller, is_local
from api.http.context import limits, service
from api.http.paths import TABLE
from api.http.replies import Answer
from api.http.table_access import (
    CHANGING_CASH,
    READING,
    change_cash,
    page_of_tables,
    read,
    run,
    show,
    with_table,
)
from api.play.work import Work
from api.schemas import tables as schemas
from api.schemas.pages import Page, TableQuery, newest_before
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


@blp.operation(
    "POST /v1/tables",
    body=TableRequest,
    idempotent=True,
    status=201,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=["too_many_tables"],
    headers=["Location"],
    links=[*WHEN_SEATED, "hands", "join", "close"],
)
def create_table(caller: Caller, options: Options) -> Answer:
    """Open a table

    You are its host, in seat 0. With no settings it is private, 5/10 no-limit, with five
    computer players.
    """

    def create(work: Work) -> Dealer:
        limits().new_tables.count(caller.address, is_local())
        return work.add(Table.open(caller.me.id, caller.me.name, options))

    outcome = run(caller, create)
    return with_table(caller, outcome, f"/v1/tables/{outcome.game.id}")


@blp.operation(
    "GET /v1/tables",
    token="optional",
    query=schemas.LobbyQuery,
    long_read=True,
    reply=schemas.TablePage,
    drawing=draw_tables,
    links=["firstTable", "moreTables"],
)
def list_tables(caller: Caller, query: dict[str, Any]) -> Page:
    """List the lobby

    The open public tables, newest first.
    """
    with service().database.read() as connection:
        found = tables.lobby(connection, query, newest_before(query), query["limit"] + 1)
    return page_of_tables(caller, found, query["limit"])


@blp.operation(
    f"GET {TABLE}",
    token="optional",
    query=TableQuery,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=READING,
    links=[
        "deal",
        "currentHand",
        "actNow",
        "events",
        "rebuy",
        "close",
        "change",
        "say",
        *TO_RECORDS,
    ],
)
def get_table(caller: Caller, query: dict[str, Any], table_id: str) -> TableView:
    """See a table

    Everything needed to draw the screen. Anyone may watch a public table. A private one is for
    those who sit or sat at it, or have its invite.
    """
    return show(caller, read(caller, table_id, query.get("invite")).table)


@blp.operation(
    f"PATCH {TABLE}",
    body=TableChangeRequest,
    idempotent=True,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=CHANGING_CASH,
    links=["table", "deal"],
)
def change_table(caller: Caller, body: dict[str, Any], table_id: str) -> Answer:
    """Change settings, pause, or hand over

    For the host. Rules, stakes and clocks change from the next hand. Once a pause has lasted 15
    minutes, anyone seated may end it.
    """
    me = caller.me.id
    outcome = change_cash(caller, table_id, lambda table: host.change(table, me, now(), **body))
    return with_table(caller, outcome)


@blp.operation(
    f"POST {TABLE}/close",
    body=schemas.CloseRequest,
    idempotent=True,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=[*CHANGING_CASH, "hand_in_progress"],
    links=TO_RECORDS,
)
def close_table(caller: Caller, body: dict[str, Any], table_id: str) -> Answer:
    """Close a table

    The host may, between hands or with `after_hand`. It can still be read.
    """
    outcome = change_cash(caller, table_id, lambda table: table.close(caller.me.id, **body))
    return with_table(caller, outcome)


@blp.operation(
    f"POST {TABLE}/invite",
    body=EmptyRequest,
    idempotent=True,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=CHANGING_CASH,
    links=["join"],
)
def replace_invite(caller: Caller, body: dict[str, Any], table_id: str) -> Answer:
    """Replace the invite

    For the host. The old one stops working, for those who are watching with it too.
    """
    outcome = change_cash(caller, table_id, lambda table: host.replace_invite(table, caller.me.id))
    return with_table(caller, outcome)
