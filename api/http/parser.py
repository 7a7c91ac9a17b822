"""Teaches webargs to read a body as JSON or as form fields, whichever it turns out to be.

The Content-Type does not decide, since `curl -d` calls JSON a form. That is safe because no cookie
authenticates a request.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from difflib import get_close_matches
from functools import cache
from io import BytesIO
from itertools import islice
from typing import Any, NoReturn
from urllib.parse import parse_qsl

from flask import Request as FlaskRequest
from flask import g, request
from marshmallow import Schema, ValidationError, missing
from webargs.flaskparser import FlaskParser
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from api.errors import BodyTooLarge, InvalidRequest, MalformedBody, UnsupportedMediaType
from api.schemas.inputs import MAX_BYTES, Boolean, Input, Request, flat, plain, quote
from holdem import Refusal

MAX_ERRORS = 10  # in one refusal
BLOCK = 65_536

_MULTIPART = "multipart/form-data"
# What clients call a body when nobody has said what it is.
_DEFAULT_TYPES = ("", "application/octet-stream", "application/x-www-form-urlencoded", "text/plain")
_FORM = re.compile(r"[\w%\[\]. +&-]*=")
_NOT_TEXT = "The body is not valid text. Send UTF-8."


class Parser(FlaskParser):
    def _get_schema(self, argmap: Any, req: FlaskRequest) -> Schema:
        return _instance(argmap)  # webargs would make one for each request

    def load_json(self, req: FlaskRequest, schema: Schema) -> Any:
        raw = _bytes(getattr(schema, "MAX_BYTES", MAX_BYTES))
        g.body = body = _read(raw)
        data = _from_text(schema, body, raw) if isinstance(body, MultiDict) else body
        in_url = req.args.to_dict()
        invite = in_url.get("invite")  # it may stay where every GET takes it
        if invite and "invite" in schema.fields:
            if data.get("invite") not in (None, invite):
                raise InvalidRequest({"invite": ["The URL and the body give different invites."]})
            data = {**data, "invite": in_url.pop("invite")}
        _refuse_misplaced(schema, in_url, "Send this in the body, and not in the URL.")
        return data

    def load_querystring(self, req: FlaskRequest, schema: Schema) -> Any:
        if req.content_length and req.method in ("GET", "DELETE"):
            body: Mapping[str, Any] = {}
            with suppress(Refusal):  # some clients send a body whatever the method
                body = _read(_bytes(MAX_BYTES))
            _refuse_misplaced(schema, body, "Send this in the URL, and not in the body.")
        query = _from_text(schema, req.args, req.query_string)
        return {name: value for name, value in query.items() if value is not None}

    def pre_load(
        self, location_data: Mapping[str, Any], *, schema: Schema, location: str, **kwargs: Any
    ) -> Mapping[str, Any]:
        if location != "json" or not isinstance(schema, Request):
            return location_data
        known = _names(schema).values()
        if unknown := [name for name in location_data if name not in known][:MAX_ERRORS]:
            raise InvalidRequest({quote(n).strip('"'): [_suggest(schema, n)] for n in unknown})
        meant = {
            name: schema.NULL_MEANS.get(name, missing) if value is None else value
            for name, value in location_data.items()
        }
        return {name: value for name, value in meant.items() if value is not missing}

    def handle_error(self, error: ValidationError, *args: Any, **kwargs: Any) -> NoReturn:
        (by_field,) = error.messages_dict.values()  # webargs files them under their location
        assert isinstance(by_field, dict)
        raise InvalidRequest({n: list(islice(flat(m), MAX_ERRORS)) for n, m in by_field.items()})


def _read(raw: bytes) -> dict[str, Any] | MultiDict[str, str]:
    """A JSON object with Decimals for numbers, or form fields. A missing body is `{}`."""
    if not raw:
        return {}
    media_type = request.mimetype
    says_json = media_type.endswith(("/json", "+json"))
    if not says_json and media_type not in (*_DEFAULT_TYPES, _MULTIPART):
        raise UnsupportedMediaType(f"Send JSON or form fields, not {quote(media_type)}.")
    if request.environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise UnsupportedMediaType("Send the body as it is, without a Content-Encoding.")
    if media_type == _MULTIPART:
        return _multipart(raw, request.mimetype_params)
    try:
        text = raw.decode(json.detect_encoding(raw)).strip()  # as json.loads does: BOMs, UTF-16
        if not _FORM.match(text):
            return _json(text or "{}")
        if says_json:
            raise MalformedBody("To send form fields, leave out the JSON Content-Type.")
        return MultiDict(parse_qsl(text, keep_blank_values=True, errors="strict"))
    except UnicodeDecodeError:
        raise MalformedBody(_NOT_TEXT) from None


def blocks(most: int, too_large: str) -> Iterator[bytes]:
    """The request's body, a block at a time."""
    request.max_content_length = most + 1  # a chunked body is cut off here, not refused
    if (request.content_length or 0) > most:
        raise BodyTooLarge(too_large)
    size = 0
    try:
        while block := request.stream.read(BLOCK):
            if (size := size + len(block)) > most:
                raise BodyTooLarge(too_large)
            yield block
    except (ClientDisconnected, OSError):
        raise MalformedBody("The body broke off before its end. Send it again.") from None


