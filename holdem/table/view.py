"""A table as one viewer may see it. Its cards come through `view_hand`."""

from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from holdem.hand.structures import Structure
from holdem.hand.view import HandView, view_hand
from holdem.players import Player, display_names
from holdem.table import blinds, clocks
from holdem.table.events import ClosedReason
from holdem.table.seating import Seat
from holdem.table.settings import Settings
from holdem.table.state import TableState


class SeatView(Player):
    display_name: str
    seat: int
    stack: int
    sitting_out: bool
    leaving: bool
    rebuy_pending: bool
    owes: int
    time_bank: int | None


class OwnSeat(Struct, frozen=True):
    seat: int
    your_turn: bool
    can_deal: bool
    can_rebuy: bool
    max_rebuy: int
    straddle: bool
    muck: bool
    run_it_twice: bool
    wait_for_big_blind: bool


class NextHand(Struct, frozen=True):
    number: int
    structure: Structure
    small_blind: int
    big_blind: int
    ante: int
    deals_at: datetime | None


class TableView(Struct, frozen=True, kw_only=True):
    id: str
    tournament_id: str | None
    counted: bool
    status: Literal["open", "closed"]
    closed_reason: ClosedReason | None
    created_at: datetime | None
    ended_at: datetime | None
    closing: bool
    paused: bool
    waiting: bool
    anyone_resumes_at: datetime | None
    stakes: str
    settings: Settings
    host_id: str
    invite: str | None
    last_event_id: int
    seats: list[SeatView]
    open_seats: int
    you: OwnSeat | None
    hand: HandView | None
    next_hand: NextHand | None


def view_table(table: TableState, viewer: str | None) -> TableView:
    settings = table.settings
    own, names = table.seating.find(viewer), display_names(table.seating.seats)
    return TableView(
        id=table.id,
        tournament_id=table.belongs_to(),
        counted=table.counts_for_club(),
        status="closed" if table.closed_reason else "open",
        closed_reason=table.closed_reason,
        created_at=table.created_at,
        ended_at=table.ended_at,
        closing=table.closing,
        paused=table.paused,
        waiting=table.held and not (table.live_hand or table.closed_reason),
        anyone_resumes_at=None if table.closed_reason else table.timer.anyone_resumes_at,
        stakes=_in_words(settings),
        settings=settings if viewer == table.host_id else replace(settings, seed=None),
        host_id=table.host_id,
        invite=table.invite if own and not own.banned else None,
        last_event_id=table.last_event_id,
        seats=[
            _view_seat(table, seat, names[seat.player_id])
            for seat in table.seating.by_number.values()
        ],
        open_seats=table.open_seats(),
        you=_own_seat(table, own) if own else None,
        hand=view_latest_hand(table, viewer),
        next_hand=None if table.closed_reason else _next_hand(table),
    )


def view_latest_hand(table: TableState, viewer: str | None) -> HandView | None:
    if table.hand is None:
        return None
    times = (table.timer.due, table.timer.bank_starts_at) if table.live_hand else (None, None)
    return view_hand(table.hand, viewer, table.id, *times)


def _in_words(settings: Settings) -> str:
    stakes = " and ".join(map(str, settings.rounds))
    ante = "big blind ante" if settings.ante_by == "big_blind" else "ante"
    return f"{stakes}, {ante} {settings.ante}" if settings.ante else stakes


def _own_seat(table: TableState, own: Seat) -> OwnSeat:
    rebuying = table.can_rebuy(own), table.max_rebuy(own)
    return OwnSeat(own.seat, table.to_act is own, table.can_deal, *rebuying, **asdict(own.choices))


def _view_seat(table: TableState, seat: Seat, display_name: str) -> SeatView:
    owing = seat.missed and (table.settings.missed_blinds or seat.has_moved)
    debts = blinds.debts(seat, table.next_stakes()) if owing else []
    return SeatView(
        player_id=seat.player_id,
        name=seat.name,
        display_name=display_name,
        style=seat.style,
        seat=seat.seat,
        stack=seat.stack,
        sitting_out=seat.sitting_out,
        leaving=seat.leaving,
        rebuy_pending=seat.rebuy_pending,
        owes=sum(post.amount for post in debts),
        time_bank=clocks.time_bank(table, seat),
    )


def _next_hand(table: TableState) -> NextHand:
    stakes = table.next_stakes()
    return NextHand(
        number=table.hands_dealt + 1,
        structure=stakes.structure,
        small_blind=stakes.small_blind,
        big_blind=stakes.big_blind,
        ante=stakes.ante,
        deals_at=None if table.live_hand else table.timer.due,
    )
