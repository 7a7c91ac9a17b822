"""What the host of a cash table may do to run it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from holdem import errors
from holdem.players import Style
from holdem.randomness import new_id
from holdem.table import events
from holdem.table.cash import buy_ins
from holdem.table.cash.table import Table
from holdem.table.hosting import (
    has_host_rights,
    require_host,
    require_host_not_admin,
    require_right_to_resume,
)
from holdem.table.settings import MAX_STACK


def change(
    table: Table,
    player_id: str,
    now: datetime,
    settings: Mapping[str, Any],
    host_id: str | None = None,
    paused: bool | None = None,
) -> None:
    """Change settings, pause or resume, and hand the table over: all of it, or none."""
    if paused is False and not settings and host_id is None:
        is_seated = table.seating.find(player_id) is not None
        require_right_to_resume(table.timer, now, has_host_rights(table, player_id), is_seated)
    else:
        require_host(table, player_id, "change the table")
    if table.settings.sandbox and ("seed" in settings or host_id is not None):
        require_host_not_admin(table, player_id, "send a sandbox's `seed`, or hand it over")
    table.require_open()
    new_settings = table.settings.changed(settings)
    if host_id is not None:
        successor = table.seating.find(host_id)
        if successor is None or successor.kind == "bot" or successor.leaving:
            raise errors.InvalidInput("host_id", "Name a person who is seated here, and staying.")
    table.change_settings(new_settings)
    if paused is not None:
        table.set_paused(paused)
    if host_id is not None and host_id != table.host_id:
        table.host_id = host_id
        table.emit(events.HostChanged(host_id))


def replace_invite(table: Table, player_id: str) -> None:
    require_host(table, player_id, "replace the invite")
    table.require_open()
    table.invite = new_id()


def add_bot(
    table: Table, player_id: str, style: Style, seat: int | None = None, buy_in: int | None = None
) -> None:
    require_host(table, player_id, "seat a computer player")
    table.require_open()
    if table.hand and table.counts_for_club():
        raise errors.Forbidden("This game counts for its club, so it takes no computer player.")
    buy_ins.seat_bot(table, style, seat, buy_in)


def adjust(table: Table, player_id: str, seat: int, amount: int) -> None:
    """Mend a wrong buy-in. What was bought changes with the stack, so the net stays as it is."""
    target = table.seating.at(seat)
    require_host(table, player_id, "adjust a stack")
    table.require_open()
    table.require_between_hands()
    bought = max(target.stack - target.tally.net, 0)
    least, most = -min(target.stack, bought), max(MAX_STACK - target.stack, 0)
    if type(amount) is not int or not (amount and least <= amount <= most):
        raise errors.InvalidInput(
            "amount", f"This seat's can be from {least} to {most}, but not 0."
        )
    target.stack += amount
    target.adjusted += amount
    table.seating.announce(target, "adjusted")
