"""flask-smorest's Blueprint, and the decorators that routes use beside its own.

From the top, a route has: its method and path, who may call it, `@blp.arguments`, `@idempotent` or
`@long_read`, `@downloadable`, `@drawn`, `@blp.response`, `@refuses`, `@conditional` and
`@paginated`.
"""

import hashlib
import re
import sys
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from importlib.metadata import version
from itertools import islice
from typing import Any, TypeAlias

import flask_smorest
import msgspec
from flask import Response, abort, after_this_request, g, request
from flask_smorest.utils import get_appcontext
from werkzeug.datastructures import MultiDict

from api.errors import BadRequest, InvalidRequest
from api.http import club_access, table_access, tournament_access
from api.http.caller import (
    Caller,
    admit,
    by_own_stream_key,
    by_stream_key,
    by_token,
    by_token_if_sent,
    limits,
)
from api.http.hooks import as_text, wants_text
from api.http.parser import Parser
from api.pacing import paced
from api.schemas.pages import Page
from api.store.accounts.players import Account
from api.store.receipts import Claim
from api.text.spreadsheet import as_csv
from holdem.errors import InvalidInput, NotFound

View: TypeAlias = Callable[..., Any]
Decorator: TypeAlias = Callable[[View], View]
Rows: TypeAlias = Iterable[tuple[int, object]]  # see `paginated`

TABLE = "/v1/tables/<table_id>"
SEAT = f"{TABLE}/seats/<seat>"
HAND = f"{TABLE}/hands/<hand>"
TOURNAMENT = "/v1/tournaments/<tournament_id>"
CLUB = "/v1/clubs/<club_id>"

# For the `headers` of `@blp.response`. They are described in openapi/components.yaml.
LOCATION = {"Location": "Location"}
FILE_NAME = {"Content-Disposition": "Content-Disposition"}
CSV = "text/csv"
TEXT = {"type": "string"}

_FOR_NONE = {"hand": "current", "seat": "me"}
_RELEASE = version("holdem-api")
_LAST_TAGS = OrderedDict[str, str]()  # see `check_version`
_MAX_TAGS = 4096
_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])+)"')


class Blueprint(flask_smorest.Blueprint):  # type: ignore[misc]
    ARGUMENTS_PARSER = Parser()

    def add_url_rule(self, rule: str, endpoint: str | None, view: View, **options: Any) -> None:
        """A view's name is its operationId."""
        name = re.sub("_(.)", lambda match: match[1].upper(), view.__name__)
        super().add_url_rule(rule, endpoint, _doc(operationId=name)(view), **options)


_doc: Callable[..., Decorator] = Blueprint.doc


def refuses(*codes: str) -> Decorator:
    """Lists error codes in the contract, beyond those that the other decorators bring."""
    return _doc(refusals=dict.fromkeys(codes))


def _admitting(identify: Callable[[], Account | None], *security: dict[str, Any]) -> Decorator:
    """The view takes the `Caller` first, once their request has been counted against a limit."""

    def decorate(view: View) -> View:
        @refuses("rate_limited", "unavailable", *(["unauthenticated"] if security else []))
        @_doc(security=list(security))
        @wraps(view)
        def admitted(**parts: str) -> Any:
            caller, path = admit(identify), _read_path(parts)
            try:
                return view(caller, **path)
            except (BadRequest, InvalidInput):
                _require_found(caller, path)  # a 404 wins, and only bad input pays for looking
                raise

        return admitted

    return decorate


token_required = _admitting(by_token, {"token": []})
token_optional = _admitting(by_token_if_sent, {"token": []}, {})
token_or_stream_key = _admitting(by_stream_key, {"token": []}, {"streamKey": []}, {})
token_or_own_stream_key = _admitting(by_own_stream_key, {"token": []}, {"streamKey": []})
no_token = _admitting(lambda: None)


def idempotent(view: View) -> View:
    """Sets `caller.claim` from the Idempotency-Key. Whatever uses it sets `caller.repeated`."""

    @refuses("invalid_request", "idempotency_key_reused")
    @_doc(idempotent=True)
    @wraps(view)
    def once(caller: Caller, *arguments: Any, **path: Any) -> Response:
        if key := request.environ.get("HTTP_IDEMPOTENCY_KEY"):
            query = arguments[0] if arguments and "body" not in g else {}
            caller.claim = Claim(caller.me.id, _idempotency_key(key), _fingerprint(query))
        response: Response = view(caller, *arguments, **path)
        if caller.repeated:
            response.headers["Idempotent-Replayed"] = "true"
        return response

    return once


