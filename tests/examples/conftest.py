import os
import subprocess

import pytest

from tests.examples.pages import PATIENCE_SECONDS, chromium, device, serving_files
from tests.support.needs import program
from tests.support.server import ROOT


@pytest.fixture
def server(shared_server):
    """The examples see only HTTP, so one kind of database will do."""
    return shared_server("sqlite")


@pytest.fixture
def run(server):
    """Runs a command with API set to the server, and returns what it printed."""

    def run(*command):
        done = subprocess.run(
            command,
            env={**os.environ, "API": server.url, "no_proxy": "*"},
            capture_output=True,
            encoding="utf-8",
            timeout=5 * PATIENCE_SECONDS,
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run


@pytest.fixture
def bash(run):
    """Like `run`, for the arguments of a bash that has curl and jq."""
    program("curl")
    program("jq")
    return lambda *arguments: run(program("bash"), *arguments)


# Not for the session: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with device(browser) as page:
        yield page


@pytest.fixture(scope="module")
def site():
    """docs/examples, at another origin than the API."""
    with serving_files(ROOT / "docs/examples") as origin:
        yield origin
