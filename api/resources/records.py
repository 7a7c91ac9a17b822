from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from flask import Response

from api.contract.operations import HANDS_AS_TEXT
from api.errors import InvalidRequest
from api.http import tournament_access
from api.http.blueprint import Blueprint
from api.http.caller import Caller
from api.http.context import service
from api.http.costly import download
from api.http.paths import TABLE
from api.http.table_access import (
    READING,
    read,
)
from api.play import replays
from api.schemas import tables as schemas
from api.schemas.pages import Page, TablePageQuery
from api.schemas.statistics import Tracked, figures
from api.server.event_loop import paced
from api.store import members, statistics
from api.store.snapshots import SavedTable
from api.text.lists import draw_ledger, draw_stats
from holdem.formats import FORMATS, TournamentInfo
from holdem.hand.positions import MAX_SEATS
from holdem.statistics.totals import Statistics
from holdem.table.cash import ledger
from holdem.table.dealer import Dealer
from holdem.table.seating import Seat
from holdem.tournament.table import TournamentTable

blp = Blueprint(
    "History", __name__, description="Statistics, the ledger, and hand histories as files."
)


@blp.operation(
    f"GET {TABLE}/stats",
    token="optional",
    query=TablePageQuery,
    long_read=True,
    reply=schemas.StatsPage,
    drawing=draw_stats,
    refusals=READING,
    links=["moreStats"],
)
def list_stats(caller: Caller, query: dict[str, Any], table_id: str) -> Page:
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
    page = _page_of_players(saved, query, lambda seat: seat)
    with service().database.read() as connection:
        sums = statistics.at_table(connection, saved, [seat.player_id for seat in page.items])
    return Page([_stats(saved.table, seat, sums[seat.player_id]) for seat in page.items], page.next)


@blp.operation(
    f"GET {TABLE}/ledger",
    token="optional",
    query=TablePageQuery,
    long_read=True,
    reply=schemas.LedgerPage,
    drawing=draw_ledger,
    refusals=READING,
    links=["moreOfLedger"],
)
def list_ledger(caller: Caller, query: dict[str, Any], table_id: str) -> Page:
    """See who is up and who is down

    All who ever sat here, those who are seated first. It leaves out only the hand in progress.
    """
    saved = read(caller, table_id, query.get("invite"))
    return _page_of_players(saved, query, partial(ledger.entry, saved.table))


@blp.operation(
    f"GET {TABLE}/history",
    token="optional",
    query=schemas.HistoryQuery,
    long_read=True,
    refusals=READING,
    headers=["Content-Disposition"],
    doc=HANDS_AS_TEXT,
)
def export_history(caller: Caller, query: dict[str, Any], table_id: str) -> Response:
    """Export hand histories

    The complete hands as you may see them, as PHH or as PokerStars text. A hand that the format
    can't hold is marked with a comment, and never dropped.
    """
    saved = read(caller, table_id, query.get("invite"))
    table = saved.table
    first, complete = query.get("first", 1), table.hands_dealt - bool(table.live_hand)
    if first > query.get("last", first):
        raise InvalidRequest({"from": ["`from` is after `to`. Swap them."]})
    last = min(query.get("last", complete), complete)
    form = FORMATS[query["format"]]

    hands = replays.hands(service().database, saved, caller.viewer, range(first, last + 1))
    venue = table.settings.name, table.settings.size, _billing(caller, table, query)
    texts = (form.write(hand, *venue) for hand in paced(hands))
    # Named for the id: a table's name is its host's text, and stays out of headers.
    return download(caller, texts, f"holdem-{table.id}.{form.extension}")


def _billing(caller: Caller, table: Dealer, query: dict[str, Any]) -> TournamentInfo | None:
    if not isinstance(table, TournamentTable):
        return None
    settings = tournament_access.read(
        caller, table.tournament_id, query.get("invite")
    ).tournament.settings
    return TournamentInfo(table.tournament_id, settings.name, settings.buy_in, table.number)


def _page_of_players(
    saved: SavedTable, query: dict[str, Any], describe: Callable[[Seat], object]
) -> Page:
    seating = saved.table.seating
    # In the cursor's order the seats are 1 to 10, and former players come after them.
    after, limit = int(query.get("cursor", 0)), query["limit"]
    placed = [(n + 1, describe(seat)) for n, seat in seating.by_number.items() if n + 1 > after]
    with service().database.read() as connection:
        former = members.former(connection, saved, after - MAX_SEATS, limit + 1)
    # One who has left since the table was read is among both.
    placed += [
        (MAX_SEATS + place, None if seating.find(seat.player_id) else describe(seat))
        for place, seat in former
    ]
    return Page.of(placed, limit)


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
        hands_counted=sums.hands,
        **figures(sums, Tracked),
    )
