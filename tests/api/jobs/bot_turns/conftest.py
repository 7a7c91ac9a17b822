import pytest

from tests.api.jobs.bot_turns.helpers import have_one_think
from tests.support.client import Client
from tests.support.concurrency import running_all
from tests.support.server import Server


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def two_servers(request, new_database):
    url = new_database(request.param)
    with running_all(Server(url, bot_wait_seconds=60), Server(url, bot_wait_seconds=0)) as servers:
        for server in servers:
            have_one_think(Client(server.url).player())
        yield servers


@pytest.fixture
def server(two_servers):
    """Where `api` and `ada` send their requests. They wait, however slow the machine is."""
    return two_servers[0]


@pytest.fixture
def hasty(two_servers):
    """On the same database, and its requests don't wait for a bot's turn at all."""
    return two_servers[1]
