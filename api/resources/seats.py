from typing import Any

from api.http.caller import Caller
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_required
from api.http.table_access import CHANGING_CASH, as_cash, change, change_cash, run, show
from api.play.permissions import Requester
from api.play.unit_of_work import UnitOfWork
from api.resources.paths import SEAT, TABLE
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
    requester = Requester(me.id, body.get("invite"))

    def join(work: UnitOfWork) -> Dealer:
        table = as_cash(work.lock_table_for(table_id, requester))
        if "bot" in body:
            host.add_bot(table, me.id, body["bot"], seat, buy_in)
            return table
        if not (
            table.seating.find(me.id) or requester.at(work.connection, table).invited_to(table)
        ):
            raise Forbidden("This table is private. Send its `invite` to sit down again.")
        work.load_former_seat(table, me.id)
        work.load_namesakes(table, me.name)
        table.join(me.id, me.name, seat, buy_in)
        return table

    return show(caller, run(caller, join, table_id).game)


@blp.patch(SEAT)
@token_required
@blp.arguments(schemas.SeatChangeRequest)
@idempotent
@drawn(draw_table)
@blp.response(200, schemas.Table)
@refuses(*CHANGING_CASH, "seat_taken", "hand_in_progress")
def change_seat(caller: Caller, body: dict[str, Any], table_id: str, seat: int | None) -> TableView:
    """Sit out, move, or set your seat's options

    `muck` and `run_it_twice` apply to the current hand too, and the rest from the next deal.
    The host may sit anyone out, and a computer player back in.
    """
    me, choices = caller.me.id, {name: body[name] for name in body.keys() - {"seat", "sitting_out"}}

    def apply(table: Dealer) -> None:
        number = table.seat_number(me, seat)
        if "seat" in body:
            table.move(me, number, body["seat"])
            number = body["seat"]
        if choices:
            table.choose(me, number, **choices)
        if "sitting_out" in body:
            table.sit_out(me, number, body["sitting_out"])

    return show(caller, change(caller, table_id, apply).game)


@blp.delete(SEAT)
@token_required
@blp.arguments(schemas.LeaveQuery, location="query")
@idempotent
@blp.response(204)
@refuses(*CHANGING_CASH)
def leave_seat(caller: Caller, query: dict[str, Any], table_id: str, seat: int | None) -> None:
    """Leave, or remove a player

    If you leave during a hand, you fold when your turn comes, or at once if that ends the hand.
    The seat is free once the hand is over.

    The host may remove anyone. That player finishes the hand, unless they take over a minute to
    act. With no clock, any seated player may remove one who has held up the hand for five minutes,
    or the host after one minute.
    """
    me, ban = caller.me.id, query["ban"]
    change_cash(
        caller, table_id, lambda table: table.leave(me, table.seat_number(me, seat), now(), ban)
    )


@blp.post(f"{SEAT}/rebuys")
@token_required
@blp.arguments(schemas.RebuyRequest)
@idempotent
@drawn(draw_table)
@blp.response(200, schemas.Table)
@refuses(*CHANGING_CASH, "rebuy_not_allowed")
def rebuy(caller: Caller, body: dict[str, Any], table_id: str, seat: int | None) -> TableView:
    """Rebuy

    Adds the `amount`, or else tops your stack up to the starting stack. During a hand, the chips
    are added when it ends, as far as `max_buy_in` then allows.
    """
    me = caller.me.id
    return change_cash(
        caller, table_id, lambda table: table.rebuy(me, table.seat_number(me, seat), **body)
    )


@blp.post(f"{SEAT}/adjustments")
@token_required
@blp.arguments(schemas.AdjustmentRequest)
@idempotent
@drawn(draw_table)
@blp.response(200, schemas.Table)
@refuses(*CHANGING_CASH, "hand_in_progress")
def adjust_stack(
    caller: Caller, body: dict[str, Any], table_id: str, seat: int | None
) -> TableView:
    """Mend a wrong buy-in

    For the host, between hands. It changes the stack and the ledger's `bought_in` alike, and never
    the `net`. Everyone sees it, as a `seat_changed` event and in the ledger's `adjusted`.
    """
    me = caller.me.id
    return change_cash(
        caller, table_id, lambda table: host.adjust(table, me, table.seat_number(me, seat), **body)
    )
