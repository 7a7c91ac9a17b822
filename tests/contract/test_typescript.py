"""The program of docs/front-ends.md, and hey-api's client, generated with no settings."""

import json
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from tests.contract.npm import run, running
from tests.support.needs import program
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.long

PAGE = (ROOT / "docs/front-ends.md").read_text("utf-8")
# All that Node lacks of a browser.
EVENT_SOURCE = 'globalThis.EventSource = (await import("eventsource")).EventSource;'


@pytest.fixture(scope="module")
def server(new_database):
    with Server(new_database("sqlite")) as server:
        yield server


@pytest.fixture(scope="module")
def project(npm_tools, server, tmp_path_factory):
    """Compiled strictly, which is where the mistakes that must not compile are checked."""
    project = tmp_path_factory.mktemp("typescript")
    shutil.copytree(Path(__file__).with_name("typescript"), project, dirs_exist_ok=True)
    shutil.copy(npm_tools / "tsconfig.json", project)  # hey-api looks for it beside node_modules
    (project / "package.json").write_text('{"type": "module"}')
    (project / "node_modules").symlink_to(npm_tools / "node_modules")
    page = PAGE.replace("http://localhost:8000", server.url)
    (project / "page.ts").write_text("\n".join(re.findall(r"```ts\n(.*?)```", page, re.S)))

    generated = run(npm_tools, *re.search("^npx (.*)", page, re.M)[1].split(), cwd=project)
    assert "⚠" not in generated
    run(npm_tools, "openapi-ts", "-i", f"{server.url}/openapi.json", "-o", "hey", cwd=project)
    run(npm_tools, "tsc", cwd=project)
    return project


def test_nothing_is_cast_or_untyped(project):
    for name in ("holdem.ts", "page.ts", "hey-api.ts", "hey/types.gen.ts"):
        text = (project / name).read_text("utf-8")
        code = re.sub(r'/\*.*?\*/|"[^"\n]*"|//[^\n]*|import \* as', "", text, flags=re.S)
        assert not re.search(r"\b(any|as)\b|\w![.,;)]", code), name
    assert "@ts-" not in PAGE


def test_the_page_animates_a_hand_across_a_crash_exactly_as_its_replay(project, server):
    (project / "browser.js").write_text(EVENT_SOURCE)
    command = [program("node"), "--import", "./browser.js", "page.js"]
    with running(command, cwd=project, stdout=subprocess.PIPE) as node:
        first = node.stdout.readline()
        node.send_signal(signal.SIGSTOP)  # before it has animated the blinds, and can act
        server.kill()
        node.send_signal(signal.SIGCONT)
        server.start()
        live, replay = (first + node.stdout.read()).split("replay\n")
        assert node.wait() == 0

    assert live == replay
    stacks = dict(re.findall(r"seat (\d) has (\d+)", live))
    assert sum(map(int, stacks.values())) == 3000
    assert "pot 15\n" in live
    assert live.endswith("pot 0\n")


def test_hey_apis_client_plays_a_hand_and_reads_its_stream(project, server):
    command = [program("node"), "hey-api.js", server.url]
    seen = json.loads(subprocess.check_output(command, cwd=project, timeout=600))

    assert seen["refusal"] == "illegal_action"
    assert seen["hand"]["status"] == "complete"
    assert seen["actions"] == seen["hand"]["actions"]
