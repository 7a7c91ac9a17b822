from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

from flask import Response, request
from msgspec.json import encode
from msgspec.structs import asdict

from api.http.caller import Caller, service
from api.http.lists import Rows, long_read, paginated
from api.http.routes import TEXT, Blueprint, drawn, refuses, token_required
from api.http.slow_requests import calculate_each
from api.jobs.pool import Priority, job
from api.jobs.reviewing import OwnHand, own_hand
from api.pacing import yielding
from api.schemas import study as schemas
from api.schemas.coach import ReviewQuery
from api.schemas.hands import Hand, TurnQuery
from api.schemas.pages import Page
from api.schemas.statistics import MyStats, MyStatsQuery, my_stats
from api.store import statistics
from api.store.study import hands, imports, reviews
from api.store.study.hands import Selection
from api.text import study as text
from api.text.statistics import draw_my_stats
from api.text.tables import draw_hand
from holdem import HandView, solver
from holdem.errors import NotFound
from holdem.events import view_event
from holdem.hand.chips import with_chips
from holdem.statistics.totals import GameKind, StatsGroup, selected
from holdem.study.hands import Source, Winnings, winnings
from holdem.study.leaks import Leaks, findings, leaks

MY_HAND = "/v1/me/hands/<hand_id>"
SVG = "image/svg+xml"

blp = Blueprint(
    "Study", __name__, description="Your own hands, played here or imported, and what they show."
)


@blp.get("/v1/me/hands")
@token_required
@blp.arguments(schemas.MyHandsQuery, location="query")
@long_read
@drawn(text.draw_my_hands)
@blp.response(200, schemas.MyHandPage)
@paginated
def list_my_hands(caller: Caller, query: dict[str, Any]) -> Rows:
    """List your hands

    The complete ones that you played here, except at sandboxes, and those that you imported.
    """
    selection = Selection.of(caller.me.id, query)
    _catch_up(caller, selection.source)
    order = query["sort"], query["order"] == "desc", query.get("cursor"), query["limit"] + 1
    rows = hands.in_order(service().database, selection, *order)
    return ((row.key, hands.summary(row)) for row in rows)


@blp.get(MY_HAND)
@token_required
@blp.arguments(TurnQuery, location="query")
@drawn(draw_hand)
@blp.response(200, Hand)
def get_my_hand(caller: Caller, query: dict[str, Any], hand_id: str) -> HandView:
    """See a hand of yours

    As at a table. An imported hand has an empty `table_id`, and its amounts are in its `unit`.
    """
    return _own_hand(caller, hand_id).view(query.get("turn"))


@blp.get(f"{MY_HAND}/events")
@token_required
@drawn(text.draw_hand_events)
@blp.response(200, schemas.MyHandEvents)
def list_my_hand_events(caller: Caller, hand_id: str) -> Page:
    """Replay a hand of yours"""
    hand = _own_hand(caller, hand_id)
    return Page([view_event(e, hand.viewer) for e in with_chips(hand.events)])


@blp.get(f"{MY_HAND}/review")
@token_required
@blp.arguments(ReviewQuery, location="query")
@drawn(text.draw_my_review)
@blp.response(200, schemas.MyReview)
@refuses("solver_unavailable")
def review_my_hand(caller: Caller, query: dict[str, Any], hand_id: str) -> SimpleNamespace:
    """Review a hand of yours

    As at a table. Unless you give `against`, the hand then has its `ev_loss`, and is in your
    leaks. An imported tournament hand is valued in chips, since its file gives no prizes.
    """
    database, hand, against = service().database, _own_hand(caller, hand_id), query.get("against")
    items = calculate_each(caller, partial(hand.review, database, against), key=hand_id)
    if not (against or hand.why_no_review):
        with database.write() as connection:
            reviews.save(connection, caller.me.id, hand_id, findings(items))
    return SimpleNamespace(items=items, reason=hand.why_no_review)


