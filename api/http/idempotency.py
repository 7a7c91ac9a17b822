"""Reads a request's Idempotency-Key, and sums the request up so that a repeat can be told."""

import hashlib
import re

import msgspec
from flask import request
from werkzeug.datastructures import MultiDict

from api.errors import InvalidRequest
from api.http.bodies import Body
from api.store.receipts import Claim


def claim(player_id: str, body: Body) -> Claim | None:
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is None:
        return None
    if not re.fullmatch("[ -~]{1,255}", key):
        raise InvalidRequest({"Idempotency-Key": ["Give 1 to 255 printable ASCII characters."]})
    # Stored, so made only of what the client sent: a retry may come after an upgrade.
    fields = dict(body.lists()) if isinstance(body, MultiDict) else body
    meaning = msgspec.json.encode([request.path.rstrip("/"), fields], order="sorted")
    return Claim(player_id, key, hashlib.sha256(meaning).digest())
