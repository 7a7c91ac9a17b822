"""What every request passes through: its id, CORS, its reply's headers and encoding, the log."""

import re
import string
import time
from typing import Any
from urllib.parse import quote_from_bytes

import msgspec
from flask import Flask, Response, g, request
from flask.json.provider import DefaultJSONProvider
from flask_cors import CORS

from api.server import logs
from holdem.randomness import ID_PATTERN, new_id

_REQUEST_ID = re.compile(r"[A-Za-z0-9_.=-]{1,64}")
_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
# With any other status the id in the path may be no table's, but an invite in the wrong place.
_TABLE_WAS_FOUND = (200, 201, 204, 304, 403, 409, 500)
_EXPOSED = [
    "Allow",
    "Content-Disposition",
    "Date",  # for a countdown, on a device whose clock is wrong
    "ETag",
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
    "X-Request-ID",
]


class _JSON(DefaultJSONProvider):
    def dumps(self, obj: Any, **kwargs: Any) -> str:
        return msgspec.json.encode(obj).decode()


def install(app: Flask, cors_origins: tuple[str, ...]) -> None:
    app.json = _JSON(app)
    app.before_request(_begin)
    app.after_request(_log)
    app.after_request(_set_headers)
    if cors_origins:
        _allow_origins(app, cors_origins)


def wants_text() -> bool:
    """Only for a client that takes no JSON: axios, for one, lists text/plain beside it."""
    if "text/" not in request.environ.get("HTTP_ACCEPT", "").lower():
        return False
    accepted = {kind.partition(";")[0].lower() for kind, q in request.accept_mimetypes if q}
    takes_json = any(kind.endswith(("json", "*/*", "application/*")) for kind in accepted)
    return not takes_json and not accepted.isdisjoint(("text/plain", "text/*"))


def as_text(response: Response, text: str) -> None:
    response.mimetype = "text/plain"
    response.set_data(text)


def _begin() -> None:
    given = request.environ.get("HTTP_X_REQUEST_ID", "")
    g.request_id = given if _REQUEST_ID.fullmatch(given) else new_id()
    g.started = time.perf_counter()
    if not request.query_string.isascii():  # Werkzeug would fail on a byte that is not UTF-8
        request.query_string = quote_from_bytes(request.query_string, string.punctuation).encode()


def _set_headers(response: Response) -> Response:
    # One URL shows each player their own cards, so no cache may keep a reply.
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers.add("X-Content-Type-Options", "nosniff")
    response.headers.add("X-Request-ID", g.request_id)
    if response.status_code == 204:
        del response.headers["Content-Type"]
    return response


def _log(response: Response) -> Response:
    method, status = request.method, response.status_code
    table_id = (request.view_args or {}).get("table_id", "")
    found = status in _TABLE_WAS_FOUND and method != "OPTIONS" and ID_PATTERN.fullmatch(table_id)
    logs.record(
        g.request_id,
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


def _allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    anyone = origins == ("*",)
    CORS(
        app,
        origins="*" if anyone else [re.compile(re.escape(o) + r"\Z", re.I) for o in origins],
        send_wildcard=anyone,
        always_send=False,
        expose_headers=_EXPOSED,
        max_age=7200,
        intercept_exceptions=False,  # `problems` answers them all, through the usual hooks
    )
    app.before_request(_pass_preflight)


def _pass_preflight() -> Response | None:
    # On an unknown route too, or a browser would report a CORS failure in place of the 404.
    if request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers:
        return Response(status=204)
    return None