def long_read(view: View) -> View:
    """Serves one such request of a caller's at a time, so that a flood slows nobody else."""

    @wraps(view)
    def in_turn(caller: Caller, *arguments: Any, **path: Any) -> Any:
        with limits().long_reads.turn(caller.identity):
            return view(caller, *arguments, **path)

    return in_turn


def drawn(draw: Callable[[dict[str, Any]], str]) -> Decorator:
    """For `Accept: text/plain`, draws what `@blp.response` has dumped."""

    def decorate(view: View) -> View:
        @_doc(drawn=True)
        @wraps(view)
        def drawing(*arguments: Any, **path: Any) -> Response:
            response: Response = view(*arguments, **path)
            if wants_text():
                as_text(response, draw(get_appcontext()["result_dump"]))
            return response

        return drawing

    return decorate


def downloadable(name: str, *columns: str) -> Decorator:
    """For `Accept: text/csv`, gives these fields of a `@paginated` list's items, as one file."""

    def decorate(view: View) -> View:
        @_doc(csv=columns)
        @wraps(view)
        def downloading(caller: Caller, query: dict[str, Any], **path: Any) -> Any:
            if (
                request.accept_mimetypes.best_match(["application/json", CSV]) != CSV
                or wants_text()
            ):
                return view(caller, query, **path)
            view(caller, query | {"limit": sys.maxsize - 1}, **path)
            rows = (
                [item[each] for each in columns]
                for item in get_appcontext()["result_dump"]["items"]
            )
            file = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
            return Response(as_csv([columns, *rows]), mimetype=CSV, headers=file)

        return downloading

    return decorate


def conditional(view: View) -> View:
    """Gives the reply an ETag, and ends with a 304 if If-None-Match has that tag.

    The tag hashes only what the caller may see. A revision would also tell of a secret intent.
    """

    @_doc(conditional=True)
    @wraps(view)
    def unless_unchanged(caller: Caller, *arguments: Any, **path: Any) -> Any:
        shown = view(caller, *arguments, **path)
        etag = _hash(caller, shown)
        if "version" in g:
            _LAST_TAGS[g.version] = etag
            if len(_LAST_TAGS) > _MAX_TAGS:
                _LAST_TAGS.popitem(last=False)
        _tag_reply(caller, etag)
        return shown

    return unless_unchanged


def check_version(caller: Caller, version: object) -> None:
    """Lets a `@conditional` view end early, if nothing has been stored since it made its tag."""
    g.version = _hash(caller, version)
    etag = _LAST_TAGS.get(g.version)
    if etag and request.if_none_match.contains_weak(etag):
        _tag_reply(caller, etag)


def _hash(caller: Caller, source: object) -> str:
    whose = caller.account and caller.account.token_hash
    made_from = msgspec.json.encode([_RELEASE, request.full_path, whose, wants_text(), source])
    return hashlib.sha256(made_from).hexdigest()[:32]


def _tag_reply(caller: Caller, etag: str) -> None:
    @after_this_request
    def tag(response: Response) -> Response:
        if response.status_code in (200, 304):
            response.set_etag(etag)
            if not caller.account:  # a spectator sees no hidden card, so a browser may keep it
                response.headers["Cache-Control"] = "private, no-cache"
                response.vary.add("Accept")
        return response

    if request.if_none_match.contains_weak(etag):  # a proxy that compresses makes a tag weak
        abort(Response(status=304))


def paginated(view: Callable[..., Rows]) -> View:
    """Cuts a page from the rows after `query["cursor"]`. A row is an item's cursor and the item.

    A view gives at least `limit` + 1 rows if it has them. An item that is None is left out.
    """

    @wraps(view)
    def page(caller: Caller, query: dict[str, Any], **path: Any) -> Page:
        limit = query["limit"]
        rows = list(islice(paced(view(caller, query, **path)), limit + 1))
        items = [item for _, item in rows[:limit] if item is not None]
        return Page(_Paced(items), str(rows[limit - 1][0]) if len(rows) > limit else None)

    return page


class _Paced(list[object]):
    """Dumping a long page lets other requests in."""

    def __iter__(self) -> Iterator[object]:
        return paced(super().__iter__())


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
