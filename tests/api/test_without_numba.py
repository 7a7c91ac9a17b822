"""Where numba has no wheel, everything but the solver, the coach and the experts still works."""

import subprocess

import pytest

from tests.api.resources.test_solutions import RIVER
from tests.support.client import Client, check_down
from tests.support.server import WITHOUT_NUMBA, Server


@pytest.mark.long
def test_a_seated_expert_plays_on_as_tight_aggressive_and_no_other_is_seated(new_database):
    experts = {"size": 3, "bot_styles": ["expert", "shark"]}
    with Server(new_database("sqlite")) as server:
        ada = Client(server.url).player()
        table = ada.open(**experts, sandbox=True)
        tournament = ada.post("/v1/tournaments", experts)["id"]
        server.kill()
        server.command = [*WITHOUT_NUMBA, "serve"]
        server.start()

        for seats in ada.get(table)["seats"], (hand := ada.deal(table, button=0))["seats"]:
            assert [seat["label"] for seat in seats] == [None, *["Tight aggressive"] * 2]
        assert 0 <= ada.get(f"{table}/hands/current/advice")["range_equity"] <= 1
        assert check_down(table, [ada], hand)["status"] == "complete"
        for route in "recommendation?turn=0", "review":
            problem = ada.refused("GET", f"{table}/hands/1/{route}")
            assert (problem["status"], "numba" in problem["detail"]) == (501, True)
        entries = ada.get(f"/v1/tournaments/{tournament}/standings")["items"]
        assert {each["style"] for each in entries} == {None, "tight_aggressive"}

        for path, body, status in [
            ("/v1/tables", experts, 422),
            ("/v1/tournaments", experts, 422),
            ("/v1/solutions", RIVER, 501),
            ("/v1/recommendations", {}, 501),
        ]:
            problem = ada.refused("POST", path, body)
            assert (problem["status"], "numba" in problem["detail"]) == (status, True)


def test_the_commands_name_the_cause():
    spot = "--board 2c7d9h --pot 9 --stack 9 --bets 1 --range AA --range KK"
    for command in f"solve {spot}", "simulate expert always_call":
        run = subprocess.run([*WITHOUT_NUMBA, *command.split()], capture_output=True, text=True)
        assert (run.returncode > 0, run.stderr.count("\n"), "numba" in run.stderr) == (
            True,
            1,
            True,
        )
