import re
from types import SimpleNamespace
from typing import Any

from flask import Response, request

from api.errors import InvalidRequest
from api.http import replies
from api.http.blueprint import Blueprint
from api.http.caller import Caller
from api.http.context import limits, service
from api.http.costly import count_stream
from api.http.paths import TABLE, TOURNAMENT
from api.http.table_access import READING
from api.http.watching.sources import A_TABLE, A_TOURNAMENT, Source
from api.http.watching.watcher import Watcher
from api.schemas import events as schemas
from api.schemas.tournament_events import TournamentEventBatch
from api.text.lists import draw_events

blp = Blueprint(
    "Events",
    __name__,
    description="Events say what happened. The table that comes with them says how things stand.",
)


def _streaming(message: str, event: str, when_over: str) -> dict[str, Any]:
    # Generated clients read the whole body as text, and testers read event by event.
    schema = {"anyOf": [{"type": "string"}, event]}
    stream = {
        "description": f"Server-sent events. Each one's `data` is a `{message}`.",
        "content": {"text/event-stream": {"schema": schema}},
    }
    over = {"description": f"{when_over} and `Last-Event-ID` is its last event."}
    return {"responses": {200: stream, 204: over}}


@blp.operation(
    f"GET {TABLE}/events",
    token="optional",
    query=schemas.EventsQuery,
    reply=schemas.EventBatch,
    drawing=draw_events,
    refusals=READING,
    links=["moreEvents"],
)
def list_events(caller: Caller, query: dict[str, Any], table_id: str) -> SimpleNamespace | Response:
    """Read or wait for events

    With `wait` this is a long poll: it answers as soon as there is an event after `after`, and
    with no items when the time is up.
    """
    return _poll(caller, A_TABLE, table_id, query)


@blp.operation(
    f"GET {TABLE}/stream",
    token="or key",
    query=schemas.StreamQuery,
    refusals=READING,
    headers=["Last-Event-ID"],
    doc=_streaming("StreamMessage", "ServerSentEvent", "The table is closed"),
)
def stream_events(caller: Caller, query: dict[str, Any], table_id: str) -> Response:
    """Stream events

    Each event comes with its `id` and no event name, so `onmessage` gets them all. Whenever the
    stream has caught up it sends a `snapshot` of the table, which has an id only if it opens the
    stream. Comments keep the connection alive. The stream ends once the table has closed.
    """
    return _stream(caller, A_TABLE, table_id, query)


@blp.operation(
    f"GET {TOURNAMENT}/events",
    token="optional",
    query=schemas.EventsQuery,
    reply=TournamentEventBatch,
    drawing=draw_events,
    refusals=READING,
)
def list_tournament_events(
    caller: Caller, query: dict[str, Any], tournament_id: str
) -> SimpleNamespace | Response:
    """Read or wait for a tournament's events

    As for a table: its entries, levels, moves, eliminations and end. Its hands are at its tables.
    """
    return _poll(caller, A_TOURNAMENT, tournament_id, query)


@blp.operation(
    f"GET {TOURNAMENT}/stream",
    token="or key",
    query=schemas.StreamQuery,
    refusals=READING,
    headers=["Last-Event-ID"],
    doc=_streaming(
        "TournamentStreamMessage", "TournamentServerSentEvent", "The tournament is over"
    ),
)
def stream_tournament_events(caller: Caller, query: dict[str, Any], tournament_id: str) -> Response:
    """Stream a tournament's events

    As for a table, with a `snapshot` of the tournament. The stream ends once that is over.
    """
    return _stream(caller, A_TOURNAMENT, tournament_id, query)


def _poll(
    caller: Caller, source: Source, game_id: str, query: dict[str, Any]
) -> SimpleNamespace | Response:
    watcher = Watcher(service(), limits(), caller, source, game_id, query.get("invite"))
    batch = watcher.read(query["after"], query["limit"])
    if query["wait"] and not batch.items:
        release = count_stream(caller)
        try:
            batch = watcher.poll(batch.last_event_id, query["limit"], query["wait"])
        finally:
            release()
    return replies.json(batch.json) if batch.json and not replies.wants_text() else batch.reply()


def _stream(caller: Caller, source: Source, game_id: str, query: dict[str, Any]) -> Response:
    watcher = Watcher(service(), limits(), caller, source, game_id, query.get("invite"))
    sight, resumed = watcher.look(), _last_event_id()
    latest = sight.last_event_id
    if sight.is_over and resumed == latest:
        return Response(status=204)  # which tells an EventSource to stop reconnecting
    after = min(query.get("after", latest) if resumed is None else resumed, latest)
    if after < latest:
        watcher.read(after, 1)  # now, while damage can still be told with a status
    response = Response(
        watcher.stream(after, _heartbeat()),
        content_type="text/event-stream; charset=utf-8",
        headers={"X-Accel-Buffering": "no", "Cache-Control": "no-store, no-transform"},
    )
    response.call_on_close(count_stream(caller))
    return response


def _heartbeat() -> bytes:
    """Clients that split a stream at blank lines need one after a comment. But httpx-sse takes each
    for a message with no data, so it gets none. It is known by the headers that it sends.
    """
    is_httpx = request.headers.get("User-Agent", "").startswith("python-httpx/")
    is_httpx_sse = is_httpx and request.headers.get("Cache-Control") == "no-store"
    return b": heartbeat\n" if is_httpx_sse else b": heartbeat\n\n"


def _last_event_id() -> int | None:
    text = request.headers.get("Last-Event-ID", "")
    if not re.fullmatch("[0-9]{0,16}", text):
        raise InvalidRequest({"Last-Event-ID": ["Give the id of the last event that you got."]})
    return int(text) if text else None
