"""What the process shares among its requests, as the request in hand finds it."""

from typing import cast

from flask import current_app

from api.http.limits import Limits
from api.service import Service


def service() -> Service:
    return cast(Service, current_app.extensions["holdem"])


def limits() -> Limits:
    return cast(Limits, current_app.extensions["limits"])
