"""What a tool puts in a request that nobody has filled in.

Postman sends every parameter and field. With its default settings it ignores examples, and makes
up a value unless the schema, or the first of its alternatives, has a `default`.
"""

from typing import Any


def leave_empty(parameter: dict[str, Any]) -> None:
    """An optional parameter may be empty, which is the same as leaving it out.

    An enum stays as it is: any of its values will do, and Swagger UI makes a menu of it.
    """
    schema = parameter["schema"]
    has_a_value = schema.keys() & {"default", "example", "$ref"}
    if not (has_a_value or parameter.get("required")):
        # A constant keeps a number's type strict, but openapi-python-client has none in a header.
        empty = {"type": "string", "maxLength": 0} if parameter["in"] == "header" else {"const": ""}
        parameter["schema"] = {"anyOf": [{**empty, "default": ""}, schema]}


def default_body(body: dict[str, Any], examples: dict[str, Any]) -> None:
    """A missing body is `{}`. Where that is refused, the default is the first example."""
    body.setdefault("default", {})
    if examples and body.keys() & {"required", "minProperties"}:
        body["default"] = body["default"] or next(iter(examples.values()))["value"]
