"""Teaches apispec what it can't read from our schemas: docstrings, named terms and unions."""

import inspect
from typing import Any

from flask_smorest.spec import MarshmallowPlugin
from marshmallow import Schema

from api.schemas.outputs import Field, OneOf


def reference(section: str, name: str) -> dict[str, Any]:
    return {"$ref": f"#/components/{section}/{name}"}


def name_of(referring: dict[str, Any]) -> str:
    return str(referring["$ref"].rpartition("/")[2])


class Plugin(MarshmallowPlugin):  # type: ignore[misc]
    def init_spec(self, spec: Any) -> None:
        super().init_spec(spec)
        self.converter.add_attribute_function(_describe)

    def schema_helper(self, name: str, _: Any, schema: Schema | None = None, **more: Any) -> Any:
        if schema is None:
            return None
        written = super().schema_helper(name, _, schema, **more)
        if required := written.get("required"):  # in the fields' order, not the alphabet's
            written["required"] = [each for each in written["properties"] if each in required]
        if getattr(schema, "NEEDS_A_FIELD", False):
            written["minProperties"] = 1
        return {"description": inspect.cleandoc(type(schema).__doc__ or ""), **written}


def _describe(converter: Any, field: Field, ret: dict[str, Any]) -> dict[str, Any]:
    """Runs after apispec's own functions, whose findings are in `ret`."""
    named = _union(converter, field) if isinstance(field, OneOf) else field.metadata.get("term")
    if not named:
        return {"const": field.metadata["const"]} if "const" in field.metadata else {}
    schema = dict(named)
    title = schema.pop("title")
    if title not in converter.spec.components.schemas:
        converter.spec.components.schema(title, schema)
    for keyword in ret.keys() - {"description", "default"}:
        del ret[keyword]
    referring = reference("schemas", title)
    return {"anyOf": [referring, {"type": "null"}]} if field.allow_none else referring


def _union(converter: Any, field: OneOf) -> dict[str, Any]:
    variants = {tag: converter.resolve_nested_schema(each) for tag, each in field.variants.items()}
    if field.unknown:
        # OpenAPI implies that a schema's own name leads to it, but Redocly has to be told.
        variants[field.unknown.__name__] = converter.resolve_nested_schema(field.unknown())
    mapping = {tag: variant["$ref"] for tag, variant in variants.items()}
    return {
        "title": field.title,
        "description": field.description,
        "oneOf": list(variants.values()),
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }
