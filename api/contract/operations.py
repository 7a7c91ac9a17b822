"""What the contract says of each operation, beyond its schemas."""

import re
from collections.abc import Sequence
from typing import Any

from api.problems import KINDS, MEDIA_TYPE
from holdem.settings import MAX_SEATS

SUCCESS = {200: "Done.", 201: "Created.", 204: "Done."}

DRAWN = {"content": {"text/plain": {"schema": {"type": "string"}}}}

_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "required": [{"token": []}],
    "optional": [{"token": []}, {}],
    "or key": [{"token": []}, {"streamKey": []}, {}],
}

_PATH_PARAMETERS: dict[str, dict[str, Any]] = {
    "table_id": {"description": "The table's `id`.", "schema": {"type": "string"}},
    "seat": {
        "description": "The seat's number.",
        "schema": {"type": "integer", "minimum": 0, "maximum": MAX_SEATS - 1},
    },
    "hand": {
        "description": "The hand's number, or `current` for the latest, complete or not.",
        "schema": {
            "oneOf": [{"type": "string", "const": "current"}, {"type": "integer", "minimum": 1}]
        },
    },
    "code": {"description": "The error's `code`.", "schema": {"type": "string"}},
}

_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "Any text of your own, such as a UUID. For a day, a repeat of a request that "
    "succeeded gets the first reply and does nothing again.",
    "schema": {"type": "string", "pattern": "^[!-~]([ -~]{0,253}[!-~])?$"},
}


def path_parameters(path: str) -> list[dict[str, Any]]:
    names = re.findall(r"<(\w+)>", path)
    return [{"name": name, "in": "path", **_PATH_PARAMETERS[name]} for name in names]


def describe(
    name: str, route: str, token: str, has_input: bool, refusals: Sequence[str]
) -> dict[str, Any]:
    first, *rest = name.split("_")
    by_status: dict[int, list[str]] = {}
    for code in [*_usual_refusals(route, token, has_input), *refusals]:
        by_status.setdefault(KINDS[code].status, []).append(code)
    described: dict[str, Any] = {
        "operationId": first + "".join(word.title() for word in rest),
        "security": _SECURITY.get(token, []),
        "responses": {status: _errors(codes) for status, codes in sorted(by_status.items())},
    }
    if _is_idempotent(route):
        described["parameters"] = [_IDEMPOTENCY_KEY]
    return described


def _is_idempotent(route: str) -> bool:
    return route.startswith("POST /v1/tables")


def _usual_refusals(route: str, token: str, has_input: bool) -> list[str]:
    reads = route.startswith("GET")
    applies = {
        ("malformed_body", "body_too_large", "unsupported_media_type"): has_input and not reads,
        ("unauthenticated",): token in _SECURITY,
        ("not_found",): "<" in route,
        ("invalid_request",): has_input,
        ("forbidden", "table_closed"): "<table_id>" in route and not reads,
        ("idempotency_key_reused",): _is_idempotent(route),
        ("rate_limited", "unavailable"): token != "unmetered",
    }
    return [code for codes, applied in applies.items() if applied for code in codes]


def _errors(codes: list[str]) -> dict[str, Any]:
    return {
        "description": "\n\n".join(f"`{code}`: {KINDS[code].explanation}" for code in codes),
        "content": {MEDIA_TYPE: {"schema": "Problem"}},
    }
