"""Sends seeded inputs straight to the Flask application, as no HTTP client would send them all."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from typing import NamedTuple

from werkzeug.test import create_environ, run_wsgi_app

from api.app import create_app
from api.error_codes import ERROR_CODES
from api.service import Service
from api.settings import Settings
from api.store.migrate import migrate
from tests.fuzz.cases import WEIGHTS, Case
from tests.fuzz.noise import Noise

SCENE_LASTS = 100  # inputs, some of which end the hand or leave the table
_ENVIRON = create_environ(environ_base={"REMOTE_ADDR": "127.0.0.1"})


class Scene(NamedTuple):
    """A player whose turn it is, and who has entered a tournament."""

    token: str
    table_id: str
    key: str
    tournament_id: str
    player_id: str


class Trial(NamedTuple):
    number: int
    kind: str
    case: Case
    status: int
    fault: str | None


@contextmanager
def application(database_url):
    variables = {"DATABASE_URL": database_url, "RATE_LIMIT": "off", "TRUSTED_PROXIES": "1"}
    settings = Settings.load({f"HOLDEM_{name}": value for name, value in variables.items()})
    with closing(Service(settings)) as service:
        migrate(service.database)
        service.stop()  # so that a long poll answers at once, and a stream ends
        yield create_app(service)


def trials(app, seed, count, first=0) -> Iterator[Trial]:
    """An input depends only on the seed, its number and the ids in its scene."""
    for number in range(first, first + count):
        if number == first or number % SCENE_LASTS == 0:
            scene = _set_scene(app)
        noise = Noise(f"{seed}/{number}")
        (kind,) = noise.choices(list(WEIGHTS), list(WEIGHTS.values()))
        case = kind(noise, scene)
        status, headers, body = _send(app, case)
        yield Trial(number, kind.__name__, case, status, _fault(case, status, headers, body))


def _send(app, case):
    environ = _ENVIRON | {
        "REQUEST_METHOD": case.method,
        "PATH_INFO": case.path,
        "QUERY_STRING": case.query,
        "CONTENT_LENGTH": str(len(case.body)),
        "wsgi.input": BytesIO(case.body),
    }
    for name, value in case.headers.items():
        prefix = "" if name == "Content-Type" else "HTTP_"
        environ[prefix + name.upper().replace("-", "_")] = value
    body, status, headers = run_wsgi_app(app, environ, buffered=True)
    return int(status[:3]), headers, b"".join(body)


def _set_scene(app):
    def post(path, body, headers):
        status, _, reply = _send(app, Case("POST", path, "", headers, body))
        assert status == 201, reply
        return json.loads(reply)

    ada = post("/v1/players", b"name=Ada", {})
    token = ada["token"]
    as_ada = {"Authorization": f"Bearer {token}"}
    table = post("/v1/tables", b"size=3&sandbox=true&seed=1&rebuys=true", as_ada)
    post(f"/v1/tables/{table['id']}/hands", b"button=0", as_ada)
    tournament = post("/v1/tournaments", b"size=4&bots=1", as_ada)
    key = table["you"]["stream_url"].partition("key=")[2]
    return Scene(token, table["id"], key, tournament["id"], ada["id"])


def _fault(case, status, headers, body):
    if status >= 500 or case.status not in (None, status):
        return f"it answered {status}: {body[:300]}"
    if status >= 400 and case.method != "HEAD":
        is_text = headers["Content-Type"].startswith("text/plain")
        code = body.decode().partition(":")[0] if is_text else json.loads(body)["code"]
        if ERROR_CODES[code].status != status:
            return f"{code} came with {status}"
    for name, right in case.reply.items():
        if type(right)(read := json.loads(body)[name]) != right:
            return f"`{name}` was read as {read!r}"
    return None
