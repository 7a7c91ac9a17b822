import re
from typing import Any

from flask import Response, request

from api.errors import InvalidRequest
from api.http.blueprint import Blueprint
from api.http.caller import Caller
from api.http.context import limits, service
from api.http.costly import count_stream
from api.http.paths import TABLE
from api.http.table_access import (
    READING,
    read,
)
from api.http.terminal.lists import draw_events
from api.http.watcher import Batch, Watcher
from api.schemas import events as schemas

blp = Blueprint(
    "Events",
    __name__,
    description="Events say what happened. The table that comes with them says how things stand.",
)

_STREAM = {
    "responses": {
        200: {
            "description": "Server-sent events. Each one's `data` is a `StreamMessage`.",
            # Generated clients read the whole body as text, and testers read event by event.
            "content": {
                "text/event-stream": {"schema": {"anyOf": [{"type": "string"}, "ServerSentEvent"]}}
            },
        },
        204: {"description": "The table is closed and `Last-Event-ID` is its last event."},
    },
}


@blp.operation(
    f"GET {TABLE}/events",
    token="optional",
    query=schemas.EventsQuery,
    reply=schemas.EventBatch,
    drawing=draw_events,
    refusals=READING,
    links=["moreEvents"],
)
def list_events(caller: Caller, query: dict[str, Any], table_id: str) -> Batch:
    """Read or wait for events

    With `wait` this is a long poll: it answers as soon as there is an event after `after`, and
    with no items when the time is up.
    """
    watcher = Watcher(service(), limits(), caller, table_id, query.get("invite"))
    batch = watcher.read(query["after"], query["limit"])
    if batch.items or not query["wait"]:
        return batch
    release = count_stream(caller)
    try:
        return watcher.poll(batch.last_event_id, query["limit"], query["wait"])
    finally:
        release()


@blp.operation(
    f"GET {TABLE}/stream",
    token="or key",
    query=schemas.StreamQuery,
    refusals=READING,
    headers=["Last-Event-ID"],
    doc=_STREAM,
)
def stream_events(caller: Caller, query: dict[str, Any], table_id: str) -> Response:
    """Stream events

    Each event comes with its `id` and no event name, so `onmessage` gets them all. Whenever the
    stream has caught up it sends a `snapshot` of the table, which has an id only if it opens the
    stream. Comments keep the connection alive. The stream ends once the table has closed.
    """
    table = read(caller, table_id, query.get("invite")).table
    resumed = _last_event_id()
    if table.closed_reason and resumed == table.last_event_id:
        return Response(status=204)  # which tells an EventSource to stop reconnecting
    after = query.get("after", table.last_event_id) if resumed is None else resumed
    watcher = Watcher(service(), limits(), caller, table_id, query.get("invite"))
    after = min(after, table.last_event_id)
    if after < table.last_event_id:
        watcher.read(after, 1)  # now, while damage can still be told with a status
    response = Response(
        watcher.stream(after),
        content_type="text/event-stream; charset=utf-8",
        headers={"X-Accel-Buffering": "no", "Cache-Control": "no-store, no-transform"},
    )
    response.call_on_close(count_stream(caller))
    return response


def _last_event_id() -> int | None:
    text = request.headers.get("Last-Event-ID", "")
    if not re.fullmatch("[0-9]{0,16}", text):
        raise InvalidRequest({"Last-Event-ID": ["Give the id of the last event that you got."]})
    return int(text) if text else None
