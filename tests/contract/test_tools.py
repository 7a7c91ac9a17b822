"""The commands and clients of docs/contract-testing.md, unedited."""

import json
import re
import signal
import subprocess
from contextlib import closing, contextmanager
from itertools import islice

import pytest
import requests

from tests.contract.npm import run, running
from tests.support.client import Client
from tests.support.needs import program
from tests.support.server import ROOT, Server, eventually
from tests.support.streams import Stream
from tests.test_readme import run_curl_blocks

pytestmark = pytest.mark.long

PAGE = (ROOT / "docs/contract-testing.md").read_text("utf-8")
SEEDED = {"size": 3, "sandbox": True, "seed": 1}  # where Ada is to act
TOKEN = {"Authorization": "Bearer any"}


def documented(tool, url=""):
    line = re.search(rf"^{tool} .*", PAGE, re.M)[0]
    return line.replace("http://localhost:8000", url).split()


@contextmanager
def prism(npm_tools, log, tool, *arguments):
    """Its URL."""
    command = [npm_tools / "node_modules/.bin" / tool, *arguments, "--port", "0"]
    with log.open("w") as output, running(command, cwd=ROOT, stdout=output, stderr=output) as it:

        def listening():
            assert it.poll() is None, log.read_text()
            return re.search(r"listening on (http://[\d.:]+)", log.read_text())

        yield eventually(listening)[1]


@pytest.fixture(scope="module")
def server(new_database):
    with Server(new_database("sqlite"), heartbeat_seconds=1) as server:
        yield server


@pytest.mark.parametrize(
    ("tool", "rule", "expected"),
    [("redocly", "ruleId", "info-license"), ("spectral", "code", "info-contact")],
)
def test_a_linter_misses_only_what_the_project_does_not_have(npm_tools, tool, rule, expected):
    report = json.loads(run(npm_tools, *documented(tool), "--format", "json", cwd=ROOT))
    warnings = report["problems"] if tool == "redocly" else report
    assert [warning[rule] for warning in warnings] == [expected]


def test_the_manuals_curl_commands_pass_through_prism(npm_tools, server, tmp_path):
    log = tmp_path / "log"
    with prism(npm_tools, log, *documented("prism proxy", server.url)) as url:
        proxy = Client(url)
        played = run_curl_blocks(proxy, "README.md", "docs/curl.md")
        assert proxy.post("/v1/players", files={"name": (None, "Ada")})["name"] == "Ada"
        violations = re.findall("Violation|terminated with error", log.read_text())
        nonsense = {"size": 3, "structure": "nonsense"}
        refused = requests.post(f"{proxy.url}/v1/tables", nonsense, headers=TOKEN, timeout=60)

    assert (refused.status_code, "prism" in refused.json()["type"]) == (422, True)
    assert '"seat":0,"street":"preflop","type":"call"' in played
    assert "  Ada raises to" in played
    assert "  Ben posts the big blind, 10" in played
    assert not violations


def test_prisms_mock_answers_with_examples_and_refuses_nonsense(npm_tools, tmp_path):
    with prism(npm_tools, tmp_path / "log", *documented("prism mock")) as url:
        ada = Client(url).player()
        table = ada.open(size=3)
        assert ada.deal(table)["legal_actions"]
        assert ada.act(table, "call")["actions"]
        assert ada.get(f"{table}/events", hand=1, invite="")["items"]
        actions = f"{url}{table}/hands/1/actions"
        for body in ({"data": {"type": "nonsense"}}, {"json": {"type": "nonsense"}}):
            assert requests.post(actions, headers=TOKEN, timeout=60, **body).status_code == 422
        change = {"json": {"structure": "nonsense"}, "headers": TOKEN, "timeout": 60}
        assert requests.patch(url + table, **change).status_code == 422


def outlast_a_heartbeat(player, table):
    """Of every stream that is open now."""
    with Stream(player, f"{table}/stream") as later:
        later.heartbeat()
        later.heartbeat()


def test_httpx_sse_resumes_from_before_its_first_event_and_reads_past_heartbeats(ada, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    example = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], example)
    table = ada.open(**SEEDED)
    before = ada.get(table)
    url = ada.url + before["you"]["stream_url"]
    with closing(example["follow"](url)) as dropped:
        last_id, first = next(dropped)
    assert first == {"type": "snapshot", "table": before}

    ada.deal(table)
    missed = ada.events(table, before["last_event_id"])
    with closing(example["follow"](url, last_id)) as resumed:
        assert list(islice(resumed, len(missed))) == [(str(each["id"]), each) for each in missed]
        assert next(resumed)[1]["type"] == "snapshot"
        outlast_a_heartbeat(ada, table)
        ada.act(table, "fold")
        assert next(resumed)[1] == ada.events(table, missed[-1]["id"])[0]


def test_npms_eventsource_does_too(npm_tools, server, ada):
    table = ada.open(**SEEDED)
    before = ada.get(table)
    command = [program("node"), "follow.js", ada.url + before["you"]["stream_url"]]
    with running(command, cwd=npm_tools, stdout=subprocess.PIPE) as node:
        messages = map(json.loads, node.stdout)
        assert next(messages) == {"type": "snapshot", "table": before}

        node.send_signal(signal.SIGSTOP)  # so that it can't be back before the deal
        server.kill()
        server.start()
        ada.deal(table)
        node.send_signal(signal.SIGCONT)

        missed = ada.events(table, before["last_event_id"])
        assert next(messages) == missed[0]
        assert list(islice(messages, len(missed) - 1)) == missed[1:]
        assert next(messages)["type"] == "snapshot"
        outlast_a_heartbeat(ada, table)
        ada.act(table, "fold")
        assert next(messages) == ada.events(table, missed[-1]["id"])[0]
