"""A table as one viewer may see it. Its cards come through `holdem.view`."""

from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from holdem.hand.structures import Structure
from holdem.hand.view import HandView, view_hand
from holdem.players import Player
from holdem.table.cash import Table
from holdem.table.events import ClosedReason
from holdem.table.seating import Seat
from holdem.table.settings import Settings


class SeatView(Player):
    seat: int
    stack: int
    sitting_out: bool
    leaving: bool
    rebuy_pending: bool


class OwnSeat(Struct, frozen=True):
    seat: int
    can_deal: bool
    can_rebuy: bool


class NextHand(Struct, frozen=True):
    number: int
    structure: Structure
    small_blind: int
    big_blind: int
    deals_at: datetime | None


class TableView(Struct, frozen=True, kw_only=True):
    id: str
    status: Literal["open", "closed"]
    closed_reason: ClosedReason | None
    stakes: str
    settings: Settings
    host_id: str
    invite: str | None
    last_event_id: int
    seats: list[SeatView]
    you: OwnSeat | None
    hand: HandView | None
    next_hand: NextHand | None


def view_table(table: Table, viewer: str | None) -> TableView:
    settings = table.settings
    own = table.seating.find(viewer)
    stakes = " and ".join(map(str, settings.rounds))
    return TableView(
        id=table.id,
        status="closed" if table.closed_reason else "open",
        closed_reason=table.closed_reason,
        stakes=f"{stakes}, ante {settings.ante}" if settings.ante else stakes,
        settings=settings if viewer == table.host_id else replace(settings, seed=None),
        host_id=table.host_id,
        invite=table.invite if own else None,
        last_event_id=table.last_event_id,
        seats=[_view_seat(seat) for seat in table.seating.by_number.values()],
        you=OwnSeat(own.seat, table.can_deal, table.can_rebuy(own)) if own else None,
        hand=view_latest_hand(table, viewer),
        next_hand=None if table.closed_reason else _next_hand(table),
    )


def view_latest_hand(table: Table, viewer: str | None) -> HandView | None:
    if table.hand is None:
        return None
    return view_hand(table.hand, viewer, table.id, table.timer.due if table.live_hand else None)


def _view_seat(seat: Seat) -> SeatView:
    return SeatView(
        player_id=seat.player_id,
        name=seat.name,
        style=seat.style,
        seat=seat.seat,
        stack=seat.stack,
        sitting_out=seat.sitting_out,
        leaving=seat.leaving,
        rebuy_pending=seat.rebuy_pending,
    )


def _next_hand(table: Table) -> NextHand:
    stakes = table.rotation.stakes(table.settings)
    return NextHand(
        number=table.hands_dealt + 1,
        structure=stakes.structure,
        small_blind=stakes.small_blind,
        big_blind=stakes.big_blind,
        deals_at=None if table.live_hand else table.timer.due,
    )
