"""An installed copy works in any directory, with nothing from the checkout."""

import subprocess
import sys

import pytest

from tests.support.client import Client
from tests.support.contract import contract
from tests.support.needs import missing, program
from tests.support.server import ROOT, Server

PIP = [sys.executable, "-m", "pip", "--quiet"]
# The dependencies are the locked ones that are already here.
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]


def wheel(folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_):
    program("git")
    return f"git+{ROOT.as_uri()}" if (ROOT / ".git").exists() else missing("not a git checkout")


@pytest.mark.parametrize(("source", "kind"), [(wheel, "postgresql"), (git_url, "sqlite")])
@pytest.mark.long
def test_pip_install_gives_a_working_holdem_serve(tmp_path, new_database, source, kind):
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, source(tmp_path)], check=True)
    packages = {path.name for path in site.iterdir() if not path.name.endswith(".dist-info")}
    assert packages == {"api", "bin", "holdem"}
    command = ["env", f"PYTHONPATH={site}", site / "bin/holdem", "serve"]
    with Server(new_database(kind), command) as server:
        ada = Client(server.url).player()
        assert ada.deal(ada.open())["to_act"] == 0
        assert ada.get("/openapi.json")["info"] == contract()["info"]
        assert ada.send("GET", "/docs").ok
