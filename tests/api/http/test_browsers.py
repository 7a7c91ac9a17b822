"""CORS and caching."""

import pytest

from tests.support.client import Client
from tests.support.streams import Stream

ORIGIN = {"Origin": "https://play.example.test"}
PREFLIGHT = {
    "Access-Control-Request-Method": "PATCH",
    "Access-Control-Request-Headers": "authorization,content-type,idempotency-key",
}


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.mark.parametrize(
    ("method", "path", "body", "status"),
    [
        ("POST", "/v1/tables", {}, 201),
        ("GET", "/v1/tables/0/stream?key=wrong", None, 401),
        ("GET", "/nowhere", None, 404),
        ("PUT", "/v1/tables", None, 405),
        ("POST", "/v1/tables", {"name": "x" * 20_000}, 413),
        ("POST", "/v1/tables", {"size": 1}, 422),
    ],
)
def test_by_default_any_origin_may_read_replies_and_errors(ada, method, path, body, status):
    response = ada.send(method, path, body, ORIGIN)
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (status, "*")
    exposed = set(response.headers["Access-Control-Expose-Headers"].split(", "))
    assert exposed >= {"Idempotent-Replayed", "Location", "Retry-After", "X-Request-ID"}
    assert exposed >= {"Date", "WWW-Authenticate"}
    assert "Access-Control-Allow-Credentials" not in response.headers
    assert response.headers["Cache-Control"] == "no-store"


def test_any_origin_may_read_that_its_url_is_too_long(api):
    response = api.send("GET", "/" + "x" * 5000, headers=ORIGIN)
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (400, "*")


@pytest.mark.parametrize("path", ["/v1/tables/0/seats/0", "/nowhere"])
def test_a_preflight_passes_with_no_token(api, path):
    response = api.send("OPTIONS", path, headers=ORIGIN | PREFLIGHT)
    assert (response.status_code, response.headers["Access-Control-Allow-Origin"]) == (204, "*")
    assert "PATCH" in response.headers["Access-Control-Allow-Methods"]
    allowed = response.headers["Access-Control-Allow-Headers"]
    assert allowed == "authorization, content-type, idempotency-key"


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("https://play.example.test", True),
        ("http://localhost:5173", True),
        ("http://play.example.test", False),
        ("https://play.example.test.other.test", False),
        ("https://play-example.test", False),
        ("http://localhost:51730", False),
        ("null", False),
    ],
)
def test_with_origins_set_only_exactly_those_are_allowed(strict, origin, allowed):
    for method, more in [("GET", {}), ("OPTIONS", PREFLIGHT)]:
        response = Client(strict.url).send(method, "/healthz", headers={"Origin": origin, **more})
        assert response.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)


def test_no_cache_may_keep_a_players_view(ada):
    table = ada.open()
    ada.deal(table)
    for view in ("", "/hands", "/hands/1", "/events", "/history?format=phh"):
        assert ada.send("GET", table + view).headers["Cache-Control"] == "no-store"


def test_no_proxy_may_keep_or_hold_back_a_stream(ada):
    table = ada.open()
    with Stream(ada, f"{table}/stream") as stream:
        assert stream.response.headers["Cache-Control"] == "no-store, no-transform"
        assert stream.response.headers["X-Accel-Buffering"] == "no"
        ada.post(f"{table}/close")
        stream.rest()
