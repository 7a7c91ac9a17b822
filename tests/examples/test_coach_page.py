"""The hint and the review on docs/examples/table.html, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.examples.pages import click, player_at, shows, sit_down

pytestmark = pytest.mark.long

ACES = {"button": 1, "stacks": [80, 80], "hole_cards": [["7c", "2d"], ["Ah", "As"]]}


@pytest.fixture
def join(page, site, server, ada):
    """Ada opens a table, and the browser takes its other seat."""

    def join(**settings):
        path = ada.open(size=2, bots=0, **settings)
        table = ada.get(path)
        where = f"api={server.url}&table={table['id']}&invite={table['invite']}"
        sit_down(page, f"{site}/table.html?{where}", "Bo")
        return path

    return join


def test_a_hint_is_explained_can_be_played_and_goes_with_its_turn(page, join, ada, server):
    table = join(sandbox=True)
    ada.deal(table, **ACES)
    click(page, "Hint")
    said = player_at(page, server).get(f"{table}/hands/1/recommendation")["explanation"]
    shows(page, "#hint p", said)

    click(page, "Raise to 80 · 100%")
    shows(page, "#notice", "Waiting for Ada.")
    shows(page, "#hint p")
    assert ada.get(f"{table}/hands/1")["actions"][0]["to"] == 80


def test_a_review_grades_the_hand_even_once_the_next_is_dealt(page, join, ada):
    table = join(sandbox=True)
    ada.deal(table, **ACES)
    click(page, "Fold")
    expect(page.get_by_role("button", name="Review this hand")).to_be_visible()
    ada.deal(table)
    click(page, "Review the last hand")
    shows(page, "#review-title", "Hand 1: A♥ A♠")
    shows(page, "#decisions .grade", re.compile(r"^Blunder, .\d\.\d bb$"))
    expect(page.locator("#decisions")).to_contain_text("no hand was ahead of yours")


@pytest.mark.parametrize("live_coach", [False, True])
def test_against_a_person_there_is_a_hint_only_where_the_host_allows(page, join, ada, live_coach):
    table = join(live_coach=live_coach)
    ada.deal(table)
    ada.act(table, "call")
    shows(page, "#actions button", "Fold", "Check", "Raise to 20")
    expect(page.get_by_role("button", name="Hint")).to_be_visible(visible=live_coach)


def test_a_review_is_offered_only_for_a_hand_that_the_player_was_in(page, site, server, ada):
    path = ada.open(size=3, bots=1, sandbox=True)
    table = ada.get(path)
    ada.deal(path, button=0)
    ada.act(path, "fold")
    where = f"api={server.url}&table={table['id']}&invite={table['invite']}"
    sit_down(page, f"{site}/table.html?{where}", "Bo")
    shows(page, "#coach :visible", "Replay")

    ada.deal(path, button=0)
    shows(page, "#notice", "Waiting for Ada.")
    shows(page, "#coach :visible", "Replay")
