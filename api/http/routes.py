"""flask-smorest's Blueprint, and the decorators that routes use beside its own.

From the top, a route has: its method and path, who may call it, `@blp.arguments`, `@idempotent` or
`@long_read`, `@downloadable`, `@drawn`, `@blp.response`, `@refuses`, `@conditional` and
`@paginated`. Those for lists are in `lists.py`, and `@conditional` is in `etags.py`.
"""

import hashlib
import re
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeAlias

import flask_smorest
import msgspec
from flask import Response, g, request
from flask_smorest.utils import get_appcontext
from werkzeug.datastructures import MultiDict

from api.errors import BadRequest, InvalidRequest
from api.http import club_access, table_access, tournament_access
from api.http.caller import (
    Caller,
    authenticate,
    by_own_stream_key,
    by_stream_key,
    by_token,
    by_token_if_sent,
)
from api.http.hooks import as_text, wants_text
from api.http.parser import Parser
from api.store.accounts.players import Account
from api.store.receipts import Claim
from holdem.errors import InvalidInput, NotFound

View: TypeAlias = Callable[..., Any]
Decorator: TypeAlias = Callable[[View], View]

TEXT = {"type": "string"}

_FOR_NONE = {"hand": "current", "seat": "me"}
_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])+)"')


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def add_url_rule(self, rule: str, endpoint: str | None, view: View, **options: Any) -> None:
        """A view's name is its operationId."""
        name = re.sub("_(.)", lambda match: match[1].upper(), view.__name__)
        super().add_url_rule(rule, endpoint, doc(operationId=name)(view), **options)


doc: Callable[..., Decorator] = Blueprint.doc  # notes for `api.contract.operations`


def refuses(*codes: str) -> Decorator:
    """Lists error codes in the contract, beyond those that its path and other decorators bring."""
    return doc(refusals=dict.fromkeys(codes))


def _authenticated_by(
    identify: Callable[[], Account | None], *security: dict[str, Any]
) -> Decorator:
    """The view takes the `Caller` first, once their request has been counted against a limit."""

    def decorate(view: View) -> View:
        @refuses("rate_limited", "unavailable", *(["unauthenticated"] if security else []))
        @doc(security=list(security))
        @wraps(view)
        def authenticated(**parts: str) -> Any:
            caller, path = authenticate(identify), _read_path(parts)
            try:
                return view(caller, **path)
            except (BadRequest, InvalidInput):
                _require_found(caller, path)  # a 404 wins, and only bad input pays for looking
                raise

        return authenticated

    return decorate


token_required = _authenticated_by(by_token, {"token": []})
token_optional = _authenticated_by(by_token_if_sent, {"token": []}, {})
token_or_stream_key = _authenticated_by(by_stream_key, {"token": []}, {"streamKey": []}, {})
token_or_own_stream_key = _authenticated_by(by_own_stream_key, {"token": []}, {"streamKey": []})
no_token = _authenticated_by(lambda: None)


def idempotent(view: View) -> View:
    """Sets `caller.claim` from the Idempotency-Key, for the view to pass on to its command."""

    @refuses("invalid_request", "idempotency_key_reused")
    @doc(idempotent=True)
    @wraps(view)
    def once(caller: Caller, *arguments: Any, **path: Any) -> Response:
        if key := request.environ.get("HTTP_IDEMPOTENCY_KEY"):
            query = arguments[0] if arguments and "body" not in g else {}
            caller.claim = Claim(caller.me.id, _idempotency_key(key), _fingerprint(query))
        response: Response = view(caller, *arguments, **path)
        if caller.claim and caller.claim.replayed:
            response.headers["Idempotent-Replayed"] = "true"
        return response

    return once


def drawn(draw: Callable[[dict[str, Any]], str]) -> Decorator:
    """For `Accept: text/plain`, draws what `@blp.response` has dumped, or else the reply."""

    def decorate(view: View) -> View:
        @doc(drawn=True)
        @wraps(view)
        def drawing(*arguments: Any, **path: Any) -> Response:
            response: Response = view(*arguments, **path)
            if wants_text():
                dumped = get_appcontext().get("result_dump") or response.get_json()
                as_text(response, draw(dumped))
            return response

        return drawing

    return decorate


def _read_path(parts: dict[str, str]) -> dict[str, Any]:
    """Seats and hands become numbers, and the hand `current` and the seat `me` None.

    The router could do it, but its 404 would then come before a 401.
    """
    path: dict[str, Any] = dict(parts)
    for name in parts.keys() & _FOR_NONE.keys():
        if parts[name] == _FOR_NONE[name]:
            path[name] = None
        elif re.fullmatch("[0-9]{1,16}", parts[name]):
            path[name] = int(parts[name])
        else:
            raise NotFound(f"There is no such {name}. Give its number, or `{_FOR_NONE[name]}`.")
    return path


def _require_found(caller: Caller, path: dict[str, Any]) -> None:
    sent = g.get("body", {}).get("invite") or request.args.get("invite")
    invite = sent if isinstance(sent, str) else None
    if "club_id" in path:
        club_access.read(caller, path["club_id"], invite)
    if "tournament_id" in path:
        tournament_access.read(caller, path["tournament_id"], invite)
    if "table_id" in path:
        table = table_access.read(caller, path["table_id"], invite).table
        if "hand" in path:
            table.find_hand(path["hand"])
        if path.get("seat") is not None:
            table.seating.at(path["seat"])


def _idempotency_key(header: str) -> str:
    quoted = _QUOTED.fullmatch(header)  # as the IETF's draft writes it
    key = re.sub(r"\\(.)", r"\1", quoted[1]) if quoted else header
    if not re.fullmatch("[ -~]{1,255}", key):
        raise InvalidRequest({"Idempotency-Key": ["Give 1 to 255 printable ASCII characters."]})
    return key


def _fingerprint(query: dict[str, Any]) -> bytes:
    """Tells a repeat from another request. It is stored, so its form must outlast an upgrade."""
    body = g.get("body", {})
    parts = [request.path.rstrip("/"), dict(body.lists()) if isinstance(body, MultiDict) else body]
    if request.method != "POST":
        parts += [request.method, query]
    return hashlib.sha256(msgspec.json.encode(parts, order="sorted")).digest()
