import pytest
from click.testing import CliRunner

from api.cli import main
from tests.support.server import Server


@pytest.fixture(scope="session")
def own_server_on(new_database):
    """A server of these tests' own, whose streams no heartbeat wakes."""
    servers = {}

    def on(kind):
        if kind not in servers:
            servers[kind] = Server(new_database(kind), heartbeat_seconds=3600).__enter__()
        return servers[kind]

    yield on
    for server in servers.values():
        server.__exit__()


@pytest.fixture
def server(own_server_on, database_kind):
    return own_server_on(database_kind)


@pytest.fixture
def holdem(server):
    """Runs an operator's command in this process, beside the server, and returns what it prints."""

    def run(*words, status=0, database=server.database_url):
        done = CliRunner().invoke(main, [*words, "--database", database], catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.stderr if status else done.stdout

    return run
