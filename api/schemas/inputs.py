"""The parts that request schemas are made of.

JSON is held to the contract, and each refusal names the cure. Form fields and query strings have
only text, so `from_text` first turns that into what JSON would have said.
"""

import json
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from difflib import get_close_matches
from typing import Any, ClassVar

from marshmallow import RAISE, Schema, ValidationError, fields, missing, pre_load
from werkzeug.datastructures import MultiDict

from api.schemas import terms
from holdem.cards import CARD_PATTERN, parse_card
from holdem.errors import InvalidInput

MAX_NAME = 40

_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]*)?([eE][+-]?[0-9]{1,3})?")
# Whatever can end a line, steer a terminal or reorder the text around a name.
_CONTROLS = r"\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069"
_BLANKS = r"\u0020\u00a0\u1680\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff"


def quote(value: object) -> str:
    """A client's value, short and escaped, so that it can stand in a message."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "an object"
    text = str(value) if isinstance(value, Decimal) else json.dumps(value)
    return text if len(text) <= 40 else text[:37] + "..."


def _plain(word: str) -> str:
    return re.sub("[-_ ]", "", word).lower()


def _spelling(word: str, among: Iterable[str]) -> str:
    """The known word that differs only in case or hyphens, or else the word itself."""
    return next((known for known in among if _plain(known) == _plain(word)), word)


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
        return _spelling(text, self.choices)

    def check(self, value: Any) -> Any:
        if value in self.choices:
            return value
        if isinstance(value, str) and (meant := self.from_text(value)) != value:
            raise ValidationError(f'In JSON, write "{meant}", not {quote(value)}.')
        hint = f"Use one of {', '.join(self.choices)}, not {quote(value)}."
        if "raise" in self.choices and _plain(str(value)) == "allin":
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

    def from_text(self, text: str) -> list[Any]:
        return self.from_texts([text])

    def from_texts(self, texts: list[str]) -> list[Any]:
        parts = [part.strip() for text in texts for part in text.split(",")]
        if isinstance(self.item, Card):  # "AsKs" and "As Ks" are two cards as well
            return [card for part in parts for card in _split_cards(part)]
        if parts == [""]:
            return []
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


def _split_cards(text: str) -> list[str]:
    return [match[0] for match in re.finditer(rf"{CARD_PATTERN}|\S+", text)]


class Request(Schema):
    """A body or a query. Null, or an empty form field, is the same as leaving a field out."""

    # What people write for a field, and what to tell them.
    MISTAKES: ClassVar[dict[str, str]] = {}
    # The fields where null is a value of its own, as JSON would give it.
    NULL_MEANS: ClassVar[dict[str, Any]] = {}

    @pre_load
    def _prepare(self, data: Mapping[str, Any], **kwargs: Any) -> dict[str, Any]:
        known = {field.data_key or name: field for name, field in self.load_fields.items()}
        if isinstance(data, MultiDict):
            data = self._from_text(data, known)
        unknown = [name for name in data if name not in known]
        if self.unknown != RAISE:  # a URL may carry a cache buster, but not a slip of the finger
            unknown = [name for name in unknown if get_close_matches(name[:40], known, 1, 0.8)]
        if unknown:
            raise ValidationError(
                {quote(name).strip('"'): [self._suggest(name, known)] for name in unknown[:10]}
            )
        meant = {n: self.NULL_MEANS.get(n, missing) if v is None else v for n, v in data.items()}
        return {name: value for name, value in meant.items() if value is not missing}

    @staticmethod
    def _from_text(form: MultiDict[str, str], known: dict[str, Any]) -> dict[str, Any]:
        texts: dict[str, list[str]] = {}
        for name, values in form.lists():
            texts.setdefault(_spelling(name.removesuffix("[]"), known), []).extend(values)
        data = {}
        for name, values in texts.items():
            try:
                data[name] = known[name].from_texts(values) if name in known else values
            except ValidationError as error:
                raise ValidationError({name: error.messages}) from None
        return data

    def _suggest(self, name: str, known: Mapping[str, object]) -> str:
        if name in self.MISTAKES:
            return f"There is no such field. {self.MISTAKES[name]}"
        if close := get_close_matches(_spelling(name[:40], known), known, 1):
            return f"There is no such field. Did you mean `{close[0]}`?"
        return f"There is no such field. This request takes {', '.join(known) or 'none'}."
