"""Answers whatever a request raises with an RFC 9457 problem."""

import logging
import re
from typing import Any

from flask import Flask, Response, current_app, g, jsonify, request
from sqlalchemy.exc import SQLAlchemyError
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound
from werkzeug.routing import WebsocketMismatch

from api.error_codes import ERROR_CODES, MEDIA_TYPE, describe
from api.errors import InvalidRequest, NoToken, TryLater, Unauthenticated, Unavailable
from api.http.caller import limits
from api.http.hooks import as_text, wants_text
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
    response = jsonify(describe(code, detail, request.script_root) | more)
    response.status_code, response.content_type = ERROR_CODES[code].status, MEDIA_TYPE
    if wants_text():
        as_text(response, f"{code}: {detail}\n")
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
        response.headers["WWW-Authenticate"] = _challenge(error)
    if isinstance(error, TryLater):
        limits().throttle_refusal()
        response.headers["Retry-After"] = str(error.retry_after)
    return response


def _challenge(refusal: Unauthenticated) -> str:
    """As RFC 6750 has it: only a token that was sent can be in error."""
    if isinstance(refusal, NoToken):
        return 'Bearer realm="holdem"'
    words = re.sub(r'[^ -~]|["\\]', "", str(refusal))  # the RFC allows no escapes
    return f'Bearer realm="holdem", error="invalid_token", error_description="{words}"'


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, InternalServerError):  # a hook failed, perhaps after a commit
        return _fault(error.original_exception or error)
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = _problem("method_not_allowed", f"This route takes {allowed}.")
        response.headers["Allow"] = allowed
        return response
    if isinstance(error, NotFound):
        where = f"The API is under {request.script_root}/v1, and /docs lists its routes."
        return _problem("not_found", f"There is no such route. {_hint(request.path)}{where}")
    if isinstance(error, WebsocketMismatch):
        return _problem("malformed_request", "There are no WebSockets here. Use an EventSource.")
    return _problem("malformed_request", f"The request can't be served: {error.name.lower()}.")


def _hint(path: str) -> str:
    if "//" in path:
        return "Its path has an empty part: is a variable unset? "
    if current_app.url_map.bind("").allowed_methods(f"/v1{path}"):
        return "Put /v1 in front of its path. "
    return ""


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
