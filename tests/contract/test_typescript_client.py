import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.needs import program
from tests.support.server import ROOT

pytestmark = pytest.mark.long


def test_generated_types_compile_strictly_narrow_and_play_a_hand(shared_server, tmp_path):
    npm, node = program("npm"), program("node")
    source, project = Path(__file__).with_name("typescript"), tmp_path / "client"
    shutil.copytree(source, project, ignore=shutil.ignore_patterns("node_modules"))

    def run(*command):
        done = subprocess.run(command, cwd=project, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    run(npm, "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
    tools = project / "node_modules/.bin"
    generated = run(tools / "openapi-typescript", ROOT / "openapi/openapi.yaml", "-o", "holdem.ts")
    assert not generated.stderr
    assert "⚠" not in generated.stdout
    for name in ("holdem.ts", "play.ts"):
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", (project / name).read_text("utf-8"), flags=re.S)
        assert not re.search(r"\bany\b", code)
    run(tools / "tsc")

    seen = json.loads(run(node, "play.js", shared_server("sqlite").url).stdout)

    assert seen["refusal"] == "illegal_action"
    assert seen["pot"] == seen["polled_pot"] == seen["streamed_pot"] > 0
    assert seen["table_status"] == "closed"
