"""Every error, as an RFC 9457 problem."""

import logging
from typing import Any, NamedTuple

from flask import Flask, Response, g, request
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from api.errors import InvalidRequest, TryLater, Unavailable
from api.http import replies
from api.schemas.hands import LEGAL_ACTION
from api.store.database import OUTAGES, cause
from holdem.errors import InvalidInput, Refusal
from holdem.hand.actions import IllegalAction

MEDIA_TYPE = "application/problem+json"

log = logging.getLogger("holdem")


class Kind(NamedTuple):
    status: int
    title: str
    explanation: str


# fmt: off
KINDS = {
    "malformed_request": Kind(400, "Malformed request",
        "The request is not valid HTTP, or its URL or headers are too long."),
    "malformed_body": Kind(400, "Malformed body",
        "The body can't be read as a JSON object or as form fields. `detail` names the cause."),
    "unauthenticated": Kind(401, "Unauthenticated",
        "The token or stream key is missing, unknown or replaced. POST /v1/players gives a token."),
    "forbidden": Kind(403, "Forbidden",
        "You can see this table, but only its host, or the player in that seat, may do this."),
    "not_found": Kind(404, "Not found",
        "There is no such route, table, seat or hand, or the table is private."),
    "method_not_allowed": Kind(405, "Method not allowed",
        "The route has no such method. The `Allow` header lists those that it has."),
    "not_your_turn": Kind(409, "Not your turn",
        "The hand waits for another seat. Act when `legal_actions` is not empty."),
    "stale_turn": Kind(409, "Stale turn",
        "The game has moved past the `turn` or `number` that you sent. Read the table again."),
    "illegal_action": Kind(409, "Illegal action",
        "That action is not open to you now. `legal_actions` lists those that are."),
    "amount_out_of_range": Kind(409, "Amount out of range",
        "The bet or raise is not between the `min` and `max` in `legal_actions`."),
    "hand_in_progress": Kind(409, "Hand in progress",
        "This can only be done between hands. Finish the hand first."),
    "hand_complete": Kind(409, "Hand complete",
        "That hand is over. Deal the next one, or act in the current one."),
    "not_enough_players": Kind(409, "Not enough players",
        "A deal needs two players who have chips and are not sitting out, one of them a person."),
    "table_full": Kind(409, "Table full",
        "No seat is free. At a private table a computer player gives way, but only between hands."),
    "seat_taken": Kind(409, "Seat taken",
        "Someone has that seat. Leave `seat` out to get the lowest free one."),
    "already_seated": Kind(409, "Already seated",
        "You have a seat at this table, and a player has only one."),
    "rebuy_not_allowed": Kind(409, "Rebuy not allowed",
        "The table has no `rebuys`, or your stack is not under the starting stack."),
    "too_many_tables": Kind(409, "Too many tables",
        "You sit at as many open tables as one player may. Leave or close one."),
    "table_closed": Kind(409, "Table closed",
        "A closed table can be read but not played. Its `closed_reason` says why it closed."),
    "body_too_large": Kind(413, "Body too large",
        "The body is larger than any real request needs."),
    "unsupported_media_type": Kind(415, "Unsupported media type",
        "Send JSON or form fields, uncompressed."),
    "invalid_request": Kind(422, "Invalid request",
        "A field, parameter or header has a value that it can't have. `errors` names each one."),
    "idempotency_key_reused": Kind(422, "Idempotency key reused",
        "You used this Idempotency-Key for a different request. Make a new key for each request."),
    "rate_limited": Kind(429, "Rate limited",
        "Too many requests, or too many open streams. Wait for `Retry-After` seconds."),
    "internal_error": Kind(500, "Internal error",
        "A fault in the service. The outcome is unknown: retry with the same Idempotency-Key."),
    "unavailable": Kind(503, "Unavailable",
        "The database is away. Wait for `Retry-After` seconds, and retry with the same "
        "Idempotency-Key."),
}
# fmt: on


def describe(code: str, detail: str, root: str = "") -> dict[str, Any]:
    status, title, _ = KINDS[code]
    kind = f"{root}/problems/{code}"
    return {"type": kind, "title": title, "status": status, "detail": detail, "code": code}


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refusal)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _fault)
    for outage in OUTAGES:
        app.register_error_handler(outage, _outage)


def _problem(code: str, detail: str, **more: Any) -> Response:
    g.problem = code
    if replies.wants_text():
        response = replies.text(f"{code}: {detail}\n")
    else:
        response = replies.json(describe(code, detail, request.script_root) | more, MEDIA_TYPE)
    response.status_code = KINDS[code].status
    if code == "unauthenticated":
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _refusal(error: Refusal) -> Response:
    if isinstance(error, InvalidInput):
        error = InvalidRequest({error.field: [str(error)]})
    more: dict[str, Any] = {}
    if isinstance(error, InvalidRequest):
        more["errors"] = error.errors
    if isinstance(error, IllegalAction):
        more["legal_actions"] = [LEGAL_ACTION.dump(action) for action in error.legal_actions]
    response = _problem(error.code, str(error), **more)
    if isinstance(error, TryLater):
        response.headers["Retry-After"] = str(error.retry_after)
    return response


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = _problem("method_not_allowed", f"This route takes {allowed}.")
        response.headers["Allow"] = allowed
        return response
    if isinstance(error, NotFound):
        return _problem("not_found", "There is no such route. See /docs for those there are.")
    return _problem("malformed_request", f"The request can't be served: {error.name.lower()}.")


def _outage(error: SQLAlchemyError) -> Response:
    log.warning("Request %s found the database away: %s", g.request_id, cause(error))
    return _refusal(
        Unavailable("The database is away. Retry shortly, with the same Idempotency-Key.")
    )


def _fault(error: Exception) -> Response:
    log.error("Request %s failed", g.request_id, exc_info=error)
    return _problem(
        "internal_error",
        f"The service failed on request {g.request_id}. Retry with the same Idempotency-Key.",
    )
