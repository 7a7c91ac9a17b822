"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"\s*([=+\-@\uff1d\uff0b\uff0d\uff20]|([\d\s.,:/%$-]+|true|false)$)", re.I
)


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte order mark that Excel needs to read UTF-8."""
    file = io.StringIO()
    csv.writer(file).writerows(map(_cell, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M:%S}"  # in UTC. With a zone it would be read as text
    return f"'{value}" if isinstance(value, str) and _NOT_TAKEN_AS_TEXT.match(value) else value
