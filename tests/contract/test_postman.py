"""The whole contract, through Postman's converter and Newman."""

import json

import pytest

from tests.contract.npm import run
from tests.support.client import Client
from tests.support.contract import operations
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.long


def requests_in(folder):
    for item in folder["item"]:
        yield from requests_in(item) if "item" in item else [item]


def operation_id(request):
    parts = request["url"]["path"]
    path = "".join(f"/{{{part[1:]}}}" if part[0] == ":" else f"/{part}" for part in parts)
    route = request["method"], path
    return next(op["operationId"] for *each, op in operations() if tuple(each) == route)


def fill_in_ids(request, ada):
    """Each request gets a game of its own, since some of them end it."""
    for variable in request["url"]["variable"]:
        if variable["key"] == "table_id":
            table = ada.open(size=3, sandbox=True, seed=1)
            if operation_id(request) != "dealHand":
                ada.deal(table)
            variable["value"] = table.rpartition("/")[2]
        elif variable["key"] == "tournament_id":
            variable["value"] = ada.post("/v1/tournaments", {"size": 3, "bots": 0})["id"]


@pytest.mark.parametrize("options", [[], ["-O", "parametersResolution=Example"]], ids=str)
def test_every_request_is_well_formed_and_the_run_ends(npm_tools, new_database, tmp_path, options):
    source, file = ROOT / "openapi/openapi.yaml", tmp_path / "holdem.json"
    run(npm_tools, "openapi2postmanv2", "-s", source, "-o", file, *options, cwd=tmp_path, seed=1)
    collection = json.loads(file.read_text("utf-8"))
    requests = [item["request"] for item in requests_in(collection)]

    with Server(new_database("sqlite"), max_tables=1000) as server:
        ada = Client(server.url).player()
        for request in requests:
            fill_in_ids(request, ada)
        file.write_text(json.dumps(collection))
        command = ["newman", "run", file, "-r", "json", "--reporter-json-export", "report.json"]
        command += ["--env-var", f"baseUrl={server.url}", "--env-var", f"bearerToken={ada.token}"]
        run(npm_tools, *command, cwd=tmp_path)
        assert ada.get("/v1/me")["id"] == ada.id

    sent = json.loads((tmp_path / "report.json").read_text("utf-8"))["run"]["executions"]
    replies = {operation_id(r): each["response"] for r, each in zip(requests, sent, strict=True)}
    assert len(replies) == len(operations())
    problems = {
        name: json.loads(bytes(reply["stream"]["data"]))
        for name, reply in replies.items()
        if reply["code"] >= 400
    }
    assert not problems.keys() & {"createTable", "dealHand", "act", "getHand", "streamEvents"}
    # A 403, 404 or 409 is the game's own answer, and only a person can choose the file to import.
    faults = {
        name: problem
        for name, problem in problems.items()
        if problem["status"] not in (403, 404, 409) and name != "importHands"
    }
    assert faults == {}
