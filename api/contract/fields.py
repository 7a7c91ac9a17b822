"""Teaches apispec our schemas and fields."""

import inspect
from typing import Any

from flask_smorest.spec import MarshmallowPlugin
from marshmallow import Schema, fields

from api.contract.references import reference
from api.schemas.pages import Query
from api.schemas.parts.inputs import Input, ListOf
from api.schemas.parts.outputs import Many, Object, Output, Union


class Plugin(MarshmallowPlugin):  # type: ignore[misc]
    def init_spec(self, spec: Any) -> None:
        super().init_spec(spec)
        self.converter.add_attribute_function(_json_schema)
        self.converter.add_parameter_attribute_function(_may_be_empty)

    def schema_helper(self, name: str, _: Any, schema: Schema | None = None, **more: Any) -> Any:
        """Describes a schema with its docstring."""
        if schema is None:
            return None
        written = super().schema_helper(name, _, schema, **more)
        if required := written.get("required"):  # in the fields' order, not the alphabet's
            written["required"] = [each for each in written["properties"] if each in required]
        return {"description": inspect.cleandoc(type(schema).__doc__ or ""), **written}


def _json_schema(converter: Any, field: fields.Field[Any], ret: dict[str, Any]) -> dict[str, Any]:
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
    elif title := schema.pop("title", None):
        schema = _named(converter, title, schema)
    # A query string can't say null: it leaves the parameter out, or empty.
    in_query = isinstance(field.parent, Query)
    return _or_null(schema) if field.allow_none and not in_query else schema


def union(converter: Any, field: Union) -> dict[str, Any]:
    known = {tag: converter.resolve_nested_schema(each) for tag, each in field.variants.items()}
    unknown = [converter.resolve_nested_schema(field.unknown())] if field.unknown else []
    mapping = {tag: variant["$ref"] for tag, variant in known.items()}
    # OpenAPI implies that a schema's own name leads to it, but Redocly has to be told.
    mapping |= {variant["$ref"].rpartition("/")[2]: variant["$ref"] for variant in unknown}
    schema = {
        "description": field.description,
        "oneOf": [*known.values(), *unknown],
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }
    return _named(converter, field.title, schema)


def _named(converter: Any, title: str, schema: dict[str, Any]) -> dict[str, Any]:
    if title not in converter.spec.components.schemas:
        converter.spec.components.schema(title, schema)
    return reference("schemas", title)


def _may_be_empty(converter: Any, field: fields.Field[Any], **more: Any) -> dict[str, Any]:
    """`?cursor=` is the same as no cursor."""
    return {"allowEmptyValue": True}


def _or_null(schema: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in schema:
        return {"anyOf": [schema, {"type": "null"}]}
    return {**schema, "type": [schema["type"], "null"]}
