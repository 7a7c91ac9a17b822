"""Short names for the marshmallow fields of replies. Each is always there, though some are null."""

from collections.abc import Iterable
from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from api.schemas import terms

Field = fields.Field[Any]


class Reply(Schema):
    """The contract calls each one by its class's name, and describes it with its docstring."""

    class Meta:
        unknown = EXCLUDE  # so that the contract lets replies gain fields

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        return getattr(obj, attr)  # marshmallow's own would silently leave a missing field out


class OneOf(fields.Field[Any]):
    """One of several schemas, told apart by `type`. `unknown` stands for types yet to come."""

    def __init__(
        self,
        title: str,
        description: str,
        variants: Iterable[type[Reply]],
        unknown: type[Reply] | None = None,
    ) -> None:
        self.title, self.description, self.unknown = title, description, unknown
        self.variants = {tag_of(variant): variant() for variant in variants}
        super().__init__(required=True)

    def dump(self, value: Any) -> Any:
        return self.variants[value.type].dump(value)

    def _serialize(self, value: Any, attr: str | None, obj: Any, **kwargs: Any) -> Any:
        return self.dump(value)


def _options(description: str, null: bool = False, **metadata: Any) -> dict[str, Any]:
    described = {"description": description} if description else {}
    return {"required": True, "allow_none": null, "metadata": described | metadata}


def nested(schema: type[Reply], description: str = "", null: bool = False) -> Field:
    return fields.Nested(schema, **_options(description, null))


def many(item: Field | type[Reply], description: str = "", null: bool = False) -> Field:
    inner = nested(item) if isinstance(item, type) else item
    return fields.List(inner, **_options(description, null))


def mapping(value: Field, description: str = "") -> Field:
    return fields.Dict(values=value, **_options(description))


def integer(description: str = "", null: bool = False) -> Field:
    return fields.Integer(**_options(description, null))


def chips(description: str = "", null: bool = False) -> Field:
    return fields.Integer(**_options(description, null, format="int64", minimum=0))


def balance(description: str, null: bool = False) -> Field:
    """Chips that may be below zero."""
    return fields.Integer(**_options(description, null, format="int64"))


def number(description: str = "", null: bool = False) -> Field:
    return fields.Float(**_options(description, null))


def fraction(description: str = "", null: bool = False) -> Field:
    return fields.Float(**_options(description, null, minimum=0, maximum=1))


def string(description: str = "", null: bool = False, **keywords: Any) -> Field:
    return fields.String(**_options(description, null, **keywords))


def boolean(description: str = "") -> Field:
    return fields.Boolean(**_options(description))


def timestamp(description: str = "", null: bool = False) -> Field:
    """It stays a datetime for the drawings. The JSON encoder writes it, with a Z."""
    return fields.Raw(**_options(description, null, type="string", format="date-time"))


def term(named: terms.Term, description: str = "", null: bool = False) -> Field:
    return string(description, null, term=named)


def cards(description: str = "", null: bool = False) -> Field:
    return many(term(terms.CARD), description, null)


def tag(value: str) -> Field:
    return string(const=value)


def tag_of(variant: type[Reply]) -> str:
    return str(variant._declared_fields["type"].metadata["const"])