@blp.get("/v1/me/stats")
@token_required
@blp.arguments(MyStatsQuery, location="query")
@long_read
@drawn(draw_my_stats)
@blp.response(200, MyStats)
@blp.doc(tags=["Players"])  # generated clients are laid out by tag
def get_my_stats(caller: Caller, query: dict[str, Any]) -> SimpleNamespace:
    """See how you have played

    Over all your tables but sandboxes, or over your imports, and by position. A tournament's chips
    are never added to those of cash games, nor one currency to another: use `game` and `unit`.
    With `since` or `until`, hands that the operator has pruned are left out.
    """
    selection = Selection.of(caller.me.id, query)
    up_to_date = _catch_up(caller, selection.source)
    wanted = query.get("game"), query.get("structure"), query.get("unit")
    if selection.since or selection.until:
        parts = hands.parts(service().database, selection._replace(game=None, unit=None))
    else:
        parts = _parts(caller, selection.source)
    return my_stats(selected(parts, *wanted), up_to_date)


@blp.get("/v1/me/winnings")
@token_required
@blp.arguments(schemas.WinningsQuery, location="query")
@long_read
@drawn(text.draw_winnings)
@blp.response(200, schemas.Winnings)
@blp.alt_response(200, schema=TEXT, content_type=SVG, success=True)
def get_my_winnings(caller: Caller, query: dict[str, Any]) -> SimpleNamespace | Response:
    """See your winnings over time

    With `Accept: image/svg+xml` it is a chart: in your `unit` if all the hands have the same one,
    and otherwise in big blinds.
    """
    selection = Selection.of(caller.me.id, query)
    up_to_date = _catch_up(caller, selection.source)
    sums = selected(_parts(caller, selection.source), selection.game, None, selection.unit)
    found = _winnings(selection, sums.game, sums.unit, hash(encode(sums.parts)))
    if request.accept_mimetypes.best_match(["application/json", "text/plain", SVG]) == SVG:
        work = job("api.text.plot:plot_winnings", found)
        return Response(service().pool.run(work, Priority.HINT, caller.me.id), mimetype=SVG)
    return SimpleNamespace(
        **asdict(found) | {"points": yielding(found.points)}, up_to_date=up_to_date
    )


@blp.get("/v1/me/leaks")
@token_required
@blp.arguments(schemas.LeaksQuery, location="query")
@long_read
@drawn(text.draw_leaks)
@blp.response(200, schemas.Leaks)
@refuses("solver_unavailable")
def get_my_leaks(caller: Caller, query: dict[str, Any]) -> Leaks:
    """Find your leaks

    Asking has your next 1,000 hands reviewed in the background, the largest pots first. Ask again
    while some are `pending`.
    """
    solver.require()
    database, selection = service().database, Selection.of(caller.me.id, query)
    _catch_up(caller, selection.source)
    with database.read() as connection:
        count, reviewed, pending = reviews.progress(connection, selection)
    if pending:
        with database.write() as connection:
            reviews.ask(connection, caller.me.id)
    return leaks(reviews.with_mistakes(database, selection), count, reviewed, pending)


def _catch_up(caller: Caller, source: Source | None) -> bool:
    """Hands that were played here are listed once they are counted. True if none were left."""
    if source == "imported":
        return True
    with service().database.read() as connection:
        waiting = statistics.waiting_with(connection, caller.me.id)
    return service().counting.catch_up(waiting)


def _own_hand(caller: Caller, hand_id: str) -> OwnHand:
    try:
        return own_hand(service().database, caller.me.id, hand_id)
    except NotFound:  # it may have only just ended
        _catch_up(caller, "played")
        return own_hand(service().database, caller.me.id, hand_id)


def _parts(caller: Caller, source: Source | None) -> list[StatsGroup]:
    with service().database.read() as connection:
        played = statistics.of_player(connection, caller.me.id) if source != "imported" else []
        return played + (imports.parts(connection, caller.me.id) if source != "played" else [])


@lru_cache(maxsize=32)
def _winnings(selection: Selection, game: GameKind, unit: str, version: int) -> Winnings:
    """It reads every hand, so it is kept for as long as the player's sums stay the same."""
    rows = hands.in_order(service().database, selection)
    return winnings(map(hands.summary, rows), game, unit)
