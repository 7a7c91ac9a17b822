"""Turns a client's bytes into text: UTF-8, unless a byte order mark or a label says otherwise."""

import json
import re
from encodings import normalize_encoding
from encodings.aliases import aliases

from api.errors import MalformedBody

# Not every codec: Python also has some that unescape or unzip.
_CHARSETS = re.compile(
    r"latin_1|iso8859_\d+|cp125\d|cp(437|850|866|932|949|950)|koi8_r|mac_roman|"
    r"shift_jis|euc_jp|iso2022_jp|euc_kr|gb2312|gbk|gb18030|big5|utf_7|utf_(16|32)(_[bl]e)?"
)
_KNOWN = {
    name: codec
    for alias, codec in aliases.items()
    if _CHARSETS.fullmatch(codec)
    for name in (alias, codec)
}
# Libraries put these labels on whatever they are given, and real text in them is never UTF-8.
_DOUBTFUL = ("latin_1", "cp1252", "utf_16", "utf_32")


def decode(raw: bytes, label: str, what: str) -> str:
    """`what` names the text in a refusal."""
    encoding: str = json.detect_encoding(raw)  # finds a BOM, and UTF-16 without one
    try:
        return raw.decode(choose(raw, label) if encoding == "utf-8" else encoding)
    except UnicodeDecodeError as error:
        raise MalformedBody(
            f"Byte {error.start} of {what} is not valid text. Send UTF-8."
        ) from None


def choose(raw: bytes, label: str) -> str:
    """The codec for bytes that came with `charset=label`."""
    codec = _KNOWN.get(normalize_encoding(label.lower()), "utf-8")
    return "utf-8" if codec.startswith(_DOUBTFUL) and _is_utf_8(raw) else codec


def _is_utf_8(raw: bytes) -> bool:
    try:
        raw.decode()
    except UnicodeDecodeError:
        return False
    return True
