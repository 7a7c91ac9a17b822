"""Answers whatever a request raises with an RFC 9457 problem."""

import logging
from typing import Any

from flask import Flask, Response, g, request
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound
from werkzeug.routing import WebsocketMismatch

from api.error_codes import KINDS, MEDIA_TYPE, describe
from api.errors import InvalidRequest, TryLater, Unauthenticated, Unavailable
from api.http import auth, replies
from api.http.context import limits
from api.schemas.hands import LEGAL_ACTION
from api.store.database import OUTAGES, cause
from holdem.errors import InvalidInput, Refusal
from holdem.hand.actions import IllegalAction

log = logging.getLogger("holdem")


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
    if isinstance(error, Unauthenticated):
        response.headers["WWW-Authenticate"] = auth.challenge(error)
    if isinstance(error, TryLater):
        limits().space_out_refusal()
        response.headers["Retry-After"] = str(error.retry_after)
    return response


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, InternalServerError):  # a hook failed, perhaps after a commit
        return _fault(error.original_exception or error)
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = _problem("method_not_allowed", f"This route takes {allowed}.")
        response.headers["Allow"] = allowed
        return response
    if isinstance(error, NotFound):
        gap = " Its path has an empty part: is a variable unset?" if "//" in request.path else ""
        return _problem("not_found", f"There is no such route.{gap} See /docs for those there are.")
    if isinstance(error, WebsocketMismatch):
        return _problem("malformed_request", "There are no WebSockets here. Use an EventSource.")
    return _problem("malformed_request", f"The request can't be served: {error.name.lower()}.")


def _outage(error: SQLAlchemyError) -> Response:
    log.warning("Request %s found the database away: %s", g.request_id, cause(error))
    return _refusal(
        Unavailable("The database is away. Retry shortly, with the same Idempotency-Key.")
    )


def _fault(error: BaseException) -> Response:
    log.error("Request %s failed", g.request_id, exc_info=error)
    return _problem(
        "internal_error",
        f"The service failed on request {g.request_id}. Retry with the same Idempotency-Key.",
    )
