"""Says that every body may come as a form, which is also how `curl -d` labels JSON.

The schemas are bare objects on purpose:
- A form forgives case, hyphens and ways of writing a list, which the JSON schema would refuse.
- Given one schema for two media types, openapi-python-client sends every body as a form.
- With any `additionalProperties`, openapi-typescript would let a wrong JSON body compile.
"""

from typing import Any

from api.contract.schemas import reference

SCHEMAS = {
    "Form": {
        "description": "The fields of the JSON body, as text: `type=raise&to=60`. Case and hyphens "
        "don't matter, and a list has commas between its items. Or the JSON body itself, as "
        "`curl -d` sends it. Either is held to the rules of the JSON body.",
        "type": "object",
    },
    "MultipartForm": {
        "description": "The fields of a `Form`, as `curl -F` sends them. No part may be a file.",
        "type": "object",
    },
}

_MEDIA_TYPES = {"application/x-www-form-urlencoded": "Form", "multipart/form-data": "MultipartForm"}


def allow(content: dict[str, Any], schemas: dict[str, Any]) -> None:
    """JSON stays first, since that is the one that tools choose."""
    schemas |= SCHEMAS
    for media_type, name in _MEDIA_TYPES.items():
        content[media_type] = {"schema": reference("schemas", name)}
