"""Reads form fields: from a URL, from a body that is written like one, or from a multipart body.

Werkzeug's own readers drop or mend what they can't read, and we would rather name it.
"""

from collections.abc import Iterator
from urllib.parse import unquote_plus, unquote_to_bytes

from werkzeug.http import parse_options_header
from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder

from api.errors import MalformedBody, UnsupportedMediaType
from api.http.intake import charsets
from api.schemas.parts.requests import Form
from api.schemas.parts.spelling import quote

_NO_NAME = "A form field has no name. Write each one as name=value."


def from_url(query: bytes) -> Form:
    """Bytes that are not text are kept as surrogates, and refused only by a field that has them."""
    return _split(query.decode(errors="surrogateescape"), "utf-8", "surrogateescape")


def from_text(text: str, charset: str) -> Form:
    escaped = unquote_to_bytes(text.encode(errors="replace"))
    try:
        form = _split(text, charsets.choose(escaped, charset), "strict")
    except UnicodeDecodeError:
        raise MalformedBody("A form field is not valid text. Send UTF-8.") from None
    if "" in form:
        raise MalformedBody(_NO_NAME)
    return form


def _split(text: str, encoding: str, errors: str) -> Form:
    form = Form()
    for pair in filter(None, text.split("&")):
        name, equals, value = pair.partition("=")
        name = unquote_plus(name, encoding, errors)
        form.add(name, unquote_plus(value, encoding, errors))
        if not equals:
            form.bare.add(name)
    return form


def from_multipart(raw: bytes, boundary: str, charset: str) -> Form:
    if not boundary or not boundary.isascii():
        raise MalformedBody(
            "The Content-Type is multipart, but has no valid boundary. Let your client set it."
        )
    form = Form()
    for part, content in _parts(raw, boundary):
        if not part.name:
            raise MalformedBody(_NO_NAME)
        field = f"the field {quote(part.name)}"
        if isinstance(part, File):
            raise MalformedBody(f"Send {field} as plain text: a body can hold no files.")
        packing = part.headers.get("Content-Transfer-Encoding", "binary")
        if packing.lower() not in ("7bit", "8bit", "binary"):
            raise UnsupportedMediaType(f"Send {field} as it is, and not as {quote(packing)}.")
        _, declared = parse_options_header(part.headers.get("Content-Type"))
        form.add(part.name, charsets.decode(content, declared.get("charset", charset), field))
    return form


def _parts(raw: bytes, boundary: str) -> Iterator[tuple[Field | File, bytes]]:
    decoder = MultipartDecoder(boundary.encode())
    decoder.receive_data(raw)
    decoder.receive_data(None)
    try:
        while not isinstance(event := decoder.next_event(), Epilogue):
            if isinstance(event, Field | File):
                part = event
            elif isinstance(event, Data):
                if event.more_data:  # it has had every byte, so no more will come
                    raise ValueError("the part has no end")
                yield part, event.data
    except ValueError:
        raise MalformedBody(
            "The multipart body is broken. Each part needs a Content-Disposition header in UTF-8, "
            f"and the last must be followed by the boundary {quote(f'--{boundary}--')}."
        ) from None
