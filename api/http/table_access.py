"""How a view reads a table, changes it and shows it, on behalf of its caller."""

import time
from collections.abc import Callable

from msgspec.structs import astuple, replace

from api.http import auth
from api.http.caller import Caller
from api.http.context import service
from api.http.replies import Answer
from api.jobs import waiting
from api.play import replays
from api.play.commands import Command, TableCommand
from api.play.outcome import Outcome
from api.play.permissions import Visitor, visit
from api.play.work import Work
from api.schemas.pages import Page
from api.server.event_loop import paced
from api.store.snapshots import SavedTable
from api.store.tables import Listing
from holdem import HandView, Table, TableView, view_table
from holdem.errors import NotACashTable
from holdem.table.dealer import Dealer
from holdem.table.view import OwnSeat

# The refusals that any route may give, if it reads a table or if it changes one.
READING = ("not_found",)
CHANGING = (*READING, "forbidden", "table_closed")
CHANGING_CASH = (*CHANGING, "tournament_table")


class OwnSeatWithStream(OwnSeat, frozen=True):
    stream_url: str


def read(caller: Caller, table_id: str, invite: str | None = None) -> SavedTable:
    with service().database.read() as connection:
        return visit(connection, table_id, Visitor(caller.viewer, invite))


def read_hand(
    caller: Caller, saved: SavedTable, hand: int | None, turn: int | None = None
) -> HandView:
    return replays.hand_at(service().database, saved, caller.viewer, hand, turn)


def run(caller: Caller, command: Command[Dealer], table_id: str | None = None) -> Outcome[Dealer]:
    began = time.monotonic()
    return _after_thinkers(caller, service().commands.run(command, caller.claim, table_id), began)


def change(caller: Caller, table_id: str, changing: Callable[[Dealer], None]) -> Outcome[Dealer]:
    """The usual command: one change to one table."""

    def command(work: Work) -> Dealer:
        table = work.visit(table_id, Visitor(caller.viewer))
        changing(table)
        return table

    began = time.monotonic()
    outcome = service().commands.run_batched(TableCommand(table_id, command, caller.claim))
    return _after_thinkers(caller, outcome, began)


def change_cash(
    caller: Caller, table_id: str, changing: Callable[[Table], None]
) -> Outcome[Dealer]:
    return change(caller, table_id, lambda table: changing(as_cash(table)))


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
    url = f"{caller.root}/v1/tables/{table.id}/stream?key={auth.stream_key(caller.me, table.id)}"
    return replace(view, you=OwnSeatWithStream(*astuple(view.you), url))  # type: ignore[call-arg]


def with_table(caller: Caller, outcome: Outcome[Dealer], location: str | None = None) -> Answer:
    return Answer(show(caller, outcome.game), outcome.repeated, location)


def with_hand(caller: Caller, outcome: Outcome[Dealer], location: str | None = None) -> Answer:
    table, number = outcome.game, hand_of(outcome)
    hand = replays.hand_after_change(service().database, table, caller.viewer, number)
    return Answer(hand, outcome.repeated, location)


def hand_of(outcome: Outcome[Dealer]) -> int:
    """The number of the hand that a command dealt, or acted in."""
    return outcome.hand or outcome.game.hands_dealt


def page_of_tables(caller: Caller, found: Listing, limit: int) -> Page:
    return Page.of([(place, table and show(caller, table)) for place, table in paced(found)], limit)


def _after_thinkers(caller: Caller, outcome: Outcome[Dealer], began: float) -> Outcome[Dealer]:
    if not outcome.unfinished:
        return outcome
    shared = service()
    until = began + shared.settings.bot_wait_seconds
    return waiting.for_thinkers(shared.commands, outcome, caller.claim, until, shared.stopping)
