"""Builds the contract, and serves it with its Swagger UI."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from typing import Any

import yaml
from flask import Blueprint as FlaskBlueprint
from flask import Flask, Response, jsonify, request
from flask_smorest import Api, Blueprint

from api.contract import known_values, operations, prefill
from api.contract.schemas import Plugin, reference
from api.files import bundled
from api.schemas.events import STREAM_MESSAGE
from api.schemas.my_games import MY_STREAM_MESSAGE
from api.schemas.service import Problem
from api.schemas.tournament_events import TOURNAMENT_STREAM_MESSAGE

_TITLE = "Hold'em API"
_STREAMS = {
    "ServerSentEvent": STREAM_MESSAGE,
    "TournamentServerSentEvent": TOURNAMENT_STREAM_MESSAGE,
    "MyServerSentEvent": MY_STREAM_MESSAGE,
}


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_responses(self) -> None:
        """Each operation lists its own errors, so smorest's stock ones are left out."""

    def _register_pagination_header(self) -> None:
        """Pages go by cursor, and not smorest's way."""

    def _register_error_handlers(self) -> None:
        """`api.http.problems` answers errors."""


def install(app: Flask, blueprints: Sequence[Blueprint]) -> None:
    """The document waits for its first reader, to keep starts quick."""
    about = {"title": _TITLE, "version": version("holdem-api"), "openapi_version": "3.1.0"}
    api = _Api(app, spec_kwargs={**about, "marshmallow_plugin": Plugin()})

    @cache
    def document() -> dict[str, Any]:
        return _finish(_draft(api, app, blueprints))

    @app.get("/openapi.json")
    def openapi() -> Response:
        response = jsonify(document())
        response.cache_control.no_cache = True
        response.add_etag()
        response.make_conditional(request)
        return response

    @app.get("/docs")
    def docs() -> str:
        return _read("docs.html")

    app.extensions["contract"] = document
    app.register_blueprint(
        FlaskBlueprint("swagger_ui", "flask_swagger_ui", "dist", static_url_path="/docs")
    )


def as_yaml(app: Flask) -> str:
    return to_yaml(app.extensions["contract"]())


def _draft(api: _Api, app: Flask, blueprints: Sequence[Blueprint]) -> Any:
    """What smorest makes of the routes and schemas, as plain JSON values."""
    spec, converter = api.spec, api.ma_plugin.converter
    for blueprint in blueprints:
        blueprint.register_views_in_doc(api, app, spec, name=blueprint.name, parameters=None)
        spec.tag({"name": blueprint.name, "description": blueprint.description})
    # Routes know these only by name.
    converter.resolve_nested_schema(Problem())
    for name, message in _STREAMS.items():
        converter.field2property(message)
        spec.components.schema(name, _server_sent_event(message.title))
    return json.loads(json.dumps(spec.to_dict()))


def _server_sent_event(message: str) -> dict[str, Any]:
    return {
        "description": "One server-sent event, as an SSE parser gives it.",
        "type": "object",
        "properties": {
            "id": {
                "description": "The event's `id`. A snapshot has one only if it opens the stream: "
                "the id of the last event before it.",
                "type": "string",
            },
            "data": {
                "description": f"A `{message}`, as JSON.",
                "type": "string",
                "contentMediaType": "application/json",
                "contentSchema": reference("schemas", message),
            },
        },
    }


def _finish(draft: dict[str, Any]) -> dict[str, Any]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    examples = yaml.load(_read("examples.yaml"), loader)  # which `make openapi` records
    components = yaml.load(_read("components.yaml"), loader)
    components |= {"responses": {}, "schemas": draft["components"]["schemas"], "links": {}}
    known_values.publish(components["schemas"])
    components["examples"] = examples["problems"]
    for parameter in components["parameters"].values():
        prefill.leave_empty(parameter)
    paths: dict[str, Any] = {}
    for path, item in draft["paths"].items():
        names = [each["name"] for each in item.pop("parameters", ())] + ["X-Request-ID"]
        paths[path] = {"parameters": [reference("parameters", name) for name in names]}
        for method, operation in item.items():
            paths[path][method] = operations.complete(method, path, operation, components, examples)
    return {
        "openapi": draft["openapi"],
        "info": {**draft["info"], "description": _read("introduction.md")},
        "servers": [{"url": "/", "description": "The server that gave you this contract."}],
        "tags": draft["tags"],
        "paths": paths,
        "components": {section: dict(sorted(each.items())) for section, each in components.items()},
    }


def _read(name: str) -> str:
    return (bundled("openapi") / name).read_text(encoding="utf-8")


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
            node.flow_style = plain and len(str(data)) <= 80
        return node


def to_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
