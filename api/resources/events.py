from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from flask import Response, jsonify, request

from api.http import table_access
from api.http.caller import Caller, limits, service
from api.http.routes import (
    TEXT,
    Blueprint,
    drawn,
    token_optional,
    token_or_own_stream_key,
    token_or_stream_key,
)
from api.http.slow_requests import count_stream
from api.http.watching.my_games import MyGames
from api.http.watching.sources import Source, TableSource, TournamentSource
from api.http.watching.watcher import Watcher
from api.play import replays
from api.resources.paths import TABLE, TOURNAMENT
from api.schemas import events as schemas
from api.schemas.tournament_events import TournamentEventBatch
from api.text.lists import draw_events

blp = Blueprint(
    "Events",
    __name__,
    description="Events say what happened. The table that comes with them is the current state.",
)


def _events(event: str, message: str) -> dict[str, Any]:
    return {
        # OpenAPI 3.1 can't say which is meant, and tools differ: openapi-python-client reads the
        # whole body, Schemathesis each event, and hey-api each event's data.
        "schema": {"anyOf": [TEXT, event, message]},
        "content_type": "text/event-stream",
        "description": f"Server-sent events. Each one's `data` is a `{message}`.",
    }


@blp.get(f"{TABLE}/events")
@token_optional
@blp.arguments(schemas.TableEventsQuery, location="query")
@drawn(draw_events)
@blp.response(200, schemas.EventBatch)
def list_events(caller: Caller, query: dict[str, Any], table_id: str) -> SimpleNamespace | Response:
    """Read or wait for events

    With `wait` this is a long poll: it answers as soon as there is an event after `after`, and
    with no items when the time is up. With `hand` it is a whole replay of that hand.
    """
    if "hand" in query:
        return _of_hand(caller, table_id, query)
    return _poll(caller, TableSource, table_id, query)


@blp.get(f"{TABLE}/stream")
@token_or_stream_key
@blp.arguments(schemas.StreamQuery, location="query")
@blp.arguments(schemas.StreamHeaders, location="headers")
@blp.response(200, **_events("ServerSentEvent", "StreamMessage"))
@blp.alt_response(204, description="The table is closed and `Last-Event-ID` is its last event.")
def stream_events(
    caller: Caller, query: dict[str, Any], headers: dict[str, str], table_id: str
) -> Response:
    """Stream events

    Each event comes with its `id` and no event name, so `onmessage` gets them all. Whenever the
    stream has caught up it sends a `snapshot` of the table, which has an id only if it opens the
    stream. Comments keep the connection alive. The stream ends once the table has closed.
    """
    return _stream(caller, TableSource, table_id, query, headers)


@blp.get(f"{TOURNAMENT}/events")
@token_optional
@blp.arguments(schemas.EventsQuery, location="query")
@drawn(draw_events)
@blp.response(200, TournamentEventBatch)
def list_tournament_events(caller: Caller, query: dict[str, Any], tournament_id: str) -> Response:
    """Read or wait for a tournament's events

    As for a table: its entries, levels, moves, eliminations and end. Its hands are at its tables.
    """
    return _poll(caller, TournamentSource, tournament_id, query)


@blp.get(f"{TOURNAMENT}/stream")
@token_or_stream_key
@blp.arguments(schemas.StreamQuery, location="query")
@blp.arguments(schemas.StreamHeaders, location="headers")
@blp.response(200, **_events("TournamentServerSentEvent", "TournamentStreamMessage"))
@blp.alt_response(204, description="The tournament is over and `Last-Event-ID` is its last event.")
def stream_tournament_events(
    caller: Caller, query: dict[str, Any], headers: dict[str, str], tournament_id: str
) -> Response:
    """Stream a tournament's events

    As for a table, but it sends at most once a second: any new events, and a `snapshot` of the
    tournament if that has changed, as its `leaders` do. The stream ends once it is over.
    """
    return _stream(caller, TournamentSource, tournament_id, query, headers)


@blp.get("/v1/me/stream")
@token_or_own_stream_key
@blp.arguments(schemas.UntilQuery, location="query")
@blp.response(200, **_events("MyServerSentEvent", "MyStreamMessage"))
def stream_my_games(caller: Caller, query: dict[str, Any]) -> Response:
    """Stream your games

    It opens with each table where you sit and each tournament that you host or entered, and then
    `caught_up`. After that a game comes when your turn begins or ends, and when you join it, move
    or leave, or it starts or ends. Messages have no ids: each connection opens afresh.
    """
    return _event_stream(caller, MyGames(service(), caller).stream(follow="until" not in query))


def _of_hand(caller: Caller, table_id: str, query: dict[str, Any]) -> SimpleNamespace:
    saved = table_access.read(caller, table_id, query.get("invite"))
    events = replays.hand_events(service().database, saved, caller.viewer, query["hand"])
    limit = query["limit"] if "limit" in request.args else None
    items = [event for event in events if event.id > query["after"]][:limit]
    last_event_id = (items or events)[-1].id
    table = table_access.show(caller, saved.table)
    return SimpleNamespace(items=items, last_event_id=last_event_id, table=table)


def _poll(caller: Caller, kind: type[Source], game_id: str, query: dict[str, Any]) -> Response:
    watcher = Watcher(service(), limits(), caller, kind, game_id, query.get("invite"))
    batch = watcher.read(query["after"], query["limit"])
    if query["wait"] and batch.is_empty:
        release = count_stream(caller)
        try:
            batch = watcher.poll(batch.last_event_id, query["limit"], query["wait"])
        finally:
            release()
    return jsonify(batch.json(caller))


def _stream(
    caller: Caller, kind: type[Source], game_id: str, query: dict[str, Any], headers: dict[str, str]
) -> Response:
    watcher = Watcher(service(), limits(), caller, kind, game_id, query.get("invite"))
    resumed = int(sent) if (sent := headers.get("last_event_id")) else query.get("last_event_id")
    source = watcher.look()
    latest = source.last_event_id
    if source.is_over and resumed == latest:
        return Response(status=204)  # which tells an EventSource to stop reconnecting
    after = min(query.get("after", latest) if resumed is None else resumed, latest)
    if after < latest:
        watcher.read(after, 1)  # now, while damage can still be told with a status
    return _event_stream(caller, watcher.stream(after, follow="until" not in query))


def _event_stream(caller: Caller, chunks: Iterator[bytes]) -> Response:
    response = Response(
        chunks,
        content_type="text/event-stream; charset=utf-8",
        headers={"X-Accel-Buffering": "no", "Cache-Control": "no-store, no-transform"},
    )
    response.call_on_close(count_stream(caller))
    return response
