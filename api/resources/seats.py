from typing import Any

from api.http.caller import Caller
from api.http.routes import (
    SEAT,
    TABLE,
    Blueprint,
    drawn,
    idempotent,
    refuses,
    token_required,
)
from api.http.table_access import CHANGING_CASH, as_cash, change, change_cash, run, show
from api.play.permissions import Visitor
from api.play.work import Work
from api.schemas import tables as schemas
from api.text.tables import draw_table
from api.wall_clock import now
from holdem import TableView
from holdem.errors import Forbidden
from holdem.table.cash import host
from holdem.table.dealer import Dealer

blp = Blueprint("Seats", __name__, description="Joining, sitting out, rebuying and leaving.")


@blp.post(f"{TABLE}/seats")
@token_required
@blp.arguments(schemas.SeatRequest)
@idempotent
@drawn(draw_table)
@blp.response(201, schemas.Table)
@refuses(*CHANGING_CASH, "already_seated", "table_full", "seat_taken", "too_many_tables")
def take_seat(caller: Caller, body: dict[str, Any], table_id: str) -> TableView:
    """Take a seat

    You are dealt into the next hand. A private table needs its `invite`. At a full table with
    `bots_give_way`, a computer player gives up its seat, between hands. The host may send `bot`, to
    fill a free seat with a computer player.
    """
    me, seat, buy_in = caller.me, body.get("seat"), body.get("buy_in")
    visitor = Visitor(me.id, body.get("invite"))

    def join(work: Work) -> Dealer:
        table = as_cash(work.visit(table_id, visitor))
        if "bot" in body:
            host.add_bot(table, me.id, body["bot"], seat, buy_in)
            return table
        if not visitor.invited_to(table) and not table.seating.find(me.id):
            raise Forbidden("This table is private. Send its `invite` to sit down again.")
        work.recall(table, me.id)
        table.join(me.id, me.name, seat, buy_in)
        return table

    return show(caller, run(caller, join, table_id).game)


@blp.patch(SEAT)
@token_required
@blp.arguments(schemas.SeatChangeRequest)
@idempotent
@drawn(draw_table)
@blp.response(200, schemas.Table)
@refuses(*CHANGING_CASH)
def change_seat(caller: Caller, body: dict[str, Any], table_id: str, seat: int) -> TableView:
    """Sit out, or set your seat's options

    `muck` and `run_it_twice` apply to the current hand too, and the rest from the next deal.
    The host may sit anyone out, and a computer player back in.
    """
    choices = {name: value for name, value in body.items() if name != "sitting_out"}

    def apply(table: Dealer) -> None:
        if choices:
            table.choose(caller.me.id, seat, **choices)
        if "sitting_out" in body:
            table.sit_out(caller.me.id, seat, body["sitting_out"])

    return show(caller, change(caller, table_id, apply).game)


@blp.delete(SEAT)
@token_required
@blp.arguments(schemas.LeaveQuery, location="query")
@idempotent
@blp.response(204)
@refuses(*CHANGING_CASH)
def leave_seat(caller: Caller, query: dict[str, Any], table_id: str, seat: int) -> None:
    """Leave, or remove a player

    If you leave during a hand, you fold when your turn comes, or at once if that ends the hand.
    The seat is free once the hand is over.

    The host may remove anyone. That player finishes the hand, unless they take over a minute to
    act. With no clock, any seated player may remove one who has held up the hand for five minutes,
    or the host after one minute.
    """
    me, ban = caller.me.id, query["ban"]
    change_cash(caller, table_id, lambda table: table.leave(me, seat, now(), ban))


@blp.post(f"{SEAT}/rebuys")
@token_required
@blp.arguments(schemas.RebuyRequest)
@idempotent
@drawn(draw_table)
@blp.response(200, schemas.Table)
@refuses(*CHANGING_CASH, "rebuy_not_allowed")
def rebuy(caller: Caller, body: dict[str, Any], table_id: str, seat: int) -> TableView:
    """Rebuy

    Adds the `amount`, or else tops your stack up to the starting stack. During a hand, the chips
    are added when it ends, as far as `max_buy_in` then allows.
    """
    outcome = change_cash(caller, table_id, lambda table: table.rebuy(caller.me.id, seat, **body))
    return show(caller, outcome.game)
