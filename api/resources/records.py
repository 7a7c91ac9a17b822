from collections.abc import Iterator
from itertools import chain
from types import SimpleNamespace
from typing import Any

from flask import Response

from api.errors import InvalidRequest
from api.http.blueprint import Blueprint
from api.http.caller import Caller
from api.http.context import service
from api.http.paths import TABLE
from api.http.table_access import (
    READING,
    read,
)
from api.play.replays import hands_between
from api.schemas import tables as schemas
from api.schemas.pages import Page, TablePageQuery
from api.server.event_loop import give_way
from api.store import members
from holdem.hand.positions import MAX_SEATS
from holdem.history import FORMATS
from holdem.table.seating import Seat

blp = Blueprint("History", __name__, description="Statistics, and hand histories as files.")

_HANDS_AT_ONCE = 20
_FILE = {
    "responses": {
        200: {
            "description": "The hands, oldest first.",
            "content": {"text/plain": {"schema": {"type": "string"}}},
        }
    }
}


@blp.operation(
    f"GET {TABLE}/stats",
    token="optional",
    query=TablePageQuery,
    reply=schemas.StatsPage,
    refusals=READING,
    links=["moreStats"],
)
def list_stats(caller: Caller, query: dict[str, Any], table_id: str) -> Page:
    """See how each player has played here

    Those who are seated come first, then those who have left.
    """
    saved = read(caller, table_id, query.get("invite"))
    seated = saved.table.seating.by_number
    # In the cursor's order the seats are 1 to 10, and former players come after them.
    after, limit = int(query.get("cursor", 0)), query["limit"]
    placed = [(n + 1, _stats(seat, n)) for n, seat in seated.items() if n + 1 > after]
    with service().database.read() as connection:
        former = members.former(connection, saved, after - MAX_SEATS, limit + 1)
    placed += [(MAX_SEATS + place, _stats(seat, None)) for place, seat in former]
    return Page.of(placed, limit)


@blp.operation(
    f"GET {TABLE}/history",
    token="optional",
    query=schemas.HistoryQuery,
    refusals=READING,
    headers=["Content-Disposition"],
    doc=_FILE,
)
def export_history(caller: Caller, query: dict[str, Any], table_id: str) -> Response:
    """Export hand histories

    The complete hands as you may see them, as PHH or as PokerStars text. A hand that the format
    can't hold is marked with a comment, and never dropped.
    """
    saved = read(caller, table_id, query.get("invite"))
    table, database = saved.table, service().database
    first, complete = query.get("first", 1), table.hands_dealt - bool(table.live_hand)
    if first > query.get("last", first):
        raise InvalidRequest({"from": ["`from` is after `to`. Swap them."]})
    last = min(query.get("last", complete), complete)
    form = FORMATS[query["format"]]

    def texts() -> Iterator[str]:
        for start in range(first, last + 1, _HANDS_AT_ONCE):
            end = min(start + _HANDS_AT_ONCE - 1, last)
            hands = hands_between(database, saved, caller.viewer, start, end)
            yield "".join(form.write(h, table.settings.name, table.settings.size) for h in hands)
            give_way()

    # Named for the id: a table's name is its host's text, and stays out of headers.
    disposition = f'attachment; filename="holdem-{table.id}.{form.extension}"'
    rest = texts()
    file = chain([next(rest, "")], rest)  # the first now, while a failure can still be a 503
    return Response(file, mimetype="text/plain", headers={"Content-Disposition": disposition})


def _stats(player: Seat, seat: int | None) -> SimpleNamespace:
    tally = player.tally
    return SimpleNamespace(
        player_id=player.player_id,
        name=player.name,
        kind=player.kind,
        style=player.style,
        label=player.label,
        seat=seat,
        hands=tally.hands,
        vpip=tally.vpip,
        pfr=tally.pfr,
        aggression_factor=tally.aggression_factor,
        net=tally.net,
    )
