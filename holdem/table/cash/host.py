"""What the host of a cash table may do to run it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from holdem import errors
from holdem.chance import new_id
from holdem.players import Style
from holdem.table import events
from holdem.table.cash import buy_ins
from holdem.table.cash.table import Table


def change(
    table: Table,
    player_id: str,
    now: datetime,
    settings: Mapping[str, Any],
    host_id: str | None = None,
    paused: bool | None = None,
) -> None:
    """Change settings, pause or resume, and hand the table over: all of it, or none."""
    only_resumes = paused is False and not settings and host_id is None
    free_at = table.timer.anyone_resumes_at
    if only_resumes and free_at and now >= free_at:
        table.require_seat(player_id)
    elif only_resumes and table.paused:
        _require_host(table, player_id, "resume it in the first 15 minutes of a pause")
    else:
        _require_host(table, player_id, "change it")
    table.require_open()
    new_settings = table.settings.changed(settings)
    if host_id is not None:
        heir = table.seating.find(host_id)
        if heir is None or heir.kind == "bot" or heir.leaving:
            raise errors.InvalidInput("host_id", "Name a person who is seated here, and staying.")
    table.adopt(new_settings)
    if paused is not None:
        table.set_paused(paused)
    if host_id is not None and host_id != table.host_id:
        table.host_id = host_id
        table.tell(events.HostChanged(host_id))


def replace_invite(table: Table, player_id: str) -> None:
    _require_host(table, player_id, "replace its invite")
    table.require_open()
    table.invite = new_id()


def add_bot(
    table: Table, player_id: str, style: Style, seat: int | None = None, buy_in: int | None = None
) -> None:
    _require_host(table, player_id, "seat a computer player at it")
    table.require_open()
    buy_ins.seat_bot(table, style, seat, buy_in)


def _require_host(table: Table, player_id: str, what: str) -> None:
    if player_id != table.host_id:
        raise errors.Forbidden(f"Only the table's host may {what}.")
