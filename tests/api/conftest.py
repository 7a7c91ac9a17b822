from contextlib import ExitStack, closing

import pytest

from api import wall_clock
from api.service import Service
from api.settings import Settings
from api.store.migrate import migrate
from tests.support.clock import Clock
from tests.support.server import HOLDEM, Server, eventually
from tests.support.watching import workers


@pytest.fixture(scope="session")
def two_workers_on(new_database):
    """A server with two workers on a kind of database, run under nohup."""
    servers = {}

    def on(kind):
        if kind not in servers:
            server = Server(new_database(kind), ["nohup", *HOLDEM, "serve"], workers=2)
            servers[kind] = running.enter_context(server)
            eventually(lambda: len(workers(server)) == 2)
        return servers[kind]

    with ExitStack() as running:
        yield on


@pytest.fixture(scope="session")
def strict(new_database):
    """A server behind one proxy, with tight limits and two origins."""
    with Server(
        new_database("sqlite"),
        trusted_proxies=1,
        rate_limit="20/day",
        anonymous_rate_limit="10/day",
        max_streams=2,
        max_spectator_streams=3,
        heartbeat_seconds=3600,
        cors_origins="https://play.example.test,http://localhost:5173",
        log_level="warning",
    ) as server:
        yield server


@pytest.fixture
def service(database_url):
    """The service in this process, on an empty database, with no background task running."""
    with closing(Service(Settings(database_url=database_url))) as service:
        migrate(service.database)
        yield service


@pytest.fixture
def clock(service, monkeypatch):
    clock = Clock(service.database)
    monkeypatch.setattr(wall_clock, "datetime", clock)
    clock.beat()
    return clock
