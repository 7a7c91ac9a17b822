"""The parts that reply schemas are made of. Every field is always there, though some are null."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from marshmallow import EXCLUDE, Schema, fields, missing
from marshmallow.schema import SchemaMeta

from api.schemas.parts import terms
from api.server.event_loop import paced


class _PlainFieldsOnly(SchemaMeta, type):
    """Refuses, as a schema is defined, the parts of marshmallow that `Reply.dump` would skip."""

    def __init__(cls, name: str, *args: Any) -> None:
        super().__init__(name, *args)  # type: ignore[no-untyped-call]
        if any(cls.resolve_hooks().values()):
            raise TypeError(f"{name} has a hook, which a Reply never runs. Compute it in the view.")
        for field_name, field in cls._declared_fields.items():
            if not isinstance(field, Output):
                raise TypeError(f"{name}.{field_name} must be a field of {__name__}.")
            if field.data_key or field.attribute or field.dump_default is not missing:
                raise TypeError(f"{name}.{field_name} is read and written by its own name alone.")


class Reply(Schema, metaclass=_PlainFieldsOnly):
    """The contract calls each one by its class's name, and describes it with its docstring."""

    class Meta:
        unknown = EXCLUDE  # so that the contract lets replies gain fields

    def dump(self, obj: Any, *, many: bool | None = None) -> dict[str, Any]:
        """Unlike marshmallow's, this fails on a missing attribute, and is several times quicker."""
        if many or self.many:
            raise TypeError("A Reply dumps one object. Put a list in a `Many` field.")
        data = {name: getattr(obj, name) for name in self.dump_fields}
        for name, field in self._composite:
            if data[name] is not None:
                data[name] = field.dump(data[name])
        return data

    @cached_property
    def _composite(self) -> list[tuple[str, "Output"]]:
        return [
            (name, field)
            for name, field in self.dump_fields.items()
            if isinstance(field, Output) and field.composite
        ]


class Output(fields.Field[Any]):
    """`json_schema` is what the contract says of it."""

    composite = False  # a plain value goes to the JSON encoder as it is

    def __init__(
        self, description: str, json_schema: dict[str, Any], null: bool = False, **options: Any
    ) -> None:
        self.json_schema = json_schema
        options.setdefault("required", True)
        metadata = {"description": description} if description else {}
        super().__init__(allow_none=null, metadata=metadata, **options)

    def dump(self, value: Any) -> Any:
        return value


class Object(Output):
    composite = True

    def __init__(self, schema: type[Reply], description: str = "", null: bool = False) -> None:
        self.schema = schema()
        super().__init__(description, {}, null)

    def dump(self, value: Any) -> Any:
        return self.schema.dump(value)


class Many(Output):
    def __init__(self, item: Output | type[Reply], description: str = "", **options: Any) -> None:
        self.item = item if isinstance(item, Output) else Object(item)
        self.composite = self.item.composite
        super().__init__(description, {"type": "array"}, **options)

    def dump(self, value: Any) -> Any:
        return list(map(self.item.dump, value))


class Items(Many):
    """The list that a page is made of, which may be long enough to hold up other requests."""

    def dump(self, value: Any) -> Any:
        return super().dump(paced(value))


class Union(Output):
    """One of several schemas, told apart by `type`. `unknown` stands for types yet to come."""

    composite = True

    def __init__(
        self,
        title: str,
        description: str,
        variants: Iterable[type[Reply]],
        unknown: type[Reply] | None = None,
    ) -> None:
        self.title, self.description, self.unknown = title, description, unknown
        self.variants: Mapping[str, Reply] = {tag_of(variant): variant() for variant in variants}
        super().__init__("", {})

    def dump(self, value: Any) -> Any:
        return self.variants[value.type].dump(value)


def tag(value: str) -> Output:
    return Output("", {"type": "string", "const": value})


def tag_of(variant: type[Reply]) -> str:
    field = variant._declared_fields["type"]
    assert isinstance(field, Output)
    return str(field.json_schema["const"])


def integer(description: str = "", null: bool = False) -> Output:
    return Output(description, {"type": "integer"}, null)


def chips(description: str = "", null: bool = False) -> Output:
    return Output(description, {"type": "integer", "format": "int64", "minimum": 0}, null)


def balance(description: str) -> Output:
    """Chips that may be below zero."""
    return Output(description, {"type": "integer", "format": "int64"})


def number(description: str = "", null: bool = False) -> Output:
    return Output(description, {"type": "number"}, null)


def fraction(description: str = "", null: bool = False) -> Output:
    return Output(description, {"type": "number", "minimum": 0, "maximum": 1}, null)


def string(description: str = "", null: bool = False) -> Output:
    return Output(description, {"type": "string"}, null)


def boolean(description: str = "") -> Output:
    return Output(description, {"type": "boolean"})


def moment(description: str = "", null: bool = False) -> Output:
    return Output(description, {"type": "string", "format": "date-time"}, null)


def term(named: terms.Term, description: str = "", null: bool = False) -> Output:
    return Output(description, named, null)


def cards(description: str = "", null: bool = False) -> Output:
    return Many(term(terms.CARD), description, null=null)
