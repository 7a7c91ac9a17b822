"""The headers of requests and of replies."""

from collections.abc import Sequence
from typing import Any

from api.contract.references import reference

_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text of your own, such as a UUID. For a day, a repeat of a request that "
    "succeeded gets the first reply and does nothing again.",
    "schema": {"type": "string", "pattern": "^[!-~]([ -~]{0,253}[!-~])?$"},
}

_LAST_EVENT_ID = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "Resume after this id, as an EventSource does. It wins over `after`.",
    "schema": {"type": "string", "pattern": "^[0-9]{0,16}$"},
}

_REQUEST_ID = {
    "name": "X-Request-ID",
    "in": "header",
    "description": "Names the request in the server's log, as on any route. It is ignored unless "
    "it has up to 64 letters, digits and `_.=-`.",
    "schema": {"type": "string"},
}


def _header(description: str, required: bool = True, **schema: Any) -> dict[str, Any]:
    schema = {"type": "string", **schema}
    return {"description": description, "required": required, "schema": schema}


HEADERS = {
    "Content-Disposition": _header("A name for the file."),
    "Idempotent-Replayed": _header(
        "`true` if this is the first reply again, to a repeated `Idempotency-Key`.",
        required=False,
        const="true",
    ),
    "Location": _header("The path of what was made.", format="uri-reference"),
    "Retry-After": _header("Seconds to wait before trying again.", type="integer", minimum=1),
    "WWW-Authenticate": _header(
        'A `Bearer` challenge, as in RFC 6750. It has `error="invalid_token"` if a token or stream '
        "key was sent."
    ),
    "X-Request-ID": _header(
        "Names the request in the server's log. Send one, of up to 64 letters, digits and `_.=-`, "
        "to choose it. A request that is not valid HTTP may get none.",
        required=False,
    ),
}

_OF_REQUESTS = {header["name"]: header for header in (_IDEMPOTENCY_KEY, _LAST_EVENT_ID)}
_BY_STATUS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}


def of_request(names: Sequence[str], needs_body: bool) -> list[dict[str, Any]]:
    listed = [_OF_REQUESTS[name] for name in names if name in _OF_REQUESTS]
    # For a required body with several media types, openapi-python-client 0.29 writes code that
    # lacks an import, unless the operation has an optional parameter. Every route takes this one.
    return [*listed, _REQUEST_ID] if needs_body else listed


def of_success(names: Sequence[str]) -> dict[str, Any]:
    return _references(*(name for name in names if name not in _OF_REQUESTS))


def of_error(status: int) -> dict[str, Any]:
    return _references(*_BY_STATUS.get(status, ()))


def _references(*names: str) -> dict[str, Any]:
    return {name: reference("headers", name) for name in (*names, "X-Request-ID")}
