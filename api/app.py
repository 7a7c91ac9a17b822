"""Puts the Flask application together."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from api.contract import document
from api.http import hooks, problems
from api.http.limits import Limits
from api.resources import BLUEPRINTS
from api.service import Service


def create_app(service: Service) -> Flask:
    settings = service.settings
    app = Flask("holdem", static_folder=None)
    app.extensions["holdem"] = service
    app.extensions["limits"] = Limits(settings)
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False  # it would answer with a redirect, in HTML
    hooks.install(app, settings.cors_origins)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint)
    document.install(app, BLUEPRINTS)
    problems.install(app)
    if hops := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops)  # type: ignore[method-assign]
    return app
