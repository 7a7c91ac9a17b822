"""How a view reads a table, changes it and shows it, on behalf of its caller."""

import time
from collections.abc import Callable

from msgspec.structs import astuple, replace

from api.http.caller import Caller, service, stream_url
from api.play import replays
from api.play.commands import Command
from api.play.outcome import Outcome
from api.play.permissions import Requester, visible_table
from api.store.snapshots import SavedTable
from holdem import HandView, Table, TableView, view_table
from holdem.errors import NotACashTable
from holdem.table.dealer import Dealer
from holdem.table.view import OwnSeat, view_latest_hand

# The refusals that any route may give, if it changes a table.
CHANGING = ("forbidden", "table_closed")
CHANGING_CASH = (*CHANGING, "tournament_table")


class OwnSeatWithStream(OwnSeat, frozen=True):
    stream_url: str


def read(caller: Caller, table_id: str, invite: str | None = None) -> SavedTable:
    with service().database.read() as connection:
        return visible_table(connection, table_id, Requester(caller.viewer, invite))


def read_hand(
    caller: Caller, saved: SavedTable, hand: int | None, turn: int | None = None
) -> HandView:
    return replays.hand_at(service().database, saved, caller.viewer, hand, turn)


def run(caller: Caller, command: Command[Dealer], table_id: str | None = None) -> Outcome[Dealer]:
    began = time.monotonic()
    return _finish(caller, service().commands.run(command, caller.claim, table_id), began)


def change(caller: Caller, table_id: str, changing: Callable[[Dealer], None]) -> Outcome[Dealer]:
    """The usual command: one change to one table."""
    began = time.monotonic()
    outcome = service().commands.change(table_id, caller.me.id, changing, caller.claim)
    return _finish(caller, outcome, began)


def change_cash(caller: Caller, table_id: str, changing: Callable[[Table], None]) -> TableView:
    return show(caller, change(caller, table_id, lambda table: changing(as_cash(table))).game)


def as_cash(table: Dealer) -> Table:
    if isinstance(table, Table):
        return table
    raise NotACashTable(
        f"This table is run by its tournament, /v1/tournaments/{table.belongs_to()}."
    )


def show(caller: Caller, table: Dealer) -> TableView:
    view = view_table(table, caller.viewer)
    if view.you is None:
        return view
    url = stream_url(caller, "tables", table.id)
    return replace(view, you=OwnSeatWithStream(*astuple(view.you), url))  # type: ignore[call-arg]


def show_hand(caller: Caller, outcome: Outcome[Dealer], number: int | None = None) -> HandView:
    """A hand as a command left it: by default, the one that it dealt or acted in."""
    table = outcome.game
    number = number or outcome.hand or table.hands_dealt
    if number == table.hands_dealt and (hand := view_latest_hand(table, caller.viewer)):
        return hand
    return replays.earlier_hand(service().database, table, caller.viewer, number)


def _finish(caller: Caller, outcome: Outcome[Dealer], began: float) -> Outcome[Dealer]:
    """Wait for any expert or shark whose turn it now is, so that the reply shows their moves."""
    if not outcome.unfinished:
        return outcome
    until = began + service().settings.bot_wait_seconds
    return service().bot_turns.wait_for_moves(outcome.game, caller.claim, until)
