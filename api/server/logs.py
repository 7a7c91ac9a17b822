"""One JSON line for each request, with an id that the reply carries too.

A line names the route, never the URL: keys and invites travel in URLs.
"""

import logging
import re
import time
import traceback
from datetime import UTC, datetime

import msgspec
from flask import Flask, Response, g, request

from api.server import metrics
from holdem.chance import ID_PATTERN, new_id

_REQUEST_ID = re.compile(r"[A-Za-z0-9_.=-]{1,64}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
# With any other status the id in the path may be no table's, but an invite in the wrong place.
_TABLE_WAS_FOUND = (200, 201, 204, 403, 409, 500)

log = logging.getLogger("holdem")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            **(record.msg if isinstance(record.msg, dict) else {"message": record.getMessage()}),
        }
        if record.exc_info and record.exc_info[1]:
            line["traceback"] = _without_messages(record.exc_info[1])
        return msgspec.json.encode(line).decode()


def _without_messages(error: BaseException) -> str:
    """Where and what was raised. A message can quote any value, a hidden card included."""
    earlier = error.__cause__ or error.__context__
    kind = type(error)
    return (
        (f"{_without_messages(earlier)}\nwhich led to:\n" if earlier else "")
        + "".join(traceback.format_tb(error.__traceback__))
        + f"{kind.__module__}.{kind.__qualname__}"
    )


def to_stderr(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.setLevel(level.upper())
    logging.getLogger().addHandler(handler)
    logging.captureWarnings(True)
    log.setLevel(level.upper())


def install(app: Flask) -> None:
    app.before_request(_begin)
    app.after_request(_end)


def record(
    request_id: str,
    status: int,
    code: str | None,
    method: str = "other",
    route: str = "unknown",
    table: str | None = None,
    player: str | None = None,
    seconds: float = 0,
) -> None:
    """Log and count a request. The defaults suit one that could not be read."""
    metrics.REQUESTS.labels(method, route, status).inc()
    metrics.SECONDS.labels(method, route).observe(seconds)
    log.info(
        {
            "request_id": request_id,
            "method": method,
            "route": route,
            "table": table,
            "player": player,
            "status": status,
            "code": code,
            "ms": round(seconds * 1000, 1),
        }
    )


def _begin() -> None:
    given = request.environ.get("HTTP_X_REQUEST_ID", "")
    g.request_id = given if _REQUEST_ID.fullmatch(given) else new_id()
    g.started = time.perf_counter()


def _end(response: Response) -> Response:
    response.headers["X-Request-ID"] = request_id = g.request_id
    method, status, account = request.method, response.status_code, g.get("account")
    table_id = (request.view_args or {}).get("table_id", "")
    found = status in _TABLE_WAS_FOUND and method != "OPTIONS" and ID_PATTERN.fullmatch(table_id)
    record(
        request_id,
        status,
        g.get("problem"),
        # These label metrics, so they come from short lists: no client can make new series.
        method=method if method in _METHODS else "other",
        route=request.url_rule.rule if request.url_rule else "unknown",
        table=table_id if found else None,
        player=account.id if account else None,
        seconds=time.perf_counter() - g.started,
    )
    return response
