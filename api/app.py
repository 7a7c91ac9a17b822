"""Puts the Flask application together."""

import re

from flask import Flask, Response
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from api import contract, logs, problems
from api.resources import BLUEPRINTS
from api.service import Service

_EXPOSED = ["Content-Disposition", "Idempotent-Replayed", "Location", "Retry-After", "X-Request-ID"]


def create_app(service: Service) -> Flask:
    settings = service.settings
    app = Flask("holdem", static_folder=None)
    app.extensions["holdem"] = service
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False  # it would answer with a redirect, in HTML
    logs.install(app)
    app.after_request(_keep_private)
    if origins := settings.cors_origins:
        anyone = origins == ("*",)
        CORS(
            app,
            origins="*" if anyone else [re.compile(re.escape(o) + r"\Z", re.I) for o in origins],
            send_wildcard=anyone,
            always_send=False,
            expose_headers=_EXPOSED,
            max_age=7200,
            intercept_exceptions=False,  # `problems` answers them all, through the usual hooks
        )
    contract.install(app, BLUEPRINTS)
    problems.install(app)
    if hops := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]
    return app


def _keep_private(response: Response) -> Response:
    # One URL shows each player their own cards, so no cache may keep a reply.
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers.add("X-Content-Type-Options", "nosniff")
    return response
