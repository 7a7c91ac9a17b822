import re
from functools import partial

import pytest

from tests.support.client import Client
from tests.support.concurrency import in_background

RIVER = {
    "board": ["2c", "7d", "9h", "3s", "Kc"],
    "pot": 100,
    "stack": 100,
    "ranges": ["KhKs, 5h4h", "QQ"],
    "bets": [1],
}
WIDE = {"stack": 10_000, "ranges": ["any"] * 2, "bets": [0.3, 0.7], "raises": [100]}


@pytest.fixture
def ada(shared_server):
    return Client(shared_server("sqlite").url).player()


def test_a_river_of_nuts_or_air_is_solved_from_a_body_of_up_to_64_kb(ada):
    solve = partial(ada.send, "POST", "/v1/solutions")
    solution = solve({**RIVER, "ranges": ["KhKs, 5h4h", "QQ," * 20_000], "accuracy": 0.001}).json()
    assert solution["ev"] == pytest.approx([75, 25], abs=0.2)
    assert (solution["method"], solution["accurate"], solution["player"]) == ("exact", True, 0)
    assert [(each["type"], each["to"]) for each in solution["actions"]] == [
        ("check", None),
        ("bet", 100),
    ]
    assert solution["strategy"] == {
        "KsKh": pytest.approx([0, 1], abs=0.02),
        "5h4h": pytest.approx([0.5, 0.5], abs=0.02),
    }
    assert solve({**RIVER, "ranges": ["AA", "QQ," * 22_000]}).status_code == 413


def test_a_line_is_read_from_a_form_and_drawn(ada):
    form = {**RIVER, "board": "2c7d9h3sKc", "line": "Bet 100", "accuracy": 0.0001}
    solution = ada.post("/v1/solutions", data=form)
    assert (solution["line"], solution["player"], solution["pot"]) == (["bet 100"], 1, 200)
    assert solution["evs"]["QsQh"] == pytest.approx([0, 0], abs=0.5)
    drawn = ada.send("POST", "/v1/solutions", data=form, headers={"Accept": "text/plain"}).text
    for words in (
        "second player is to act after bet 100",
        "QQ:50",
        "Call, EV in",
        "first player.s range",
    ):
        assert re.search(words, drawn)


def test_nobody_bluffs_a_range_that_is_locked_to_call(ada):
    locks = [{"line": ["bet 100"], "ranges": {"call": "QQ"}}]
    solution = ada.post("/v1/solutions", {**RIVER, "locks": locks})
    assert solution["ev"] == pytest.approx([100, 0], abs=0.1)
    assert solution["strategy"]["5h4h"] == pytest.approx([1, 0], abs=0.01)


def test_a_sampled_flop_has_no_exploitability(ada):
    flop = {**RIVER, "board": RIVER["board"][:3], "method": "sampled"}
    solution = ada.post("/v1/solutions", flop)
    assert (solution["method"], solution["exploitability"]) == ("sampled", None)
    assert sum(solution["ev"]) == pytest.approx(100)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"ranges": ["AA:2", "KK"]}, "At index 0: Can't read 'AA:2'"),
        ({"line": ["bet 50"]}, "Its actions are: check, bet 100."),
        ({"line": [5]}, "an action or a card"),
        ({"locks": [{"ranges": {"call": "KK"}}]}, "Its actions are: check, bet 100."),
        ({"locks": [{"line": []}]}, "ranges"),
        ({"locks": [{"ranges": {"check": 1}}]}, "Give a range in quotes"),
        ({"locks": ["check"]}, "At index 0"),
        ({"stack": 10**9, "raises": [0.1, 0.5, 1]}, "holdem solve"),
        ({**WIDE, "board": RIVER["board"][:3], "method": "exact"}, "holdem solve"),
    ],
)
def test_a_refusal_names_the_cause(ada, changes, cause):
    problem = ada.refused("POST", "/v1/solutions", RIVER | changes)
    assert (problem["status"], cause in problem["detail"]) == (422, True), problem


def test_advice_does_not_wait_for_a_solution(ada):
    table = ada.open()
    ada.deal(table)
    ada.get(f"{table}/hands/1/advice")
    turn = {**RIVER, "board": RIVER["board"][:4], "ranges": ["top 50%"] * 2, "accuracy": 0}
    solving, answered = in_background(ada.post, "/v1/solutions", turn), 0
    while not solving.done() and answered < 3:
        ada.get(f"{table}/hands/1/advice")
        answered += not solving.done()
    assert answered == 3
    assert solving.result()["iterations"] == 1000
