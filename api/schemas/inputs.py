"""The base of request schemas, and their fields.

JSON is held to the contract, and each refusal names the cure. Form fields and query strings have
only text, so `from_text` first turns that into what JSON would have said.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from itertools import pairwise
from typing import Any, ClassVar, cast

from dateutil.parser import isoparse
from marshmallow import Schema, ValidationError, fields, missing
from marshmallow.exceptions import SCHEMA

from api.schemas import terms
from holdem.cards import CARD_PATTERN, parse_card
from holdem.errors import InvalidInput

MAX_NAME = 40
MAX_BYTES = 16_384
MAX_BYTES_WITH_LISTS = 65_536  # of a body that may list a thousand entrants, or holdings

_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]*)?([eE][+-]?[0-9]{1,3})?")
# Thousands, as people write them: 1.000 and 1,000.
_THOUSANDS_BY_POINT = re.compile(r"[1-9][0-9]{0,2}\.000")
_THOUSANDS_BY_COMMA = re.compile(r"[0-9],0[0-9]{2}")
_LOST_PLUS = re.compile(r"(\w{2,5}) (?:[ ,;:]|$)")
# Half a UTF-16 pair, or a byte of a URL that is not UTF-8. Neither can be stored or sent back.
_NOT_TEXT = re.compile(r"[\ud800-\udfff]")
# Whatever can end a line, steer a terminal or reorder the text around a name.
_CONTROLS = r"\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069"
_BLANKS = r"\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff"


def quote(value: object) -> str:
    """A client's value, short and escaped, so that it can stand in a message."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "an object"
    text = str(value) if isinstance(value, Decimal) else json.dumps(value)
    return text if len(text) <= 40 else text[:37] + "..."


def plain(word: str) -> str:
    """Normalise a name in a form or URL: drop case, hyphens, and the [] of a list."""
    return re.sub(r"[-_ ]|\[\]$", "", word).lower()


def flat(messages: list[str] | dict[Any, Any]) -> Iterator[str]:
    """marshmallow nests the errors of a list by index, and those of an object by field."""
    if isinstance(messages, list):
        yield from messages
        return
    for key, inner in messages.items():
        if key == SCHEMA:  # of the object as a whole
            yield from inner
            continue
        place = f"At index {key}" if isinstance(key, int) else quote(key)
        yield from (f"{place}: {message}" for message in flat(inner))


class Request(Schema):
    """A body. Null, or an empty form field, is the same as leaving a field out."""

    MAX_BYTES: ClassVar[int] = MAX_BYTES
    # For the contract: it refuses `{}`, though no one field is required.
    NEEDS_A_FIELD: ClassVar[bool] = False
    # What people write for a field, and what to tell them.
    MISTAKES: ClassVar[dict[str, str]] = {}
    # The fields where null is a value of its own, as JSON would give it.
    NULL_MEANS: ClassVar[dict[str, Any]] = {}


class InputObject(Schema):
    """An object inside a body."""

    SHAPE: ClassVar[str]  # in words, for a refusal
    error_messages = {"unknown": "There is no such field."}  # noqa: RUF012

    def split(self, text: str) -> dict[str, str]:
        """The text of each of its fields, from the one text that a form has for them all."""
        raise ValidationError("A form can't hold this. Send the body as JSON.")


class Query(Schema):
    """The parameters of a URL, or headers. Those that it does not name are ignored."""

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = False  # text can't say null


class Input(fields.Field[Any]):
    """Optional unless `required`. `keywords` are what the contract says of it."""

    default_error_messages = {  # noqa: RUF012
        "required": "This field is required.",
        "null": "This can't be null.",
    }

    def __init__(self, description: str, keywords: dict[str, Any], **options: Any) -> None:
        described = {"description": description} if description else {}
        options.setdefault("allow_none", not options.get("required"))
        options["metadata"] = described | keywords | options.get("metadata", {})
        super().__init__(**options)

    def from_text(self, text: str) -> Any:
        return text

    def from_texts(self, texts: list[str]) -> Any:
        if len(texts) > 1:
            raise ValidationError("This is given more than once. Send it once.")
        return self.from_text(texts[0]) if texts[0] else None

    def check(self, value: Any) -> Any:
        raise NotImplementedError

    def _deserialize(self, value: Any, attr: object, data: object, **kwargs: object) -> Any:
        return self.check(value)


class Ignored(Input):
    """A field of a reply that is ignored in a request, so that the reply can be posted back."""

    def __init__(self, source: str) -> None:
        super().__init__(f"Ignored, so that {source} can be sent as it is.", {})

    def check(self, value: Any) -> Any:
        return missing


