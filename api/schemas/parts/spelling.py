"""What a client wrote: how to quote it back, and what it may have meant."""

import json
from collections.abc import Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import cache

from marshmallow import Schema


def quote(value: object) -> str:
    """A client's value, short and escaped, so that it can stand in a message."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "an object"
    text = str(value) if isinstance(value, Decimal) else json.dumps(value)
    return text if len(text) <= 40 else text[:37] + "..."


def plain(word: str) -> str:
    """Without what forms and URLs forgive: case and hyphens."""
    return word.replace("-", "").replace("_", "").replace(" ", "").lower()


@cache
def names_of(schema: type[Schema]) -> Mapping[str, str]:
    """What clients call its fields, by their plain spelling."""
    names = [field.data_key or name for name, field in schema._declared_fields.items()]
    return {plain(name): name for name in names}


def resembling(name: str, among: Mapping[str, str], likeness: float = 0.8) -> str | None:
    """The one of `names_of` that a slip of the finger would turn into this name."""
    word = plain(name[:40])
    swapped = [known for known in among if len(word) > 3 and sorted(known) == sorted(word)]
    close = swapped or get_close_matches(word, among, 1, likeness)
    return among[close[0]] if close else None
