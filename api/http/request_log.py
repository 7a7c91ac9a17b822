"""Gives each request an id, which its reply carries too, and logs it once it is answered."""

import re
import time

from flask import Flask, Response, g, request

from api.server import logs
from holdem.chance import ID_PATTERN, new_id

_REQUEST_ID = re.compile(r"[A-Za-z0-9_.=-]{1,64}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
# With any other status the id in the path may be no table's, but an invite in the wrong place.
_TABLE_WAS_FOUND = (200, 201, 204, 403, 409, 500)


def install(app: Flask) -> None:
    app.before_request(_begin)
    app.after_request(_end)


def _begin() -> None:
    given = request.environ.get("HTTP_X_REQUEST_ID", "")
    g.request_id = given if _REQUEST_ID.fullmatch(given) else new_id()
    g.started = time.perf_counter()


def _end(response: Response) -> Response:
    response.headers["X-Request-ID"] = request_id = g.request_id
    method, status = request.method, response.status_code
    table_id = (request.view_args or {}).get("table_id", "")
    found = status in _TABLE_WAS_FOUND and method != "OPTIONS" and ID_PATTERN.fullmatch(table_id)
    logs.record(
        request_id,
        status,
        g.get("problem"),
        # These label metrics, so they come from short lists: no client can make new series.
        method=method if method in _METHODS else "other",
        route=request.url_rule.rule if request.url_rule else "unknown",
        table=table_id if found else None,
        player=g.get("player_id"),
        seconds=time.perf_counter() - g.started,
    )
    return response
