from typing import Any

from api.contract.links import WHEN_SEATED
from api.http.blueprint import Blueprint
from api.http.caller import Caller
from api.http.paths import SEAT, TABLE
from api.http.replies import Answer
from api.http.table_access import (
    CHANGING,
    change,
    run,
    with_table,
)
from api.http.terminal.tables import draw_table
from api.play.visitors import Visitor
from api.play.work import Work
from api.schemas import tables as schemas
from api.schemas.players import EmptyRequest
from api.wall_clock import now
from holdem import Table
from holdem.errors import Forbidden

blp = Blueprint("Seats", __name__, description="Joining, sitting out, rebuying and leaving.")


@blp.operation(
    f"POST {TABLE}/seats",
    body=schemas.SeatRequest,
    idempotent=True,
    status=201,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=[*CHANGING, "already_seated", "table_full", "seat_taken", "too_many_tables"],
    links=WHEN_SEATED,
)
def take_seat(caller: Caller, body: dict[str, Any], table_id: str) -> Answer:
    """Take a seat

    You are dealt into the next hand, with the starting stack or the stack that you left with.
    A private table takes its `invite`. If it is full, a computer player gives way, between hands.
    """
    me = caller.me
    visitor = Visitor(me.id, body.get("invite"))

    def join(work: Work) -> Table:
        table = work.visit(table_id, visitor)
        if not visitor.invited_to(table) and not table.seating.find(me.id):
            raise Forbidden("This table is private. Send its `invite` to sit down again.")
        work.recall(table, me.id)
        table.join(me.id, me.name, body.get("seat"))
        return table

    return with_table(caller, run(caller, join, table_id))


@blp.operation(
    f"PATCH {SEAT}",
    body=schemas.SeatChangeRequest,
    idempotent=True,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=CHANGING,
    links=["table", "sitOut"],
)
def change_seat(caller: Caller, body: dict[str, Any], table_id: str, seat: int) -> Answer:
    """Sit out, or come back in

    It counts from the next hand.
    """
    sitting_out = body["sitting_out"]
    outcome = change(caller, table_id, lambda table: table.sit_out(caller.me.id, seat, sitting_out))
    return with_table(caller, outcome)


@blp.operation(f"DELETE {SEAT}", idempotent=True, status=204, refusals=CHANGING)
def leave_seat(caller: Caller, table_id: str, seat: int) -> Answer:
    """Leave, or remove a player

    If you leave during a hand, you fold when your turn comes, or at once if that ends the hand.
    The seat is free once the hand is over. The host may remove anyone, who first plays out their
    hand unless it has waited on them for a minute. At a table with no clock, anyone seated may
    remove a host on whom the hand has waited for a minute, or any other player after five.
    """
    outcome = change(caller, table_id, lambda table: table.leave(caller.me.id, seat, now()))
    return Answer(None, outcome.repeated)


@blp.operation(
    f"POST {SEAT}/rebuys",
    body=EmptyRequest,
    idempotent=True,
    reply=schemas.Table,
    drawing=draw_table,
    refusals=[*CHANGING, "rebuy_not_allowed"],
    links=["table", "deal"],
)
def rebuy(caller: Caller, body: dict[str, Any], table_id: str, seat: int) -> Answer:
    """Rebuy

    Tops your stack up to the starting stack. During a hand it waits for the end of that hand.
    """
    outcome = change(caller, table_id, lambda table: table.rebuy(caller.me.id, seat))
    return with_table(caller, outcome)