def _bytes(most: int) -> bytes:
    return b"".join(blocks(most, f"This body may have {most} bytes at most."))


def _json(text: str) -> dict[str, Any]:
    try:
        data = _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise MalformedBody(
            f"The body is not JSON: {error.msg.removesuffix(' at')} at line {error.lineno}, column "
            f"{error.colno}, before {quote(text[error.pos :])}. If your shell eats quotes, send "
            "form fields: -d type=call."
        ) from None
    except (RecursionError, InvalidOperation):
        raise MalformedBody("The body nests too deep, or has a number too large to read.") from None
    if not isinstance(data, dict):
        example = '{"type": "call"}'
        raise MalformedBody(f"The body must be a JSON object such as {example}, not {quote(data)}.")
    return data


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


def _multipart(raw: bytes, options: dict[str, str]) -> MultiDict[str, str]:
    """Not `request.form`, which takes a broken body for an empty one."""
    reader = FormDataParser(silent=False)
    try:
        _, form, files = reader.parse(BytesIO(raw), _MULTIPART, len(raw), options)
    except (ValueError, RequestEntityTooLarge) as error:
        raise MalformedBody(f"The multipart body is broken: {error}") from None
    for _, file in files.items(multi=True):
        file.close()
    if files:
        raise MalformedBody(f"Send {quote(next(iter(files)))} as text: a body can hold no files.")
    pairs = [(name or "", text.removeprefix("\ufeff")) for name, text in form.items(multi=True)]
    if any("\ufffd" in text for _, text in pairs):  # Werkzeug's stand-in for an unreadable byte
        raise MalformedBody(_NOT_TEXT)
    return MultiDict(pairs)


def _from_text(schema: Schema, form: MultiDict[str, str], sent: bytes) -> dict[str, Any]:
    """Convert a form or query to the values that JSON would give. Names ignore case and hyphens."""
    fields = {field.data_key or name: field for name, field in schema.load_fields.items()}
    texts: dict[str, list[str]] = {}
    for given, values in form.lists():
        name = _names(schema).get(plain(given), given)
        if not name and form is not request.args:
            raise MalformedBody("A form field has no name. Write each one as name=value.")
        # With no `=`, people mean true, and some clients mean null.
        if isinstance(fields.get(name), Boolean) and given.encode() in sent.split(b"&"):
            raise InvalidRequest({name: [f"Give it a value: {name}=true or {name}=false."]})
        texts.setdefault(name, []).extend(values)
    data = {}
    for name, values in texts.items():
        field = fields.get(name)
        try:
            data[name] = field.from_texts(values) if isinstance(field, Input) else values[0]
        except ValidationError as error:
            raise ValidationError({name: error.messages}) from None
    return data


def _refuse_misplaced(schema: Schema, elsewhere: Mapping[str, Any], cure: str) -> None:
    """Refuse our fields in the wrong place. Others are ignored: URLs pick up tracking tags."""
    names = [name for name, value in elsewhere.items() if value and plain(name) in _names(schema)]
    if names:
        raise InvalidRequest({quote(name).strip('"'): [cure] for name in names[:MAX_ERRORS]})


def _suggest(schema: Request, name: str) -> str:
    names, word = _names(schema), plain(name[:40])
    if name in schema.MISTAKES:
        return f"There is no such field. {schema.MISTAKES[name]}"
    swapped = [known for known in names if sorted(known) == sorted(word)]
    # One letter turns a short word into another, as `seed` into `speed`.
    likely = [known for known in names if len(known) > 5 or known[:3] == word[:3]]
    if close := swapped or get_close_matches(word, likely, 1, cutoff=0.8):
        return f"There is no such field. Did you mean `{names[close[0]]}`?"
    return f"There is no such field. This request takes {', '.join(names.values()) or 'none'}."


@cache
def _instance(schema: type[Schema]) -> Schema:
    return schema()


@cache
def _names(schema: Schema) -> dict[str, str]:
    """What clients call its fields, by their plain spelling."""
    names = (field.data_key or name for name, field in schema.load_fields.items())
    return {plain(name): name for name in names}
