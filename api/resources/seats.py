from typing import Any

from api.http.blueprint import Blueprint
from api.http.caller import me
from api.http.paths import SEAT, TABLE
from api.http.table_access import change, show
from api.http.terminal import draw_table
from api.play.commands import Visitor
from api.play.heartbeat import now
from api.schemas import tables as schemas
from api.schemas.players import EmptyRequest
from holdem import Table, TableView
from holdem.errors import Forbidden

blp = Blueprint("Seats", __name__, description="Joining, sitting out, rebuying and leaving.")


@blp.operation(
    f"POST {TABLE}/seats",
    body=schemas.SeatRequest,
    reply=schemas.Table,
    status=201,
    drawing=draw_table,
    refusals=["already_seated", "table_full", "seat_taken", "too_many_tables"],
)
def take_seat(body: dict[str, Any], table_id: str) -> TableView:
    """Take a seat

    You are dealt into the next hand, with the starting stack or the stack that you left with.
    A private table takes its `invite`. If it is full, a computer player gives way, between hands.
    """
    visitor = Visitor(me().id, body.get("invite"))

    def join(table: Table) -> None:
        if not visitor.invited_to(table) and not table.seating.find(me().id):
            raise Forbidden("This table is private. Send its `invite` to sit down again.")
        table.join(me().id, me().name, body.get("seat"))

    return show(change(table_id, join, visitor.invite))


@blp.operation(
    f"PATCH {SEAT}", body=schemas.SeatChangeRequest, reply=schemas.Table, drawing=draw_table
)
def change_seat(body: dict[str, Any], table_id: str, seat: int) -> TableView:
    """Sit out, or come back in

    It counts from the next hand.
    """
    return show(change(table_id, lambda table: table.sit_out(me().id, seat, body["sitting_out"])))


@blp.operation(f"DELETE {SEAT}", status=204)
def leave_seat(table_id: str, seat: int) -> None:
    """Leave, or remove a player

    If you leave during a hand, you fold when your turn comes, and the seat is free once the hand
    is over. The host may remove anyone, who first plays out their hand unless it has waited on
    them for a minute. At a table with no clock, anyone seated may remove a host on whom the hand
    has waited for a minute, or any other player after five.
    """
    change(table_id, lambda table: table.leave(me().id, seat, now()))


@blp.operation(
    f"POST {SEAT}/rebuys",
    body=EmptyRequest,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=["rebuy_not_allowed"],
)
def rebuy(body: dict[str, Any], table_id: str, seat: int) -> TableView:
    """Rebuy

    Tops your stack up to the starting stack. During a hand it waits for the end of that hand.
    """
    return show(change(table_id, lambda table: table.rebuy(me().id, seat)))
