"""Teaches apispec our fields."""

from typing import Any

from marshmallow import fields

from api.schemas.inputs import Input, ListOf
from api.schemas.outputs import Many, Object, Output, Union
from api.schemas.pages import Query


def json_schema(converter: Any, field: fields.Field[Any], ret: dict[str, Any]) -> dict[str, Any]:
    """An attribute function. It runs after apispec's own, so null is ours to add."""
    if not isinstance(field, Input | Output):
        return {}
    schema = dict(field.json_schema)
    if isinstance(field, ListOf | Many):
        schema["items"] = converter.field2property(field.item)
    elif isinstance(field, Object):
        schema = converter.resolve_nested_schema(field.schema)
    elif isinstance(field, Union):
        schema = union(converter, field)
    # A query string can't say null: it leaves the parameter out.
    in_query = isinstance(field.parent, Query)
    return _or_null(schema) if field.allow_none and not in_query else schema


def union(converter: Any, field: Union) -> dict[str, Any]:
    components = converter.spec.components
    if field.title not in components.schemas:
        known = {tag: converter.resolve_nested_schema(v) for tag, v in field.variants.items()}
        unknown = [converter.resolve_nested_schema(field.unknown())] if field.unknown else []
        mapping = {tag: reference["$ref"] for tag, reference in known.items()}
        components.schema(
            field.title,
            {
                "description": field.description,
                "oneOf": [*known.values(), *unknown],
                "discriminator": {"propertyName": "type", "mapping": mapping},
            },
        )
    return {"$ref": f"#/components/schemas/{field.title}"}


def _or_null(schema: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in schema:
        return {"anyOf": [schema, {"type": "null"}]}
    nullable = {**schema, "type": [schema["type"], "null"]}
    if "enum" in schema:
        nullable["enum"] = [*schema["enum"], None]
    return nullable
