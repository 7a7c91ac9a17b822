from collections.abc import Iterator
from itertools import islice, takewhile
from types import SimpleNamespace
from typing import Any

from flask import Response

from api.errors import InvalidRequest
from api.http import tournament_access
from api.http.caller import Caller, service
from api.http.lists import Rows, downloadable, long_read, paginated
from api.http.routes import Blueprint, drawn, token_optional
from api.http.slow_requests import FILE_OF_HANDS, download
from api.http.table_access import read
from api.pacing import yielding
from api.play import exports
from api.resources.paths import TABLE, TOURNAMENT
from api.schemas import tables as schemas
from api.schemas.pages import MAX_PAGE, GamePageQuery
from api.schemas.statistics import Tracked, figures
from api.store import members, statistics
from api.store.snapshots import SavedTable
from api.text.lists import draw_ledger, draw_stats
from holdem.formats import FORMATS
from holdem.hand.positions import MAX_SEATS
from holdem.players import display_names
from holdem.statistics.totals import Statistics
from holdem.table.cash import ledger
from holdem.table.dealer import Dealer
from holdem.table.seating import Seat

blp = Blueprint(
    "History", __name__, description="Statistics, the ledger, and hand histories as files."
)


@blp.get(f"{TABLE}/stats")
@token_optional
@blp.arguments(GamePageQuery, location="query")
@long_read
@drawn(draw_stats)
@blp.response(200, schemas.StatsPage)
@paginated
def list_stats(caller: Caller, query: dict[str, Any], table_id: str) -> Rows:
    """See how each player has played here

    Those who are seated come first, then those who have left. The figures use only what a
    spectator can see.
    """
    saved = read(caller, table_id, query.get("invite"))
    with service().database.read() as connection:
        is_behind = bool(statistics.uncounted(connection, saved))
    if is_behind:
        service().counting.catch_up([table_id])
        saved = read(caller, table_id, query.get("invite"))  # a hand may have ended meanwhile
    rows = list(islice(_players(saved, query.get("cursor", 0)), query["limit"] + 1))
    with service().database.read() as connection:
        sums = statistics.at_table(connection, saved, [seat.player_id for _, seat in rows if seat])
    return ((n, seat and _stats(saved.table, seat, sums[seat.player_id])) for n, seat in rows)


@blp.get(f"{TABLE}/ledger")
@token_optional
@blp.arguments(GamePageQuery, location="query")
@long_read
@downloadable(
    "ledger", "seat", "player_id", "name", "display_name", "bought_in", "adjusted", "stack", "net"
)
@drawn(draw_ledger)
@blp.response(200, schemas.LedgerPage)
@paginated
def list_ledger(caller: Caller, query: dict[str, Any], table_id: str) -> Rows:
    """See who is up and who is down

    Everyone who ever sat here, seated players first. The hand in progress is not counted. With
    `Accept: text/csv` it is a file for a spreadsheet.
    """
    saved = read(caller, table_id, query.get("invite"))
    after, seating = query.get("cursor", 0), saved.table.seating
    # From the first page on, since a name has to differ from all those before it.
    rows = list(takewhile(lambda row: row[0] <= after, _players(saved, 0))) if after else []
    rows += islice(_players(saved, after), query["limit"] + 1)
    left = [seat for n, seat in rows if seat and n > MAX_SEATS]
    names = display_names(yielding(seating.seats + left))
    page = (row for row in rows if row[0] > after)
    return (
        (n, seat and ledger.entry(saved.table, seat, names[seat.player_id])) for n, seat in page
    )


@blp.get(f"{TABLE}/history")
@token_optional
@blp.arguments(schemas.HistoryQuery, location="query")
@long_read
@blp.response(200, **FILE_OF_HANDS)
def export_history(caller: Caller, query: dict[str, Any], table_id: str) -> Response:
    """Export hand histories

    The complete hands as you may see them, as PHH or as PokerStars text. A hand that the format
    can't hold is marked with a comment, and never dropped.
    """
    saved = read(caller, table_id, query.get("invite"))
    first, last = query.get("first", 1), query.get("last")
    if last and first > last:
        raise InvalidRequest({"from": ["`from` is after `to`. Swap them."]})
    database, form = service().database, FORMATS[query["format"]]
    exporter = exports.Exporter.of_table(database, form, saved.table)
    hands = exports.complete_hands(database, saved, caller.viewer, first, last)
    texts = (exporter.write(saved.table, hand) for hand in hands)
    # Named for the id: a table's name is its host's text, and stays out of headers.
    return download(caller, texts, f"holdem-{table_id}.{form.extension}")


@blp.get(f"{TOURNAMENT}/history")
@token_optional
@blp.arguments(schemas.FormatQuery, location="query")
@long_read
@blp.response(200, **FILE_OF_HANDS)
def export_tournament_history(
    caller: Caller, query: dict[str, Any], tournament_id: str
) -> Response:
    """Export a tournament's hand histories

    The complete hands of all its tables as you may see them, a table at a time. Once entry has
    closed, a player's last hand gives their place and prize.
    """
    held = tournament_access.read(caller, tournament_id, query.get("invite"))
    form = FORMATS[query["format"]]
    texts = exports.tournament_texts(service().database, held, caller.viewer, form)
    return download(caller, texts, f"holdem-{tournament_id}.{form.extension}")


def _players(saved: SavedTable, after: int) -> Iterator[tuple[int, Seat | None]]:
    """With their cursors: the seats are 1 to 10, and former players come after them."""
    seating, last = saved.table.seating, after - MAX_SEATS
    yield from ((n + 1, seat) for n, seat in seating.by_number.items() if n + 1 > after)
    while True:
        with service().database.read() as connection:
            former = members.former(connection, saved, last, MAX_PAGE)
        for last, seat in yielding(former):
            # One who has left since the table was read is among both.
            yield MAX_SEATS + last, None if seating.find(seat.player_id) else seat
        if len(former) < MAX_PAGE:
            return


def _stats(table: Dealer, player: Seat, sums: Statistics) -> SimpleNamespace:
    tally = player.tally
    return SimpleNamespace(
        player_id=player.player_id,
        name=player.name,
        kind=player.kind,
        style=player.style,
        label=player.label,
        seat=player.seat if table.seating.find(player.player_id) else None,
        hands=tally.hands,
        vpip=tally.vpip,
        pfr=tally.pfr,
        aggression_factor=tally.aggression_factor,
        net=tally.net,
        hands_counted=sums.hands_counted,
        **figures(sums, Tracked),
    )
