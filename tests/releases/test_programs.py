"""What was written against a release works as it did."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.needs import program
from tests.support.server import ROOT, environment


def run(*command, code=ROOT, **variables):
    settings = {**environment(), "PYTHONPATH": str(code), "no_proxy": "*", **variables}
    done = subprocess.run(command, env=settings, cwd=code, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_release_that_is_run_is_not_this_checkout(release):
    found = run(sys.executable, "-P", "-c", "import holdem; print(holdem.__file__)", code=release)
    assert Path(found.strip()).is_relative_to(release)


def test_its_library_examples_print_what_they_did(release):
    page = (release / "docs/library.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```\s+```text\n(.*?)```", page, re.DOTALL)
    assert examples
    for code, printed in examples:
        assert run(sys.executable, "-c", code) == printed


@pytest.mark.long
def test_its_example_programs_play(release, shared_server):
    program("curl")
    program("jq")
    examples, url = release / "docs/examples", shared_server("sqlite").url
    assert "Hand 1: " in run(sys.executable, "-S", examples / "bot.py", API=url)
    assert "Ada: hands " in run("bash", examples / "play.sh", API=url)
