"""docs/examples/table.html in Chromium, served from another origin than the API."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.server import ROOT

MARKUP = "<img src=x onerror=document.title=1>"
DEAL = {
    "button": 1,
    "hole_cards": [["Qs", "Qd"], ["Ah", "Th"]],
    "board": ["Ad", "7h", "2c", "Ts", "3d"],
}


@pytest.fixture(scope="module")
def site():
    handler = partial(SimpleHTTPRequestHandler, directory=ROOT / "docs/examples")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        Thread(target=files.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{files.server_port}"
        files.shutdown()


@pytest.fixture
def address(site, server):
    return f"{site}/table.html?api={server.url}"


@pytest.fixture
def table(ada):
    """Ada hosts it, and the browser will take the other seat."""
    return ada.open(size=2, bots=0, sandbox=True, name=MARKUP)


@pytest.fixture
def invitation(address, ada, table):
    return "{}&table={id}&invite={invite}".format(address, **ada.get(table))


def sit_down(page, address, name):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    click(page, "Sit down")
    expect(page.locator("#game")).to_be_visible()


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def shows(page, selector, *texts):
    expect(page.locator(selector)).to_have_text(list(texts))


def test_a_hand_is_played_against_a_person_and_survives_a_reload(page, invitation, ada, table):
    sit_down(page, invitation, MARKUP)
    ada.deal(table, **DEAL)
    shows(page, ".name", "Ada", MARKUP)
    shows(page, ".seat .card", "", "", "A ♥", "10 ♥")
    shows(page, ".bet", "10", "5")
    shows(page, ".seat:has(.button) .name", MARKUP)
    shows(page, "#actions button", "Fold", "Call 5", "Raise to 20")

    page.get_by_label("Amount").fill("40")
    click(page, "Raise to 40")
    shows(page, "#notice", "Waiting for Ada.")

    # The page asks for nothing while it waits, so these reach it only through the stream.
    ada.act(table, "call")
    ada.act(table, "bet", to=50)
    shows(page, "#actions button", "Fold", "Call 50", "Raise to 100")
    shows(page, "#board .card", "A ♦", "7 ♥", "2 ♣")
    shows(page, "#pot", "Pot 130")
    shows(page, "#best-hand", "Your hand: Pair of aces")

    before = page.locator("#game").inner_html()
    page.reload()
    expect(page.locator("#game")).to_be_visible()
    assert page.locator("#game").inner_html() == before

    click(page, "All-in")
    click(page, "Raise to 960")
    shows(page, "#notice", "Waiting for Ada.")
    ada.act(table, "call")
    shows(page, "#result p", f"{MARKUP} wins 2,000 · Two pair, aces and tens")
    shows(page, ".seat .card", "Q ♠", "Q ♦", "A ♥", "10 ♥")
    shows(page, ".stack", "0", "2,000")

    ada.post(f"{table}/close")
    shows(page, "#notice", "The host closed this table.")
    shows(page, "h1:visible", MARKUP)
    assert page.locator("img").count() == 0


def test_a_new_player_opens_a_table_and_plays_the_computer(page, address):
    sit_down(page, address, "Ada")
    shows(page, ".label:visible", *[re.compile("(Tight|Loose) (aggressive|passive)")] * 5)

    click(page, "Deal")
    click(page, "Fold")  # with the button, she has a turn before anyone can have won
    expect(page.locator("#result")).to_contain_text("wins")
    expect(page.locator("#log")).to_contain_text("Ada folds")

    click(page, "Leave")
    shows(page, "#notice", "This table is closed: everyone has left.")


def test_a_refusal_is_shown_in_the_words_of_the_api(page, address, api):
    page.goto(address)
    page.get_by_label("Your name").fill("x" * 41)
    click(page, "Sit down")
    shows(page, "#error", api.refused("POST", "/v1/players", {"name": "x" * 41})["detail"])


def test_an_action_whose_reply_is_lost_is_sent_again_and_counts_once(page, invitation, ada, table):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL)
    page.route("**/actions", lose_the_reply, times=1)
    with page.expect_response("**/actions") as retry:
        click(page, "Call 5")

    assert retry.value.headers["idempotent-replayed"] == "true"
    shows(page, "#log p", "Preflop: Bo calls 5")


def test_a_page_that_is_behind_is_refused_and_catches_up(page, invitation, ada, table):
    page.route("**/stream?*", lambda route: route.abort())
    sit_down(page, invitation, "Bo")
    shows(page, "#connection", "Reconnecting…")
    ada.deal(table, **DEAL)
    with page.expect_response("**/hands") as deal:
        click(page, "Deal")
    assert deal.value.json()["code"] == "stale_turn"

    # From elsewhere Bo calls, and Ada goes all-in. "Call 5" must not call that.
    bo = Client(ada.url, page.evaluate("Object.values(sessionStorage)[0]"))
    shows(page, "#actions button", "Fold", "Call 5", "Raise to 20")
    bo.act(table, "call")
    ada.act(table, "raise", size="all_in")
    click(page, "Call 5")
    shows(page, "#actions button", "Fold", "Call 990")
    expect(page.locator("#error")).to_contain_text("not at turn 0")
