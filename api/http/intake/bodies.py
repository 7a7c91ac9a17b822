"""Reads a request's body from its bytes, whatever Content-Type its client chose by default.

Ignoring the declared type is safe because no cookie authenticates a request.
"""

import json
import re
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn, TypeAlias

from flask import Request
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import ClientDisconnected

from api.errors import BodyTooLarge, MalformedBody, UnsupportedMediaType
from api.http.intake import charsets, forms
from api.schemas.parts.requests import MAX_BYTES
from api.schemas.parts.spelling import quote

Body: TypeAlias = dict[str, Any] | MultiDict[str, str]

MAX_DEPTH = 8

_DEFAULT_TYPES = (
    "",
    "application/octet-stream",
    "application/x-www-form-urlencoded",
    "multipart/form-data",
    "text/plain",
)
_FORM = re.compile(r"[\w%\[\]. +&-]*=")
_TOO_DEEP = f"The body nests more than {MAX_DEPTH} levels deep, and no request needs to."

# How JSON goes wrong, and the cure. A NUL marks where the parser gave up.
_SLIPS = {
    "\0[\u201c\u201d\u2018\u2019]": 'Use straight quotes ("), not curly ones.',
    r"^\{\s*\0'": "JSON takes double quotes, not single ones.",
    r"^\0'|^\{\s*\0[\w\\]": "Your shell may have eaten the quotes. Put the JSON in a file and "
    "send -d @body.json, or send form fields: -d type=call.",
    r",\s*\0[]}]|\0,\s*[]}]": "Remove the comma after the last item.",
    r"\0(//|/\*|#)": "Remove the comment: JSON has none.",
    r"\0```": "Remove the ``` lines around the JSON.",
    r"^\0[\w-]+=": "To send form fields, leave out the JSON Content-Type.",
    "": 'Send an object such as {"type": "call"}, or form fields: type=call.',
}


def read(request: Request, most: int = MAX_BYTES) -> Body:
    """A JSON object with Decimals for numbers, or form fields. A missing body is `{}`."""
    raw = _bytes(request, most)
    if not raw:
        return {}
    media_type = request.mimetype
    says_json = media_type.endswith(("/json", "+json"))
    if not says_json and media_type not in _DEFAULT_TYPES:
        raise UnsupportedMediaType(f"Send JSON or form fields, not {quote(media_type)}.")
    if request.environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise UnsupportedMediaType("Send the body as it is, without a Content-Encoding.")
    charset = request.mimetype_params.get("charset", "")
    if media_type == "multipart/form-data":
        return forms.from_multipart(raw, request.mimetype_params.get("boundary", ""), charset)
    text = charsets.decode(raw, charset, "the body").strip()
    if not text:
        return {}
    return forms.from_text(text, charset) if not says_json and _FORM.match(text) else _json(text)


def _bytes(request: Request, most: int) -> bytes:
    request.max_content_length = most + 1  # a chunked body is cut off here, not refused
    try:
        if (request.content_length or 0) <= most and len(request.get_data()) <= most:
            return request.get_data()
    except (ClientDisconnected, OSError):
        raise MalformedBody("The body broke off before its end. Send it again.") from None
    raise BodyTooLarge(f"This body may have {most} bytes at most.")


def _json(text: str) -> dict[str, Any]:
    try:
        data = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise MalformedBody(_explain(text, error)) from None
    except RecursionError:
        raise MalformedBody(_TOO_DEEP) from None
    except InvalidOperation:
        raise MalformedBody("A number in the body is too large to read.") from None
    if _too_deep(data, MAX_DEPTH):
        raise MalformedBody(_TOO_DEEP)
    if not isinstance(data, dict):
        twice = " It looks encoded twice." if isinstance(data, str) and "{" in data else ""
        raise MalformedBody(f'The body must be a JSON object, such as {{"type": "call"}}.{twice}')
    return data


def _explain(text: str, error: json.JSONDecodeError) -> str:
    marked = f"{text[: error.pos]}\0{text[error.pos :]}"
    cure = next(cure for slip, cure in _SLIPS.items() if re.search(slip, marked))
    where = f"at line {error.lineno}, column {error.colno}"
    return f"The body is not JSON: {error.msg.removesuffix(' at')} {where}. {cure}"


def _too_deep(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_too_deep(each, levels - 1) for each in inner)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data = {}
    for key, value in pairs:
        if key in data:
            raise MalformedBody(f"The key {quote(key)} is repeated. Send it once.")
        data[key] = value
    return data


def _not_a_number(word: str) -> NoReturn:
    raise MalformedBody(f"{word} is not a JSON number. Send a whole number.")


# A Decimal keeps 60.0 apart from 60.000000000000001, and costs little at any size.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=Decimal, parse_float=Decimal, parse_constant=_not_a_number
)
