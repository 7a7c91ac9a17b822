"""Takes a file from a request's body, a block at a time, into a temporary file."""

from collections.abc import Iterator
from functools import partial
from hashlib import sha256
from tempfile import TemporaryFile
from types import SimpleNamespace
from typing import IO, cast

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

from api.errors import InvalidRequest, MalformedBody, UnsupportedMediaType
from api.http.parser import BLOCK, blocks
from api.jobs.importing import Upload
from api.pacing import yielding
from holdem.formats.files import MAX_BYTES
from holdem.formats.transcript import printable

_HOW = "Send one file, or one zip of files: --data-binary @FILE, or -F file=@FILE."


def receive(hero: str | None) -> Upload:
    """The caller closes the file."""
    if request.environ.get("HTTP_CONTENT_ENCODING", "identity").lower() != "identity":
        raise UnsupportedMediaType("Send the file as it is or in a zip, with no Content-Encoding.")
    if request.mimetype == "multipart/form-data":
        return _from_form(hero)
    file = TemporaryFile()  # noqa: SIM115
    try:
        for block in _blocks():
            file.write(block)
        file.seek(0)
        top = file.read(BLOCK)
        is_one_line = len(top) > 200 and len(top.splitlines()) == 1 and not top.startswith(b"PK")
        if is_one_line and request.mimetype == "application/x-www-form-urlencoded":
            cause = "The file is all one line, as when `curl -d` has dropped its line ends."
            raise InvalidRequest({"file": [f"{cause} {_HOW}"]})
    except BaseException:
        file.close()
        raise
    return Upload(file, "upload", hero)


def fingerprint(upload: Upload) -> bytes:
    """Tells a repeat from another use of its Idempotency-Key."""
    digest = sha256(repr(upload.hero).encode())
    upload.file.seek(0)
    for block in yielding(iter(partial(upload.file.read, BLOCK), b"")):
        digest.update(block)
    return digest.digest()


def _from_form(hero: str | None) -> Upload:
    """Not `request.files`, which would hold up other requests until it had read everything."""
    body = _blocks()
    stream = cast(IO[bytes], SimpleNamespace(read=lambda _: next(body, b"")))
    parser = FormDataParser(max_form_memory_size=4 * BLOCK, max_form_parts=10, silent=False)
    try:
        _, form, files = parser.parse(stream, request.mimetype, None, request.mimetype_params)
    except RequestEntityTooLarge:
        raise InvalidRequest({"file": [_HOW]}) from None
    except ValueError as error:
        raise MalformedBody(f"The multipart body is broken: {error}") from None
    sent = [file for _, file in files.items(multi=True)]
    if len(sent) != 1:
        for file in sent:
            file.close()
        raise InvalidRequest({"file": [_HOW]})
    name = printable(sent[0].filename or "upload")[-200:]
    return Upload(sent[0].stream, name, hero or form.get("hero") or None)


def _blocks() -> Iterator[bytes]:
    most = MAX_BYTES + BLOCK  # with room for a form around the file
    return yielding(blocks(most, f"A file may have {MAX_BYTES // 10**6} MB at most."))
