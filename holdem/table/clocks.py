"""What a table's timer is set to: a player's turn, or the pause before a deal."""

from datetime import datetime

from holdem.hand.events import TurnStarted
from holdem.table.seating import Seat
from holdem.table.state import TableState
from holdem.table.timer import Wait

# How long a hand waits on a player before removing them folds them.
STALL_SECONDS = 60
# With no clock, anyone playing may remove a guest after this long, since the host may be away too.
GUEST_STALL_SECONDS = 300
# More time before the next deal, for a front end to turn each street of an all-in over.
RUN_OUT_SECONDS = 2


def time_bank(table: TableState, seat: Seat) -> int | None:
    full = table.rules.time_bank_seconds
    return None if full is None or seat.kind == "bot" else max(full - seat.bank_spent, 0)


def is_current(table: TableState) -> bool:
    """Until it is next set, the timer may still be counting a turn that has been played."""
    return table.timer.waiting_for == _next_wait(table).name


def waited_for(table: TableState, seat: Seat, now: datetime | None) -> float:
    """How many seconds the hand has been waiting for this player. Without `now`, none."""
    is_timed = seat is table.to_act and not seat.uses_solver and is_current(table)
    return table.timer.waited(now) if now and is_timed else 0


def is_stalled_by(table: TableState, seat: Seat, now: datetime | None) -> bool:
    """Whether a hand with no clock has waited so long that anyone playing may remove them."""
    allowed = STALL_SECONDS if seat.player_id == table.host_id else GUEST_STALL_SECONDS
    return table.timer.seconds is None and waited_for(table, seat, now) >= allowed


def set_timer(table: TableState, now: datetime) -> None:
    timer, wait = table.timer, _next_wait(table)
    is_new = wait.name != timer.waiting_for
    if is_new and timer.bank and (last := table.seating.find(timer.player_id)):
        last.bank_spent += timer.bank_spent(now)
        wait = _next_wait(table)  # it may be their turn again
    timer.wait_for(wait, table.paused, now)
    if is_new and (seat := table.to_act) and seat.kind == "human":
        table.emit(TurnStarted(seat.seat, timer.due, timer.bank_starts_at, hand=table.hands_dealt))


def _next_wait(table: TableState) -> Wait:
    if (hand := table.live_hand) and (seat := table.to_act):
        name = f"hand {hand.record.number}, turn {len(hand.record.actions)}"
        seconds = table.rules.turn_seconds
        if seat.uses_solver:  # a delay is the server's doing, and must not cost it the hand
            return Wait(name)
        if seat.leaving:
            return Wait(name, min(seconds or STALL_SECONDS, STALL_SECONDS))
        if seconds is None:
            return Wait(name)
        bank = time_bank(table, seat)
        return Wait(name, seconds + (bank or 0), seat.player_id, bank)
    pause = table.settings.auto_deal_seconds
    if pause is None or not (table.deals_itself() and table.has_a_hand_to_deal):
        return Wait()
    if pause and table.hand:
        pause += RUN_OUT_SECONDS * table.hand.record.streets_run_out
    return Wait(f"hand {table.hands_dealt + 1}", pause)
