from contextlib import ExitStack

import pytest

from tests.support.client import Client
from tests.support.concurrency import running_all
from tests.support.needs import postgres_or_skip
from tests.support.server import Server


@pytest.fixture(scope="session")
def own_postgres():
    """The pair's alone, so that a test may crash it."""
    with postgres_or_skip() as server:
        yield server


@pytest.fixture(scope="session")
def pair_on(request, new_database):
    """Two servers that were started together on one empty database of a kind."""
    pairs = {}
    settings = {"heartbeat_seconds": 1, "pool_size": 4, "max_tables": 3}

    def on(kind):
        if kind not in pairs:
            postgres = kind == "postgresql" and request.getfixturevalue("own_postgres")
            url = postgres.new_database() if postgres else new_database(kind)
            both = running_all(Server(url, **settings), Server(url, **settings))
            pairs[kind] = running.enter_context(both)
        return pairs[kind]

    with ExitStack() as running:
        yield on


@pytest.fixture
def pair(pair_on, database_kind):
    return pair_on(database_kind)


@pytest.fixture
def server(pair):
    """Where `api` and `ada` send their requests."""
    return pair[0]


@pytest.fixture
def other(pair):
    """A process that can only learn of them through the database."""
    return pair[1]


@pytest.fixture
def spectator(other):
    return Client(other.url)
