"""Says that a JSON body may come as a form instead, with the same fields as text."""

from typing import Any

from api.contract.schemas import name_of, reference
from holdem.cards import CARD_PATTERN

_TWO_CARDS = {"type": "string", "pattern": f"^(?:{CARD_PATTERN}){{2}}$", "examples": ["AsKd"]}
_LEVEL = "[1-9][0-9]{0,11}/[1-9][0-9]{0,11}(/[0-9]{1,12})?"
_MOVE = "fold|check|call|(bet|raise)( ([0-9]{1,12}|min|half_pot|pot|all_in))?"
# The objects that have a spelling as text.
_WRITTEN = {
    name: {"type": "string", "pattern": f"^({pattern})$"}
    for name, pattern in (("LevelInput", _LEVEL), ("MoveInput", _MOVE))
}


def allow(content: dict[str, Any], schemas: dict[str, Any]) -> None:
    """JSON stays first, since that is the one that tools choose."""
    name = name_of(content["application/json"]["schema"])
    body = schemas[name]
    texts = {field: _as_text(schema, schemas) for field, schema in body["properties"].items()}
    fields = {field: schema for field, schema in texts.items() if schema}
    if not fields.keys() >= set(body.get("required", ())):
        return
    for field in body.get("required", ()):
        if fields[field].get("minItems") == 0:
            fields[field]["minItems"] = 1  # a form can't tell an empty list from none
    for field in fields.keys() - set(body.get("required", ())):
        if "pattern" in fields[field]:  # an empty field is the same as none
            fields[field] = {**fields[field], "pattern": f"^$|{fields[field]['pattern']}"}
            fields[field].pop("minLength", None)
    # Given one schema for two media types, openapi-python-client would send a body as both.
    form, multipart = (name.removesuffix("Request") + kind for kind in ("Form", "MultipartForm"))
    for each, flag in ((form, "-d"), (multipart, "-F")):
        description = f"`{name}` as `curl {flag}` sends it. For a list, repeat the field."
        schemas[each] = {**body, "description": description, "properties": fields}
        schemas[each].pop("default", None)
    # `curl -d '{…}'` calls JSON a form, in which Prism then finds no fields. An empty `required`
    # adds nothing to a schema, but Prism lets it replace the form's own.
    content["application/x-www-form-urlencoded"] = {
        "schema": {**reference("schemas", form), "required": []}
    }
    content["multipart/form-data"] = {"schema": reference("schemas", multipart)}


def _as_text(field: dict[str, Any], schemas: dict[str, Any]) -> dict[str, Any] | None:
    """A form has no null, and few lists of lists or of objects. None if it can't hold the field."""
    field = {**field}
    field |= field.pop("anyOf", [{}])[0]
    if isinstance(field.get("type"), list):
        field["type"] = field["type"][0]
    kind = (schemas[name_of(field)] if "$ref" in field else field).get("type")
    if "$ref" in field and name_of(field) in _WRITTEN:
        return _WRITTEN[name_of(field)]
    if kind != "array" or "$ref" in field:
        return None if kind in (None, "object", "array") else field
    item = _as_text(field["items"], schemas)
    if item and item.get("type") == "array":
        item = _TWO_CARDS if item["items"] == reference("schemas", "CardInput") else None
    return {**field, "items": item} if item else None
