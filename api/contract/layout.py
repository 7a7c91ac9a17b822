"""Lays the contract out for a reader: in the usual order, with what repeats written once."""

from typing import Any

import yaml

from api.contract.references import camel_case, reference

_OPERATION = ("operationId", "summary", "description", "tags", "security", "parameters")
_RESPONSE = ("description", "x-codes", "headers", "content")
_SHORT = 80


def in_order(mapping: dict[str, Any], *first: str) -> dict[str, Any]:
    return {key: mapping[key] for key in first if key in mapping} | mapping


def tidy(operation: dict[str, Any]) -> dict[str, Any]:
    responses = sorted(operation["responses"].items())
    operation["responses"] = {status: in_order(each, *_RESPONSE) for status, each in responses}
    return in_order(operation, *_OPERATION, "requestBody")


def share_parameters(owners: list[dict[str, Any]]) -> dict[str, Any]:
    """Moves those that several paths or operations have into components, which it returns."""
    everywhere = [each for owner in owners for each in owner.get("parameters", ())]
    shared: dict[str, Any] = {}
    for owner in owners:
        for index, parameter in enumerate(owner.get("parameters", ())):
            name, parameter = parameter["name"], in_order(parameter, "name", "in", "description")
            if everywhere.count(parameter) > 1 and shared.setdefault(name, parameter) == parameter:
                parameter = reference("parameters", name)
            owner["parameters"][index] = parameter
    return shared


def share_errors(operations: list[dict[str, Any]]) -> dict[str, Any]:
    """Moves errors into components, which it returns. A 409 stays: it says most about its route."""
    shared: dict[str, Any] = {}
    for operation in operations:
        for status, response in operation["responses"].items():
            if "x-codes" in response and status != "409":
                name = camel_case("_" + "_or_".join(response["x-codes"]))
                shared[name] = response
                operation["responses"][status] = reference("responses", name)
    return dict(sorted(shared.items()))


class _Dumper(yaml.SafeDumper):
    """Text keeps its line breaks, and a short collection of plain values takes one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.ScalarNode):
            node.style = "|" if "\n" in node.value else None
        elif isinstance(node, yaml.CollectionNode):
            values = data.values() if isinstance(data, dict) else data
            plain = not any(isinstance(value, dict | list) for value in values)
            node.flow_style = plain and len(str(data)) <= _SHORT
        return node


def to_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
