"""The scenes in docs/sandbox.md, run as they are written there."""

import json
import re

import pytest

from tests.support.client import Client
from tests.support.server import ROOT

PAGE = (ROOT / "docs/sandbox.md").read_text(encoding="utf-8")


def block(language, heading):
    """The first block of code in a language after a heading."""
    return re.search(rf"# {heading}\n.*?```{language}\n(.*?)```", PAGE, re.S)[1]


@pytest.fixture
def scene(bash, server):
    """Plays a scene, checks that it prints what the page says, and returns Ada's view of it."""

    def play(heading):
        script = block("bash", "Scenes") + block("bash", heading) + 'echo "$ADA $TABLE"'
        printed, last_line = bash("-euo", "pipefail", "-c", script).strip().rsplit("\n", 1)
        assert json.loads(printed) == json.loads(block("json", heading))
        token, url = last_line.split()
        return Client(server.url, token).get(url.removeprefix(server.url))

    return play


def each(field, holder):
    return [seat[field] for seat in holder["seats"]]


def test_the_short_stack_wins_the_main_pot_and_the_middle_one_the_side_pot(scene):
    table = scene("A three-way side pot")
    assert each("stack", table) == [300, 400, 200]


def test_the_odd_chip_of_a_split_goes_left_of_the_button(scene):
    table = scene("A split with an odd chip")
    assert each("stack", table) == [1002, 995, 1003]
    shown = table["hand"]["result"]["showdown"]
    assert [hand["best_hand"]["category"] for hand in shown] == ["straight", "straight"]


def test_a_short_all_in_leaves_the_raiser_to_call_or_fold(scene):
    hand = scene("A short all-in that closes the raising")["hand"]
    assert each("bet", hand) == [100, 130, 130]
    assert each("status", hand) == ["active", "all_in", "active"]


def test_a_walk_gives_the_big_blind_the_small_one(scene):
    table = scene("A walk")
    assert each("stack", table) == [1000, 995, 1005]
    assert table["hand"]["board"] == []


def test_a_player_who_went_broke_keeps_the_seat_and_is_not_dealt_in(scene):
    table = scene("A player going broke")
    assert each("name", table) == ["Ada", "Bo", "Cy"]
    assert each("starting_stack", table["hand"]) == [1210, 990]
    assert table["hand"]["you"] is None
