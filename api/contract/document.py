"""Builds the contract, and serves it with its Swagger UI."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from typing import Any

import yaml
from flask import Flask, Response
from flask_smorest import Api, Blueprint
from flask_swagger_ui import get_swaggerui_blueprint

from api import replies
from api.contract import fields
from api.schemas.events import STREAM_MESSAGE
from api.schemas.service import Problem

_SECURITY_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer", "description": "From `POST /v1/players`."},
    "streamKey": {
        "type": "apiKey",
        "in": "query",
        "name": "key",
        "description": "The key in `you.stream_url`. It only reads that table's stream.",
    },
}


class Contract(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None

    def _register_responses(self) -> None:
        """Each operation lists its own errors, so smorest's stock ones are left out."""

    def _register_error_handlers(self) -> None:
        """`api.problems` answers errors."""


def install(app: Flask, blueprints: Iterable[Blueprint]) -> None:
    contract = Contract(
        app,
        spec_kwargs={
            "title": "Hold'em API",
            "version": version("holdem-api"),
            "openapi_version": "3.1.0",
        },
    )
    converter = contract.ma_plugin.converter
    converter.add_attribute_function(fields.json_schema)
    for name, scheme in _SECURITY_SCHEMES.items():
        contract.spec.components.security_scheme(name, scheme)
    for blueprint in blueprints:
        contract.register_blueprint(blueprint)
    converter.resolve_nested_schema(Problem())
    fields.union(converter, STREAM_MESSAGE)

    @cache
    def document() -> Any:
        return json.loads(json.dumps(contract.spec.to_dict()))

    @app.get("/openapi.json")
    def openapi() -> Response:
        return replies.json(document())

    app.extensions["contract"] = document
    config = {"app_name": "Hold'em API", "layout": "BaseLayout", "validatorUrl": None}
    app.register_blueprint(get_swaggerui_blueprint("/docs", "/openapi.json", config))


def as_yaml(app: Flask) -> str:
    document = app.extensions["contract"]()
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=100)
