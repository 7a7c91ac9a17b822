"""Reads a request's Idempotency-Key, and sums the request up so that a repeat can be told."""

import hashlib
import re
from typing import Any

import msgspec
from flask import request
from werkzeug.datastructures import MultiDict

from api.errors import InvalidRequest
from api.http.intake.bodies import Body
from api.store.receipts import Claim

_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])+)"')


def claim(player_id: str, body: Body, query: dict[str, Any]) -> Claim | None:
    key = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if key is None:
        return None
    if quoted := _QUOTED.fullmatch(key):  # as the IETF's draft writes it
        key = re.sub(r"\\(.)", r"\1", quoted[1])
    if not re.fullmatch("[ -~]{1,255}", key):
        raise InvalidRequest({"Idempotency-Key": ["Give 1 to 255 printable ASCII characters."]})
    # Stored, so its form is fixed: a retry may come after an upgrade.
    meaning = [
        request.path.rstrip("/"),
        dict(body.lists()) if isinstance(body, MultiDict) else body,
    ]
    if request.method != "POST":
        meaning += [request.method, query]
    fingerprint = hashlib.sha256(msgspec.json.encode(meaning, order="sorted")).digest()
    return Claim(player_id, key, fingerprint)