class Number(Input):
    kind = "number"

    def __init__(self, description: str, least: int, most: int, **options: Any) -> None:
        self.least, self.most = least, most
        wide = {"format": "int64"} if self.kind == "integer" and most >= 2**31 else {}
        keywords = {"type": self.kind, **wide, "minimum": least, "maximum": most}
        super().__init__(description, keywords, **options)

    def from_text(self, text: str) -> Any:
        return Decimal(text) if _NUMBER.fullmatch(text.strip()) else text

    def check(self, value: Any) -> Any:
        if isinstance(value, str) and _NUMBER.fullmatch(value):
            raise ValidationError(f"{quote(value)} is in quotes. Send the number without them.")
        if not isinstance(value, Decimal):
            raise ValidationError(f"Give a number, not {quote(value)}.")
        if not self.least <= value <= self.most:
            raise ValidationError(f"Give from {self.least} to {self.most}, not {quote(value)}.")
        return self.convert(value)

    def convert(self, value: Decimal) -> float:
        return float(value)


class Integer(Number):
    kind = "integer"

    def from_text(self, text: str) -> Any:
        text = text.strip()
        if _THOUSANDS_BY_POINT.fullmatch(text):
            units = int(Decimal(text))
            if units * 1000 <= self.most:
                raise ValidationError(f"{text} may mean {units} or {units}000. Write one of those.")
        return super().from_text(text)

    def convert(self, value: Decimal) -> int:
        if value != value.to_integral_value():
            raise ValidationError(f"Give a whole number, not {quote(value)}.")
        return int(value)


class Boolean(Input):
    _WORDS: ClassVar = {
        **dict.fromkeys(("true", "yes", "on", "1"), True),
        **dict.fromkeys(("false", "no", "off", "0"), False),
    }

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {"type": "boolean"}, **options)

    def from_text(self, text: str) -> Any:
        if (word := text.strip().lower()) not in self._WORDS:
            raise ValidationError(f"Give true or false, or yes or no, not {quote(text)}.")
        return self._WORDS[word]

    def check(self, value: Any) -> bool:
        if not isinstance(value, bool):
            how = ", without quotes" if isinstance(value, str) else ""
            raise ValidationError(f"Give true or false{how}, not {quote(value)}.")
        return value


class Choice(Input):
    def __init__(self, description: str, term: terms.Term, **options: Any) -> None:
        if "enum" not in term:
            term = terms.for_input(term)
        self.choices: list[str] = term["enum"]
        super().__init__(description, {"term": term}, **options)

    def from_text(self, text: str) -> str:
        return next((choice for choice in self.choices if plain(choice) == plain(text)), text)

    def check(self, value: Any) -> Any:
        if value in self.choices:
            return value
        if isinstance(value, str) and (meant := self.from_text(value)) != value:
            raise ValidationError(f'In JSON, write "{meant}", not {quote(value)}.')
        hint = f"Use one of {', '.join(self.choices)}, not {quote(value)}."
        if "raise" in self.choices and plain(str(value)) == "allin":
            hint += ' To go all-in, bet or raise with "size": "all_in", or call.'
        raise ValidationError(hint)


class Text(Input):
    """Text that matches a pattern; `shape` says the same in words."""

    def __init__(self, description: str, pattern: str, shape: str, **options: Any) -> None:
        self.pattern, self.shape = re.compile(pattern), shape
        super().__init__(description, {"type": "string", "pattern": f"^{pattern}$"}, **options)

    def check(self, value: Any) -> str:
        if not isinstance(value, str) or not self.pattern.fullmatch(value):
            raise ValidationError(f"Give {self.shape}.")
        if _NOT_TEXT.search(value):
            raise ValidationError("This is not valid text. Send UTF-8.")
        return value


class Id(Text):
    """An id or an invite. One that is well formed but wrong is for the route to refuse."""

    def __init__(self, description: str, shape: str, **options: Any) -> None:
        super().__init__(description, "[!-~]{1,64}", shape, **options)


class Name(Input):
    """People's own words, which are kept exactly as they are sent."""

    what, most, controls = "name", MAX_NAME, _CONTROLS
    forbidden = "control characters or line breaks"

    def __init__(self, description: str, **options: Any) -> None:
        pattern = f"^[{_BLANKS}]*[^{self.controls}{_BLANKS}][^{self.controls}]*$"
        limits = {"minLength": 1, "maxLength": self.most, "pattern": pattern}
        super().__init__(description, {"type": "string", **limits}, **options)

    def check(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError(f"Give text in quotes, not {quote(value)}.")
        if len(value) > self.most:
            raise ValidationError(
                f"A {self.what} has {self.most} characters at most, not {len(value)}."
            )
        if bad := re.search(rf"[{self.controls}\ud800-\udfff]", value):
            raise ValidationError(
                f"Remove U+{ord(bad[0]):04X}: a {self.what} can't hold {self.forbidden}."
            )
        if re.fullmatch(f"[{_BLANKS}]*", value):
            raise ValidationError(f"A {self.what} can't be blank.")
        return value


class Message(Name):
    what, most, forbidden = "message", 500, "control characters other than tabs and line breaks"
    controls = _CONTROLS.replace(r"\u0000-\u001f", r"\u0000-\u0008\u000b\u000c\u000e-\u001f")


class DateTime(Input):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {"type": "string", "format": "date-time"}, **options)

    def from_text(self, text: str) -> str:
        """A form turns the + of a zone into a space."""
        return re.sub(r"([Tt ][0-9:.,]+) ([0-9:]{2,5})$", r"\1+\2", text.strip())

    def check(self, value: Any) -> datetime:
        """Any ISO 8601 spelling."""
        example = "as 2030-01-31T20:00:00Z"
        with suppress(ValueError, OverflowError):
            if isinstance(value, str) and (moment := isoparse(value.upper())):
                if moment.tzinfo is None:
                    raise ValidationError(f"{quote(value)} has no time zone. Add one, {example}.")
                return cast(datetime, moment.astimezone(UTC))
        raise ValidationError(f"Give an ISO 8601 time, {example}, not {quote(value)}.")


