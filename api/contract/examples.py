"""Puts the requests and replies that `make openapi` recorded where they belong in the contract."""

from collections.abc import Iterable
from typing import Any

import yaml

from api.contract.references import reference
from api.files import bundled


def attach(operations: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """Returns the components that the operations now refer to."""
    text = (bundled("openapi") / "examples.yaml").read_text(encoding="utf-8")
    recorded = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    components: dict[str, Any] = {}
    for operation in operations:
        operation_id = operation["operationId"]
        if requests := recorded["requests"].get(operation_id):
            operation["requestBody"]["content"]["application/json"]["examples"] = requests
        for media_type, replies in recorded["replies"].get(operation_id, {}).items():
            success = operation["responses"][min(operation["responses"])]
            success["content"][media_type]["examples"] = {
                name: reference("examples", f"{operation_id}.{name}") for name in replies
            }
            components |= {f"{operation_id}.{name}": reply for name, reply in replies.items()}
    return {**components, **recorded["problems"]}
