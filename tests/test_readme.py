"""The curl commands in the README and the manual, run against the real server."""

import os
import re
import subprocess

import pytest

from tests.support.needs import program
from tests.support.server import ROOT


def run_curl_blocks(server, *pages):
    program("curl")
    program("jq")
    text = "".join((ROOT / page).read_text("utf-8") for page in pages)
    blocks = re.findall(r"```sh\n(.*?)```", text, re.DOTALL)
    script = "".join(block for block in blocks if "curl" in block)
    return subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script.replace("localhost:8000", server.url)],
        env={**os.environ, "no_proxy": "*"},
        capture_output=True,
        text=True,
        check=True,
    ).stdout


def test_the_readmes_game_plays(server):
    dealt, called, *drawn = run_curl_blocks(server, "README.md").splitlines()
    assert '"to_act":0' in dealt
    assert '"seat":0,"street":"preflop","type":"call"' in called
    assert "Hand 1: No-Limit, blinds 5/10" in drawn
    assert any(line.startswith("  Ada calls") for line in drawn)


def test_the_curl_page_goes_on_from_it(shared_server):
    played = run_curl_blocks(shared_server("sqlite"), "README.md", "docs/curl.md")
    assert "Hand 1: Pot-Limit" in played
    assert "  Ada raises to" in played
    assert "  Ben posts the big blind, 10" in played


def test_the_game_night_page_ends_with_its_ledger(server):
    (ledger,) = re.findall(
        r"```text\n(.*?)```", (ROOT / "docs/game-night.md").read_text("utf-8"), re.DOTALL
    )
    assert run_curl_blocks(server, "docs/game-night.md").endswith(ledger)


@pytest.mark.long
def test_the_tournament_page_plays_a_sit_and_go_to_its_end(server):
    played = run_curl_blocks(server, "docs/tournaments.md").splitlines()
    assert ": finished, tournament " in played[0]
    assert "Prizes   450, 270, 180, of 900" in played
    assert [line.split()[0] for line in played[-10:-8]] == ["Place", "1"]
