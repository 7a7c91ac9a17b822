"""The fields that request schemas are made of.

JSON is held to the contract, and each refusal names the cure. Form fields and query strings have
only text, so `from_text` first turns that into what JSON would have said.
"""

import re
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from itertools import pairwise
from typing import Any, ClassVar

from marshmallow import ValidationError, fields

from api.schemas.parts import terms
from api.schemas.parts.spelling import plain, quote
from holdem.cards import CARD_PATTERN, parse_card
from holdem.errors import InvalidInput

MAX_NAME = 40

_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]*)?([eE][+-]?[0-9]{1,3})?")
_RFC_3339 = re.compile(r"[0-9-]{10}[Tt ][0-9:]{8}(\.[0-9]+)?([Zz]|[+-][0-9]{2}:[0-9]{2})")
# Thousands, as people write them: 1.000 and 1,000.
_THOUSANDS_BY_POINT = re.compile(r"[1-9][0-9]{0,2}\.000")
_THOUSANDS_BY_COMMA = re.compile(r"[0-9],0[0-9]{2}")
_LOST_PLUS = re.compile(r"(\w{2,5}) (?:[ ,;:]|$)")
# Half a UTF-16 pair, or a byte of a URL that is not UTF-8. Neither can be stored or sent back.
_NOT_TEXT = re.compile(r"[\ud800-\udfff]")
# Whatever can end a line, steer a terminal or reorder the text around a name.
_CONTROLS = r"\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069"
_BLANKS = r"\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff"


class Input(fields.Field[Any]):
    """Optional unless `required`. `json_schema` is what the contract says of it."""

    default_error_messages = {  # noqa: RUF012
        "required": "This field is required.",
        "null": "This can't be null.",
    }

    def __init__(self, description: str, json_schema: dict[str, Any], **options: Any) -> None:
        self.json_schema = json_schema
        options.setdefault("allow_none", not options.get("required"))
        super().__init__(metadata={"description": description} if description else {}, **options)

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


class Number(Input):
    kind = "number"

    def __init__(self, description: str, least: int, most: int, **options: Any) -> None:
        self.least, self.most = least, most
        wide = {"format": "int64"} if most >= 2**31 else {}
        json_schema = {"type": self.kind, **wide, "minimum": least, "maximum": most}
        super().__init__(description, json_schema, **options)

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


class Whole(Number):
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


class Flag(Input):
    _WORDS: ClassVar = {"true": True, "on": True, "false": False, "off": False}

    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {"type": "boolean"}, **options)

    def from_text(self, text: str) -> Any:
        return self._WORDS.get(text.strip().lower(), text)

    def check(self, value: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError(f"Give true or false, without quotes, not {quote(value)}.")
        return value


class Choice(Input):
    def __init__(self, description: str, term: terms.Term, **options: Any) -> None:
        self.choices: list[str] = term["enum"]
        super().__init__(description, term, **options)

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


class Moment(Input):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {"type": "string", "format": "date-time"}, **options)

    def from_text(self, text: str) -> str:
        """A form turns the + of a zone into a space."""
        return re.sub(r" (?=[0-9]{2}:[0-9]{2}$)", "+", text.strip()) if "T" in text else text

    def check(self, value: Any) -> datetime:
        if isinstance(value, str) and _RFC_3339.fullmatch(value):
            with suppress(ValueError, OverflowError):
                return datetime.fromisoformat(value.upper()).astimezone(UTC)
        raise ValidationError(
            f"Give a time with its zone, as 2030-01-31T20:00:00Z, not {quote(value)}."
        )


class Card(Input):
    def __init__(self) -> None:
        super().__init__("", terms.CARD_INPUT)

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


class ListOf(Input):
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
        self.item, self.least, self.most = item, least, most
        item.allow_none = gaps
        super().__init__(
            description, {"type": "array", "minItems": least, "maxItems": most}, **options
        )

    def from_text(self, text: str) -> list[Any] | None:
        return self.from_texts([text])

    def from_texts(self, texts: list[str]) -> list[Any] | None:
        if isinstance(self.item, Range):  # it has commas of its own
            return None if texts == [""] else list(map(self.item.from_text, texts))
        parts = [part.strip() for text in texts for part in text.split(",")]
        if parts == [""]:
            return None
        if isinstance(self.item, Card):  # "AsKs" and "As Ks" are two cards as well
            if any(map(_has_gap, texts)):  # closing it would move a card to an earlier street
                raise ValidationError("These cards can have no gaps. Remove the extra comma.")
            return [card for part in parts for card in _split_cards(part)]
        if isinstance(self.item, Number) and any(map(_THOUSANDS_BY_COMMA.search, texts)):
            raise ValidationError("A comma starts the next entry. Write 1000, and not 1,000.")
        return [None if part in ("", "null") else self.item.from_text(part) for part in parts]

    def check(self, value: Any) -> list[Any]:
        if not isinstance(value, list):
            raise ValidationError(f"Give a list in square brackets, not {quote(value)}.")
        if not self.least <= len(value) <= self.most:
            span = self.most if self.least == self.most else f"{self.least} to {self.most}"
            raise ValidationError(f"The list takes {span} entries, not {len(value)}.")
        items = []
        for index, each in enumerate(value):
            try:
                items.append(self.item.deserialize(each))
            except ValidationError as error:
                raise ValidationError([f"At index {index}: {m}" for m in error.messages]) from None
        return items


def _has_gap(text: str) -> bool:
    parts = [part.strip() for part in text.split(",")]
    return any(later and not earlier for earlier, later in pairwise(parts))


def _split_cards(text: str) -> list[str]:
    return [match[0] for match in re.finditer(rf"{CARD_PATTERN}|\S+", text)]
