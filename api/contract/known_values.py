"""Lets a compiler check the enums that may grow, which generators can only type as strings."""

from typing import Any

from api.contract.schemas import name_of, reference


def publish(schemas: dict[str, Any]) -> None:
    """Beside each open enum `X` goes a closed `KnownX`, of today's values."""
    for name, schema in list(schemas.items()):
        if values := schema.get("x-extensible-enum"):
            description = f"The values of `{name}` that there are today."
            schemas[f"Known{name}"] = {"description": description, "type": "string", "enum": values}
            # This constrains nothing. It leads a reader there, and keeps it from being pruned.
            schema["if"] = reference("schemas", f"Known{name}")
            schema["else"] = {"description": "A value that was added after this contract."}


def accept_in_request(field: dict[str, Any], schemas: dict[str, Any]) -> None:
    """Lets a reply's open `X` be sent back in a field that takes a closed `XInput`.

    To a generator the new alternative is any string. To a validator it adds nothing.
    """
    if "items" in field:
        accept_in_request(field["items"], schemas)
    closed = field.get("anyOf", [field])[0]
    name = name_of(closed).removesuffix("Input") if "$ref" in closed else ""
    if values := schemas.get(name, {}).get("x-extensible-enum"):
        if "$ref" in field:
            field["anyOf"] = [{"$ref": field.pop("$ref")}]
        field["anyOf"].append({"type": "string", "pattern": f"^({'|'.join(values)})$"})
