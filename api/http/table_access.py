"""How a view reads a table, changes it and shows it, on behalf of the caller."""

import hashlib
import re
from collections.abc import Callable

import msgspec
from flask import g, request
from msgspec.structs import astuple, replace
from werkzeug.datastructures import MultiDict

from api.errors import InvalidRequest
from api.http import auth, caller
from api.play import commands
from api.play.service import service
from api.store.players import Account
from api.store.receipts import Claim
from api.store.snapshots import SavedTable
from holdem import Table, TableView, view_table
from holdem.table.view import OwnSeat


class OwnSeatWithStream(OwnSeat, frozen=True):
    stream_url: str


def read(table_id: str, invite: str | None) -> SavedTable:
    with service().database.read() as connection:
        return commands.visit(connection, table_id, commands.Visitor(caller.viewer(), invite))


def start(table: Table) -> Table:
    return _table_of(service().play.open(table, _claim()))


def change(table_id: str, command: Callable[[Table], None], invite: str | None = None) -> Table:
    """The table as the command left it, be that now or when this request was first sent."""
    visitor = commands.Visitor(caller.me().id, invite)
    return _table_of(service().play.change(table_id, visitor, command, _claim()))


def show(table: Table) -> TableView:
    return show_to(table, caller.account(), request.script_root)


def show_to(table: Table, account: Account | None, root: str) -> TableView:
    view = view_table(table, account.id if account else None)
    if account is None or view.you is None:
        return view
    url = f"{root}/v1/tables/{table.id}/stream?key={auth.stream_key(account, table.id)}"
    return replace(view, you=OwnSeatWithStream(*astuple(view.you), url))  # type: ignore[call-arg]


def _table_of(outcome: commands.Outcome) -> Table:
    g.repeated = outcome.repeated
    return outcome.table


def _claim() -> Claim | None:
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is None or request.method != "POST":
        return None
    if not re.fullmatch("[ -~]{1,255}", key):
        raise InvalidRequest({"Idempotency-Key": ["Give 1 to 255 printable ASCII characters."]})
    # Stored, so made only of what the client sent: a retry may come after an upgrade.
    body = dict(g.body.lists()) if isinstance(g.body, MultiDict) else g.body
    meaning = msgspec.json.encode([request.path.rstrip("/"), body], order="sorted")
    return Claim(caller.me().id, key, hashlib.sha256(meaning).digest())
