"""Puts the Flask application together."""

import re

from flask import Flask, Response, request
from flask_cors import CORS
from werkzeug.middleware.proxy_fix import ProxyFix

from api import contract
from api.http import problems, request_log
from api.http.limits import Limits
from api.resources import BLUEPRINTS
from api.service import Service

_EXPOSED = [
    "Allow",
    "Content-Disposition",
    "Date",  # for a countdown, on a device whose clock is wrong
    "Idempotent-Replayed",
    "Location",
    "Retry-After",
    "WWW-Authenticate",
    "X-Request-ID",
]


def create_app(service: Service) -> Flask:
    settings = service.settings
    app = Flask("holdem", static_folder=None)
    app.extensions["holdem"] = service
    app.extensions["limits"] = Limits(settings)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False  # it would answer with a redirect, in HTML
    request_log.install(app)
    app.after_request(_keep_private)
    if settings.cors_origins:
        _allow_origins(app, settings.cors_origins)
    contract.install(app, BLUEPRINTS)
    problems.install(app)
    if hops := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]
    return app


def _allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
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
    app.before_request(_pass_preflight)


def _pass_preflight() -> Response | None:
    # On an unknown route too, or a browser would report a CORS failure in place of the 404.
    if request.method == "OPTIONS" and "Access-Control-Request-Method" in request.headers:
        return Response(status=204)
    return None


def _keep_private(response: Response) -> Response:
    # One URL shows each player their own cards, so no cache may keep a reply.
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers.add("X-Content-Type-Options", "nosniff")
    return response
