import os

import pytest

# The coach and the experts think little in tests, unless a test gives its own `Limit` or setting.
os.environ.setdefault("HOLDEM_SOLVER_EFFORT", "0.05")
pytest.register_assert_rewrite("tests.support")

from tests.support.client import Client  # noqa: E402
from tests.support.needs import postgres_or_skip  # noqa: E402
from tests.support.server import Server  # noqa: E402


@pytest.fixture(scope="session")
def postgres():
    with postgres_or_skip() as server:
        yield server


@pytest.fixture(scope="session")
def new_database(request, tmp_path_factory):
    """Makes an empty database of a kind, and returns its URL."""

    def make(kind):
        if kind == "postgresql":
            return request.getfixturevalue("postgres").new_database()
        return f"sqlite:///{tmp_path_factory.mktemp('sqlite') / 'holdem.db'}"

    return make


@pytest.fixture(scope="session")
def shared_server(new_database):
    """The one server with default settings for a kind of database, started when first needed."""
    servers = {}

    def of(kind):
        if kind not in servers:
            servers[kind] = Server(new_database(kind)).__enter__()
        return servers[kind]

    yield of
    for server in servers.values():
        server.__exit__()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_kind(request):
    return request.param


@pytest.fixture
def database_url(new_database, database_kind):
    """An empty database, of each kind in turn."""
    return new_database(database_kind)


@pytest.fixture
def server(shared_server, database_kind):
    """A server that other tests use too, on each kind of database in turn."""
    return shared_server(database_kind)


@pytest.fixture
def api(server):
    """A caller with no token."""
    return Client(server.url)


@pytest.fixture
def ada(api):
    return api.player("Ada")