class DateOrDateTime(DateTime):
    """A time, or a date for its start in UTC."""

    def __init__(self, description: str, **options: Any) -> None:
        description += " A date, such as 2030-01-31, is its start in UTC."
        super().__init__(description, **options)
        formats = [{"format": "date-time"}, {"format": "date"}]
        self.metadata = {"description": description, "type": "string", "anyOf": formats}

    def check(self, value: Any) -> datetime:
        is_date = isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value)
        return super().check(f"{value}T00:00Z" if is_date else value)


class Card(Input):
    def __init__(self) -> None:
        super().__init__("", {"term": terms.CARD_INPUT})

    def check(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError(f'Give a card such as "Ah", not {quote(value)}.')
        try:
            return parse_card(value)
        except InvalidInput as error:
            raise ValidationError(str(error)) from None


class Range(Input):
    """Only its form is checked here. The solver reads it."""

    def __init__(self) -> None:
        super().__init__("", {"type": "string"})

    def from_text(self, text: str) -> str:
        if "+" not in text and (lost := _LOST_PLUS.search(text)):
            raise ValidationError(
                f"A form turns + into a space, which may have happened after {quote(lost[1])}. "
                "Send the range with --data-urlencode, or without that space."
            )
        return text

    def check(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError(f'Give a range in quotes, as "22+, AJs+", not {quote(value)}.')
        return value


class Nested(Input, fields.Nested):  # type: ignore[misc]
    def __init__(self, description: str, part: type[InputObject]) -> None:
        self.part = part()
        super().__init__(description, {}, nested=part)

    def from_text(self, text: str) -> dict[str, Any]:
        inputs = cast(dict[str, Input], self.part.fields)
        return {name: inputs[name].from_text(each) for name, each in self.part.split(text).items()}

    def check(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise ValidationError(f"Give {self.part.SHAPE}, not {quote(value)}.")
        return self.part.load(value)


class ListOf(Input, fields.List[Any]):
    """As text, its items are repeated or have commas between them. `gaps` allows nulls."""

    def __init__(
        self,
        description: str,
        item: Input,
        least: int,
        most: int,
        gaps: bool = False,
        **options: Any,
    ) -> None:
        self.least, self.most = least, most
        item.allow_none = gaps
        limits = {"minItems": least, "maxItems": most}
        super().__init__(description, limits, cls_or_instance=item, **options)

    def from_text(self, text: str) -> list[Any] | None:
        return self.from_texts([text])

    def from_texts(self, texts: list[str]) -> list[Any] | None:
        assert isinstance(self.inner, Input)
        if isinstance(self.inner, Range):  # it has commas of its own
            return None if texts == [""] else list(map(self.inner.from_text, texts))
        parts = [part.strip() for text in texts for part in text.split(",")]
        if parts == [""]:
            return None
        if isinstance(self.inner, Card):  # "AsKs" and "As Ks" are two cards as well
            if any(map(_has_gap, texts)):  # closing it would move a card to an earlier street
                raise ValidationError("These cards can have no gaps. Remove the extra comma.")
            return [card for part in parts for card in _split_cards(part)]
        if isinstance(self.inner, Number) and any(map(_THOUSANDS_BY_COMMA.search, texts)):
            raise ValidationError("A comma starts the next entry. Write 1000, and not 1,000.")
        return [None if part in ("", "null") else self.inner.from_text(part) for part in parts]

    def check(self, value: Any) -> list[Any]:
        if not isinstance(value, list):
            raise ValidationError(f"Give a list in square brackets, not {quote(value)}.")
        if not self.least <= len(value) <= self.most:
            span = self.most if self.least == self.most else f"{self.least} to {self.most}"
            raise ValidationError(f"The list takes {span} entries, not {len(value)}.")
        return fields.List._deserialize(self, value, None, None)


def _has_gap(text: str) -> bool:
    parts = [part.strip() for part in text.split(",")]
    return any(later and not earlier for earlier, later in pairwise(parts))


def _split_cards(text: str) -> list[str]:
    return [match[0] for match in re.finditer(rf"{CARD_PATTERN}|\S+", text)]
