"""Schemathesis against the real server. FUZZ_SEED and FUZZ_EXAMPLES give another, longer run."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.support.client import Client
from tests.support.contract import operations
from tests.support.server import Server, environment

SEED = os.environ.get("FUZZ_SEED", "1")
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "5"))


@pytest.fixture
def fuzz(new_database, tmp_path):
    """Runs it with every check, and counts the server's successful replies by operationId."""

    def run(*options):
        # A server of its own: the tables that it opens go on playing by their clocks.
        with Server(new_database("sqlite"), max_tables=1_000_000) as server:
            ada = Client(server.url).player()
            table = ada.open(size=3, sandbox=True, seed=1)
            dealt = {"TABLE_WITH_A_HAND": ada.deal(table)["table_id"]}
            config = Path(__file__).with_name("schemathesis.toml")
            command = [sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run"]
            command += [f"{server.url}/openapi.json", "--checks", "all", "--seed", SEED]
            command += ["--header", f"Authorization: Bearer {ada.token}", "--no-shrink", *options]
            done = subprocess.run(
                command, cwd=tmp_path, env=environment() | dealt, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stdout + done.stderr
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

    assert fuzz(*game_loop, *stateful)["act"] > 0
