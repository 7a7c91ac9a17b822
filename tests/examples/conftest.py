import os
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.needs import program

# Only there to keep a failing test from hanging.
PATIENCE_SECONDS = 60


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
    chromium = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A new tab. An uncaught error in it fails the test."""
    errors = []
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert errors == []
