"""Holds replies to the committed contract, more strictly than it holds clients."""

import re
from functools import cache

import jsonschema_rs
import yaml

from tests.support.server import ROOT


@cache
def contract():
    text = (ROOT / "openapi/openapi.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def operations():
    """Each as (METHOD, path template, operation)."""
    return [
        (method.upper(), template, operation)
        for template, methods in contract()["paths"].items()
        for method, operation in methods.items()
        if method != "parameters"
    ]


def resolve(node, document=None):
    """What a `$ref` points at, or else the node itself."""
    if "$ref" not in node:
        return node
    section, name = node["$ref"].split("/")[2:]
    return (document or contract())["components"][section][name]


def check_reply(method, path, response):
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    operation = _find(method, path.partition("?")[0].rstrip("/"))
    if operation is None:
        if response.status_code >= 400 and media_type != "text/plain" and method != "HEAD":
            assert media_type == "application/problem+json"
            check_schema("Problem", response.json())
        return
    assert response.status_code != 500, f"{method} {path} failed: {response.text}"
    documented = resolve(operation["responses"].get(str(response.status_code), {}))
    assert documented, f"{method} {path} answered an undocumented {response.status_code}"
    _check_headers(documented, response)
    if response.status_code in (204, 304):
        return
    assert media_type in documented["content"]
    if media_type.endswith("json"):
        body = response.json()
        check_schema(documented["content"][media_type]["schema"]["$ref"].rpartition("/")[2], body)
        if response.status_code >= 400:
            assert body["status"] == response.status_code
            assert body["code"] in documented["x-codes"]


def check_schema(name, value):
    _validator(name).validate(value)


def _check_headers(documented, response):
    # A request's id comes with every reply, so a response need not list it.
    for name in contract()["components"]["headers"]:
        if name not in documented.get("headers", ()):
            assert name not in response.headers or name == "X-Request-ID", f"{name} is undocumented"
        elif resolve(documented["headers"][name])["required"]:
            assert name in response.headers, f"{name} is missing"


def _find(method, path):
    matching = (op for verb, route, op in _routes() if verb == method and route.fullmatch(path))
    return next(matching, None)


@cache
def _routes():
    return [(m, re.compile(re.sub(r"\{\w+\}", "[^/]+", t)), op) for m, t, op in operations()]


@cache
def _validator(name):
    root = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": _closed_schemas()}}
    return jsonschema_rs.Draft202012Validator(root, validate_formats=True)


@cache
def _closed_schemas():
    schemas = {each: _closed(s) for each, s in contract()["components"]["schemas"].items()}
    # The contract leaves room for what is to come, and today's replies must not need it.
    return schemas | {each: False for each in schemas if each.startswith("Unknown")}


def _closed(schema):
    if isinstance(schema, list):
        return [_closed(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    closed = {key: _closed(value) for key, value in schema.items()}
    if "properties" in closed:
        closed["additionalProperties"] = False
    if "x-extensible-enum" in closed:
        closed["enum"] = [*closed["x-extensible-enum"], None]
    return closed
