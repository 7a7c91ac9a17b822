"""Completes each operation, from the notes that the decorators of `api.http` left on it."""

from collections import defaultdict
from http import HTTPStatus
from typing import Any, TypeAlias

from api.contract import forms, known_values, links, prefill
from api.contract.schemas import name_of, reference
from api.error_codes import ERROR_CODES, MEDIA_TYPE

Node: TypeAlias = dict[str, Any]

_JSON = "application/json"
_AS_TEXT = {"text/plain": {"schema": {"type": "string"}}}
_ERROR_HEADERS = {401: ["WWW-Authenticate"], 429: ["Retry-After"], 503: ["Retry-After"]}
_ORDER = ("operationId", "summary", "description", "tags", "security", "parameters", "requestBody")


def complete(method: str, path: str, operation: Node, components: Node, examples: Node) -> Node:
    operation.setdefault("security", [])
    responses = operation["responses"]
    success = responses[min(responses)]
    _request(method, operation, components, examples)
    _success(path, operation, success, components, examples)
    if operation.get("conditional"):
        operation.setdefault("parameters", []).append(reference("parameters", "If-None-Match"))
        success["headers"] = success.get("headers", {}) | _headers("ETag")
        unchanged = "The reply would be the one whose `ETag` you sent."
        responses["304"] = {"description": unchanged, "headers": _headers("ETag")}
    for response in responses.values():
        response["headers"] = response.get("headers", {}) | _headers("X-Request-ID")
    _errors(path, operation, components)
    what = success["description"]
    operation.setdefault("description", f"Returns {what[0].lower()}{what[1:]}")
    first = {key: operation[key] for key in _ORDER if operation.get(key) is not None}
    return first | {"responses": dict(sorted(responses.items()))}


def _request(method: str, operation: Node, components: Node, examples: Node) -> None:
    if body := operation.get("requestBody"):
        usual = next(iter(body["content"].values()))
        usual["examples"] = examples["requests"].get(operation["operationId"], {})
        if _JSON in body["content"]:  # and not a file
            _json_body(method, operation, body, components["schemas"])
    for parameter in operation.get("parameters", ()):
        prefill.leave_empty(parameter)
        if parameter["in"] == "query":
            parameter["allowEmptyValue"] = True  # `?cursor=` is the same as no cursor
    if operation.get("idempotent"):
        operation.setdefault("parameters", []).append(reference("parameters", "Idempotency-Key"))


def _json_body(method: str, operation: Node, body: Node, schemas: Node) -> None:
    as_json = body["content"][_JSON]
    schema = schemas[name_of(as_json["schema"])]
    body["required"] = "required" in schema
    forms.allow(body["content"], schemas)
    prefill.default_body(schema, as_json["examples"])
    if method == "patch":
        for field in schema["properties"].values():
            known_values.accept_in_request(field, schemas)
    if pattern := schema["properties"].get("invite", {}).get("pattern"):  # and not an `Ignored`
        text = {"type": "string", "pattern": pattern}
        in_url = {"in": "query", "name": "invite", "description": "As in the body.", "schema": text}
        operation.setdefault("parameters", []).append(in_url)


def _success(path: str, operation: Node, success: Node, components: Node, examples: Node) -> None:
    if operation.get("idempotent"):
        success["headers"] = success.get("headers", {}) | _headers("Idempotent-Replayed")
    if as_json := success.get("content", {}).get(_JSON):
        schema = name_of(as_json["schema"])
        success["description"] = components["schemas"][schema]["description"]
        if found := links.of_reply(path, operation, schema):
            success["links"] = {name: reference("links", name) for name in found}
            components["links"] |= found
    if operation.get("drawn"):
        success["content"]["text/plain"] = {"schema": {"type": "string"}}
    if columns := operation.get("csv"):
        every = f"All the items, whatever the `limit`. Its columns are {', '.join(columns)}."
        success["content"]["text/csv"] = {"schema": {"type": "string", "description": every}}
        file_name = components["headers"]["Content-Disposition"] | {"required": False}
        success["headers"] = {"Content-Disposition": file_name}
    name = operation["operationId"]
    for media_type, replies in examples["replies"].get(name, {}).items():
        components["examples"] |= {f"{name}.{key}": reply for key, reply in replies.items()}
        shown = {key: reference("examples", f"{name}.{key}") for key in replies}
        success["content"][media_type]["examples"] = shown


def _errors(path: str, operation: Node, components: Node) -> None:
    possible = {"malformed_request", "internal_error", *operation.get("refusals", ())}
    if "{" in path:
        possible.add("not_found")
    if "422" in operation["responses"]:  # as `@blp.arguments` has it
        possible.add("invalid_request")
    if "requestBody" in operation:
        possible |= {"malformed_body", "body_too_large", "unsupported_media_type"}
    by_status = defaultdict(list)
    for code in sorted(possible, key=list(ERROR_CODES).index):
        by_status[ERROR_CODES[code].status].append(code)
    for status, codes in by_status.items():
        examples = {code: reference("examples", code) for code in codes}
        problem = {"schema": reference("schemas", "Problem"), "examples": examples}
        response = {
            "description": "\n".join(
                f"- `{code}`: {ERROR_CODES[code].explanation}" for code in codes
            ),
            "x-codes": codes,
            "headers": _headers(*_ERROR_HEADERS.get(status, ()), "X-Request-ID"),
            "content": {MEDIA_TYPE: problem, **_AS_TEXT},
        }
        if status != HTTPStatus.CONFLICT:  # which stays in place: it says most about its route
            name = "_or_".join(codes).title().replace("_", "")
            components["responses"][name], response = response, reference("responses", name)
        operation["responses"][str(status)] = response


def _headers(*names: str) -> Node:
    return {name: reference("headers", name) for name in names}
