"""Builds the contract, and serves it with its Swagger UI."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from typing import Any

import msgspec
from flask import Flask, Response
from flask_smorest import Api, Blueprint
from flask_swagger_ui import get_swaggerui_blueprint

from api.contract import examples, fields, forms, headers, layout
from api.contract.links import LINKS
from api.contract.references import reference
from api.files import bundled
from api.schemas.events import STREAM_MESSAGE
from api.schemas.service import Problem
from api.schemas.tournament_events import TOURNAMENT_STREAM_MESSAGE

_TITLE = "Hold'em API"

_SECURITY_SCHEMES = {
    "token": {
        "type": "http",
        "scheme": "bearer",
        "description": "The `token` from `POST /v1/players`.",
    },
    "streamKey": {
        "type": "apiKey",
        "in": "query",
        "name": "key",
        "description": "The key in `you.stream_url`. It only reads that one stream.",
    },
}

_STREAMS = {
    "ServerSentEvent": STREAM_MESSAGE,
    "TournamentServerSentEvent": TOURNAMENT_STREAM_MESSAGE,
}


class Contract(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_responses(self) -> None:
        """Each operation lists its own errors, so smorest's stock ones are left out."""

    def _register_pagination_header(self) -> None:
        """Pages go by cursor, and not smorest's way."""

    def _register_error_handlers(self) -> None:
        """`api.http.problems` answers errors."""


def install(app: Flask, blueprints: Sequence[Blueprint]) -> None:
    """The routes are added now. The document waits for its first reader, to keep starts quick."""
    contract = Contract(
        app,
        spec_kwargs={
            "title": _TITLE,
            "version": version("holdem-api"),
            "openapi_version": "3.1.0",
            "marshmallow_plugin": fields.Plugin(),
        },
    )
    for blueprint in blueprints:
        app.register_blueprint(blueprint)

    @cache
    def document() -> dict[str, Any]:
        return _finish(_draft(contract, app, blueprints))

    @app.get("/openapi.json")
    def openapi() -> Response:
        return Response(msgspec.json.encode(document()) + b"\n", content_type="application/json")

    app.extensions["contract"] = document
    config = {
        "app_name": _TITLE,
        "layout": "BaseLayout",
        "validatorUrl": None,
        # These two make the page quicker to draw.
        "syntaxHighlight": False,
        "defaultModelsExpandDepth": 0,
    }
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config))


def as_yaml(app: Flask) -> str:
    return layout.to_yaml(app.extensions["contract"]())


def _draft(contract: Contract, app: Flask, blueprints: Sequence[Blueprint]) -> Any:
    """What smorest makes of the routes and schemas, as plain JSON values."""
    spec, converter = contract.spec, contract.ma_plugin.converter
    for blueprint in blueprints:
        blueprint.register_views_in_doc(contract, app, spec, name=blueprint.name, parameters=None)
        spec.tag({"name": blueprint.name, "description": blueprint.description})
    # Routes know these only by name.
    converter.resolve_nested_schema(Problem())
    for name, message in _STREAMS.items():
        fields.union(converter, message)
        spec.components.schema(name, _server_sent_event(message.title))
    for name, schema in forms.SCHEMAS.items():
        spec.components.schema(name, schema)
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
    paths = {path: layout.in_order(item, "parameters") for path, item in draft["paths"].items()}
    operations = []
    for item in paths.values():
        for method in [key for key in item if key != "parameters"]:
            if sent := item[method].pop("headers"):
                item[method]["parameters"] = item[method].get("parameters", []) + sent
            forms.allow(item[method])
            item[method] = layout.tidy(item[method])
            operations.append(item[method])
    introduction = (bundled("openapi") / "introduction.md").read_text(encoding="utf-8")
    return {
        "openapi": draft["openapi"],
        "info": {**draft["info"], "description": introduction},
        "servers": [{"url": "/", "description": "The server that gave you this contract."}],
        "tags": draft["tags"],
        "paths": paths,
        "components": {
            "securitySchemes": _SECURITY_SCHEMES,
            "parameters": layout.share_parameters([*paths.values(), *operations]),
            "headers": headers.HEADERS,
            "responses": layout.share_errors(operations),
            "schemas": dict(sorted(draft["components"]["schemas"].items())),
            "links": LINKS,
            "examples": examples.attach(operations),
        },
    }
