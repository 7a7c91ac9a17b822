"""What the contract says of each operation, beyond its schemas."""

import re
from collections.abc import Sequence
from typing import Any

from api.contract import headers, links
from api.contract.references import camel_case, reference
from api.http.problems import KINDS, MEDIA_TYPE
from api.schemas.outputs import Reply
from holdem.hand.positions import MAX_SEATS
from holdem.table.settings import MAX_EXACT

_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "required": [{"token": []}],
    "optional": [{"token": []}, {}],
    "or key": [{"token": []}, {"streamKey": []}, {}],
}

# An example here is what Swagger UI fills in, so a value that can't be guessed has none.
_PATH_PARAMETERS: dict[str, dict[str, Any]] = {
    "table_id": {"description": "The table's `id`.", "schema": {"type": "string"}},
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


def path_parameters(path: str) -> list[dict[str, Any]]:
    names = re.findall(r"<(\w+)>", path)
    return [{"name": name, "in": "path", **_PATH_PARAMETERS[name]} for name in names]


def describe(
    name: str, route: str, token: str, has_input: bool, refusals: Sequence[str]
) -> dict[str, Any]:
    by_status: dict[int, list[str]] = {}
    for code in [*_usual_refusals(route, token, has_input), *refusals]:
        by_status.setdefault(KINDS[code].status, []).append(code)
    return {
        "operationId": camel_case(name),
        "security": _SECURITY.get(token, []),
        "responses": {status: _errors(status, codes) for status, codes in by_status.items()},
    }


def success(name: str, route: str, reply: type[Reply] | None, drawn: bool) -> dict[str, Any]:
    """All of an operation's successful response but its JSON."""
    operation_id = camel_case(name)
    response = {
        "description": reply.__doc__ if reply else "Done.",
        "headers": headers.of_success(operation_id, route),
    }
    if drawn:
        response["content"] = _AS_TEXT
    if onward := links.leaving(operation_id):
        response["links"] = onward
    return response


def _usual_refusals(route: str, token: str, has_input: bool) -> list[str]:
    reads = route.startswith("GET")
    applies = {
        ("malformed_request", "internal_error"): True,
        ("malformed_body", "body_too_large", "unsupported_media_type"): has_input and not reads,
        ("unauthenticated",): token in _SECURITY,
        ("not_found",): "<" in route,
        ("invalid_request",): has_input,
        ("forbidden", "table_closed"): "<table_id>" in route and not reads,
        ("idempotency_key_reused",): headers.is_idempotent(route),
        ("rate_limited", "unavailable"): token != "unmetered",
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
