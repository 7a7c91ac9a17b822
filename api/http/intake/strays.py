"""Refuses input that a route would otherwise ignore, if it looks meant.

It looks meant if this route takes it elsewhere or under a like name, or if another route takes it,
or APIs commonly do. The rest is ignored, since URLs pick up cache busters and tracking tags.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from flask import g, request
from marshmallow import Schema

from api.contract import Operation
from api.errors import InvalidRequest
from api.http import auth
from api.http.intake import bodies
from api.schemas.pages import means_after
from api.schemas.parts.requests import MAX_ERRORS, Request
from api.schemas.parts.spelling import names_of, plain, quote, resembling
from holdem import Refusal

_COMMON = (
    *("page", "per_page", "page_size", "page_token", "offset", "skip", "next"),
    *("before", "since", "last_event_id", "sort", "order", "order_by", "filter", "search"),
    *("status", "hand", "table_id", "player_id", "idempotency_key", "dry_run"),
)
# These ask for what happens anyway.
_IDLE = {("format", "json"), ("page", "0"), ("page", "1"), ("offset", "0"), ("skip", "0")}


def refuse(operation: Operation) -> None:
    if operation.token == "unmetered":  # probes and scrapers add what they please
        return
    errors: dict[str, list[str]] = {}
    for name, cure in _in_url(operation) if request.args else ():
        errors[quote(name).strip('"')] = [cure]
        if len(errors) == MAX_ERRORS:
            break
    if not errors and not operation.body:
        errors = {quote(name).strip('"'): [cure] for name, cure in _in_body(operation)}
    if errors:
        raise InvalidRequest(errors)


def _in_url(operation: Operation) -> Iterator[tuple[str, str]]:
    taken, in_body = _names(operation.query), _names(operation.body)
    for name, values in request.args.lists():
        word = plain(name.removesuffix("[]"))
        if word == "key" and operation.token == "or key":
            if name != "key":
                yield name, "There is no such parameter. Did you mean `key`?"
            elif len(set(values)) > 1:
                yield name, "This is given more than once. Send it once."
        elif word in taken or ("after" in taken and means_after(name)):
            continue
        elif word in in_body:
            yield name, "Send this in the body, and not in the URL."
        elif cure := _for_a_token(operation, values) or _for_a_name(operation, name, values):
            yield name, cure


def _in_body(operation: Operation) -> list[tuple[str, str]]:
    """For a route that takes none. Some clients send one whatever the method."""
    if not (request.content_length or "HTTP_TRANSFER_ENCODING" in request.environ):
        return []
    try:
        body = bodies.read(request)
    except Refusal:
        return []
    taken, found = _names(operation.query), []
    for name, value in body.items():
        if value in (None, "") or name in request.args:
            continue
        if plain(name) in taken:
            found.append((name, "Send this in the URL, and not in the body."))
        elif plain(name) in _vocabulary() and not _is_idle(operation, name, str(value)):
            found.append((name, "This request takes no body."))
    return found[:MAX_ERRORS]


def _for_a_token(operation: Operation, values: list[str]) -> str | None:
    """Its owner would be taken for a spectator."""
    unknown = operation.reads_token and "player_id" not in g
    if unknown and any(map(auth.looks_like_token, values)):
        return "Send a token as the header `Authorization: Bearer TOKEN`, and not in the URL."
    return None


def _for_a_name(operation: Operation, name: str, values: list[str]) -> str | None:
    # An empty one is as good as left out, unless its value has strayed into its name.
    if "=" not in name and all(_is_idle(operation, name, value) for value in values):
        return None
    taken, in_body = _names(operation.query), _names(operation.body)
    pieces = [plain(piece) for piece in re.findall(r"[\w-]+", name)]  # amp;limit, page[size]
    known = next((piece for piece in pieces if piece in _vocabulary()), None)
    if meant := taken.get(known or "") or resembling(name, taken):
        return f"There is no such parameter. Did you mean `{meant}`?"
    if meant := in_body.get(known or "") or resembling(name, in_body):
        return f"There is no such parameter. Did you mean `{meant}`, in the body?"
    if known:
        return f"There is no such parameter. This URL takes {', '.join(taken.values()) or 'none'}."
    return None


def _is_idle(operation: Operation, name: str, value: str) -> bool:
    """Whether ignoring it misleads nobody. Clients add such things to every request."""
    word = plain(name)
    if not value or word == "invite" or (word, value.lower()) in _IDLE:
        return True
    if any(
        (plain(part), text) == (word, value) for part, text in (request.view_args or {}).items()
    ):
        return True  # the path says so too
    if operation.token == "or key":  # a stream, which waits and has no pages
        return word in ("limit", "wait")
    is_list = operation.reply is not None and "items" in operation.reply.fields
    return word == "limit" and is_list  # a list with no pages comes whole


def _names(schema: Schema | None) -> Mapping[str, str]:
    return names_of(type(schema)) if schema else {}


@cache
def _vocabulary() -> frozenset[str]:
    """What any route takes. They are all declared before the first request."""
    return frozenset({*map(plain, _COMMON), *_words_under(Request)})


def _words_under(schema: type[Request]) -> Iterator[str]:
    yield from names_of(schema)
    for kind in schema.__subclasses__():
        yield from _words_under(kind)
