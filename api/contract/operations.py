"""What a route declares, and what the contract says of it."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from flask_smorest import Blueprint
from flask_smorest.utils import deepupdate
from marshmallow import Schema

from api.contract import headers
from api.contract.references import camel_case, reference
from api.error_codes import KINDS, MEDIA_TYPE
from api.schemas.parts.outputs import Reply
from api.schemas.parts.requests import Request
from holdem.hand.positions import MAX_SEATS
from holdem.table.settings import MAX_EXACT

# "or key" is optional, and also takes a stream key. "unmetered" routes have no rate limit either.
Token: TypeAlias = Literal["required", "optional", "or key", "none", "unmetered"]
Drawing: TypeAlias = Callable[[dict[str, Any]], str]

_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "required": [{"token": []}],
    "optional": [{"token": []}, {}],
    "or key": [{"token": []}, {"streamKey": []}, {}],
}

# An example here is what Swagger UI fills in, so a value that can't be guessed has none.
_PATH_PARAMETERS: dict[str, dict[str, Any]] = {
    "table_id": {"description": "The table's `id`.", "schema": {"type": "string"}},
    "tournament_id": {"description": "The tournament's `id`.", "schema": {"type": "string"}},
    "player_id": {"description": "The player's `id`.", "schema": {"type": "string"}},
    "token_id": {"description": "The token's `id`.", "schema": {"type": "string"}},
    "seat": {
        "description": "The seat's number. Yours is the table's `you.seat`.",
        "schema": {"type": "integer", "minimum": 0, "maximum": MAX_SEATS - 1},
        "example": 0,
    },
    "hand": {
        "description": "The hand's number, or `current` for the latest, complete or not.",
        "schema": {
            "oneOf": [
                {"type": "string", "const": "current"},
                {"type": "integer", "format": "int64", "minimum": 1, "maximum": MAX_EXACT},
            ]
        },
        "example": "current",
    },
    "code": {
        "description": "The error's `code`.",
        "schema": {"type": "string"},
        "example": "not_your_turn",
    },
}

_AS_TEXT = {"text/plain": {"schema": {"type": "string"}}}
HANDS_AS_TEXT = {
    "responses": {200: {"description": "The hands, oldest first.", "content": _AS_TEXT}}
}


@dataclass(frozen=True, kw_only=True)
class Operation:
    name: str
    token: Token
    body: Request | None
    query: Schema | None
    idempotent: bool  # it honours an Idempotency-Key
    long_read: bool  # a caller has one of these served at a time
    status: int
    reply: Reply | None
    drawing: Drawing | None  # draws the reply for a terminal
    refusals: Sequence[str]  # error codes, beside those that the options above bring
    headers: Sequence[str]  # of the request or the reply, by their names in `contract.headers`
    links: Sequence[str]  # where to go next, by their names in `contract.links`
    doc: dict[str, Any]  # anything else, as OpenAPI

    @property
    def reads_token(self) -> bool:
        return self.token in _SECURITY

    @property
    def needs_body(self) -> bool:
        return self.body is not None and any(each.required for each in self.body.fields.values())


def path_parameters(path: str) -> list[dict[str, Any]]:
    names = re.findall(r"<(\w+)>", path)
    return [{"name": name, "in": "path", **_PATH_PARAMETERS[name]} for name in names]


def describe(blueprint: Blueprint, operation: Operation, view: Any) -> Any:
    """The view, with what smorest needs to document it. It is not for serving requests."""
    view = blueprint.response(operation.status, operation.reply)(view)
    if operation.body:
        view = blueprint.arguments(operation.body, required=operation.needs_body)(view)
    if operation.query:
        view = blueprint.arguments(operation.query, location="query")(view)
    by_status: dict[int, list[str]] = {}
    for code in [*_usual_refusals(operation), *operation.refusals]:
        by_status.setdefault(KINDS[code].status, []).append(code)
    errors = {status: _errors(status, codes) for status, codes in by_status.items()}
    described = {
        "operationId": camel_case(operation.name),
        "security": _SECURITY.get(operation.token, []),
        "responses": {**errors, operation.status: _success(operation)},
        # As `parameters` these would replace the query's, so the document joins the two later.
        "headers": headers.of_request(_header_names(operation), operation.needs_body),
    }
    if "\n" not in view.__doc__.strip():  # the docstring is only a summary
        described["description"] = _what_it_returns(operation)
    return blueprint.doc(**deepupdate(described, operation.doc))(view)


def _what_it_returns(operation: Operation) -> str:
    if operation.reply is None:
        return "Returns no content." if operation.status == 204 else "Returns text."
    reply = inspect.cleandoc(type(operation.reply).__doc__ or "")
    return f"Returns {reply[:1].lower()}{reply[1:]}"


def _header_names(operation: Operation) -> list[str]:
    for_retries = ["Idempotency-Key", "Idempotent-Replayed"] if operation.idempotent else []
    return [*operation.headers, *for_retries]


def _success(operation: Operation) -> dict[str, Any]:
    """All of the successful response but its JSON."""
    response = {
        "description": operation.reply.__doc__ if operation.reply else "Done.",
        "headers": headers.of_success(_header_names(operation)),
    }
    if operation.drawing:
        response["content"] = _AS_TEXT
    if operation.links:
        response["links"] = {name: reference("links", name) for name in operation.links}
    return response


def _usual_refusals(operation: Operation) -> list[str]:
    applies = {
        ("malformed_request", "internal_error"): True,
        ("malformed_body", "body_too_large", "unsupported_media_type"): operation.body,
        ("unauthenticated",): operation.reads_token,
        # Even a route that takes nothing refuses a parameter that looks meant.
        ("invalid_request",): operation.token != "unmetered" or operation.body or operation.query,
        ("idempotency_key_reused",): operation.idempotent,
        ("rate_limited", "unavailable"): operation.token != "unmetered",
    }
    return [code for codes, applied in applies.items() if applied for code in codes]


def _errors(status: int, codes: list[str]) -> dict[str, Any]:
    examples = {code: reference("examples", code) for code in codes}
    return {
        "description": "\n".join(f"- `{code}`: {KINDS[code].explanation}" for code in codes),
        "headers": headers.of_error(status),
        "content": {
            MEDIA_TYPE: {"schema": reference("schemas", "Problem"), "examples": examples},
            **_AS_TEXT,
        },
        "x-codes": codes,
    }
