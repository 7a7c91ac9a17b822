"""One JSON line for each request, with an id that the reply carries too.

A line names the route, never the URL: keys and invites travel in URLs.
"""

import logging
import re
import time
from datetime import UTC, datetime

import msgspec
from flask import Flask, Response, g, request

from api import metrics
from api.play import ID_PATTERN
from holdem.chance import new_id

_REQUEST_ID = re.compile(r"[A-Za-z0-9_.=-]{1,64}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")

log = logging.getLogger("holdem")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            **(record.msg if isinstance(record.msg, dict) else {"message": record.getMessage()}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return msgspec.json.encode(line).decode()


def to_stderr(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.getLogger().addHandler(handler)
    log.setLevel(level.upper())


def install(app: Flask) -> None:
    app.before_request(_begin)
    app.after_request(_end)


def _begin() -> None:
    given = request.environ.get("HTTP_X_REQUEST_ID", "")
    g.request_id = given if _REQUEST_ID.fullmatch(given) else new_id()
    g.started = time.perf_counter()


def _end(response: Response) -> Response:
    seconds = time.perf_counter() - g.started
    response.headers["X-Request-ID"] = g.request_id
    # Labels come from short lists, so that no client can make new series.
    method = request.method if request.method in _METHODS else "other"
    route = request.url_rule.rule if request.url_rule else "unknown"
    metrics.REQUESTS.labels(method, route, response.status_code).inc()
    metrics.SECONDS.labels(method, route).observe(seconds)
    # An id that led nowhere may be an invite in the wrong place.
    table_id = (request.view_args or {}).get("table_id", "")
    known = ID_PATTERN.fullmatch(table_id) and response.status_code in (
        200,
        201,
        204,
        403,
        409,
        500,
    )
    account = g.get("account")
    log.info(
        {
            "request_id": g.request_id,
            "method": method,
            "route": route,
            "table": table_id if known else None,
            "player": account.id if account else None,
            "status": response.status_code,
            "code": g.get("problem"),
            "ms": round(seconds * 1000, 1),
        }
    )
    return response
