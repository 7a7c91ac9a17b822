"""Replies as JSON or, for a terminal, as text."""

from typing import NamedTuple

import msgspec
from flask import Response, request


class Answer(NamedTuple):
    """What a view returns where its reply has headers as well as a value."""

    value: object
    repeated: bool = False  # it is the first reply again
    location: str | None = None  # the path of what was made


def json(data: object, media_type: str = "application/json") -> Response:
    return Response(msgspec.json.encode(data) + b"\n", content_type=media_type)


def text(body: str) -> Response:
    return Response(body, content_type="text/plain; charset=utf-8")


def wants_text() -> bool:
    """Only for a client that takes no JSON: axios, for one, lists text/plain beside it."""
    if "text/" not in request.environ.get("HTTP_ACCEPT", "").lower():
        return False
    accepted = {kind.partition(";")[0].lower() for kind, q in request.accept_mimetypes if q}
    takes_json = any(kind.endswith(("json", "*/*", "application/*")) for kind in accepted)
    return not takes_json and not accepted.isdisjoint(("text/plain", "text/*"))
