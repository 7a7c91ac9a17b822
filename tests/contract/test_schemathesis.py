"""Schemathesis against the real server. FUZZ_SEED and FUZZ_EXAMPLES give another, longer run."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter

import pytest

from tests.support.client import Client
from tests.support.contract import operations
from tests.support.server import ROOT, Server, environment

pytestmark = pytest.mark.long

SEED = os.environ.get("FUZZ_SEED", "1")
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "5"))


def schemathesis(server, folder, *options):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    command += ["--seed", SEED, "--no-shrink", *options]
    done = subprocess.run(command, cwd=folder, env=environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def fuzz(new_database, tmp_path):
    """Runs the documented command, and counts the server's successful replies by operationId."""

    shutil.copy(ROOT / "schemathesis.toml", tmp_path)

    def run(*options, token=False):
        # A server of its own: the tables that it opens go on playing by their clocks.
        with Server(new_database("sqlite"), max_tables=1_000_000) as server:
            if token:
                header = f"Authorization: Bearer {Client(server.url).player().token}"
                options += ("--header", header)
            schemathesis(server, tmp_path, *options)
            return successes(server.log.partition("/openapi.json")[2])

    return run


def successes(log):
    names = {
        (method, path.replace("{", "<").replace("}", ">")): operation["operationId"]
        for method, path, operation in operations()
    }
    lines = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    served = [(line["method"], line["route"]) for line in lines if line.get("status", 400) < 300]
    return Counter(names[route] for route in served if route in names)


def test_every_check_passes_in_every_phase(fuzz):
    succeeded = fuzz("--max-examples", str(EXAMPLES))

    reads = {operation["operationId"] for method, _, operation in operations() if method == "GET"}
    assert reads | {"createTable", "act"} <= succeeded.keys()


def test_links_alone_lead_from_nothing_to_successful_actions(fuzz):
    game_loop = ["--include-operation-id-regex", "^(createTable|dealHand|act)$"]
    stateful = ["--phases", "stateful", "--mode", "positive", "--max-examples", str(4 * EXAMPLES)]

    assert fuzz(*game_loop, *stateful, token=True)["act"] > 0


def test_outside_the_checkout_it_passes_and_spares_the_player_it_runs_as(new_database, tmp_path):
    with Server(new_database("sqlite")) as server:
        ada = Client(server.url).player()
        options = ["--header", f"Authorization: Bearer {ada.token}", "--max-examples", "5"]
        options += ["--include-operation-id-regex", "^(getMe|deleteMe|listTokens|revokeToken)$"]
        schemathesis(server, tmp_path, *options)

        assert ada.get("/v1/me")["id"] == ada.id
        assert '"forbidden"' in server.log
