"""Three friends play an evening, each on their own copy of docs/examples/table.html.

Everything is done on a page. The test only stacks the deck, and kills the server.
"""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.examples.pages import MARKUP, PHONE, choose_from_menu, click, device, shows, sit_down
from tests.support.server import Server

pytestmark = pytest.mark.long

CHAT = [f"Ben {MARKUP} <b>Good luck</b> &amp; all", "Cy Thanks"]

# Notes each new state of the boards and seats, however briefly it is there.
FILM = """() => {
  const text = (selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.textContent.replace("\\n", ""));
  window.film = [];
  const camera = new MutationObserver(() => {
    const parts = ["#board .card", "#second-board .card", ".seat .card:not(.back)", ".stack"];
    const frame = [...parts, ".winner .name"].map((part) => text(part).join(" "));
    if (`${frame}` !== `${film.at(-1)}`) film.push(frame);
  });
  for (const id of ["middle", "seats"]) {
    camera.observe(document.getElementById(id), { childList: true, subtree: true });
  }
}"""


@pytest.fixture
def server(new_database):
    with Server(new_database("sqlite")) as server:
        yield server


@pytest.fixture
def friends(browser):
    with ExitStack() as devices:
        yield [devices.enter_context(device(browser, **kind)) for kind in ({}, {}, PHONE)]


def test_three_friends_play_an_evening_through_a_kill_of_the_server(friends, site, server):
    gather(friends, f"{site}/table.html?api={server.url}")
    talk(friends)
    straddle_and_set_intents(friends)
    lose_the_server(friends, server)
    reload_in_the_middle_of_the_hand(friends)
    muck_and_show(friends)
    run_an_all_in_twice(friends)
    rebuy(friends)
    sit_out_and_run_out_of_time(friends)
    pause(friends)
    settle_up(friends)


def all_see(friends, selector, *texts):
    for page in friends:
        shows(page, selector, *texts)


def add_to_next(page, path, **fields):
    """Adds what only a sandbox takes, and the page has no field for, to a request of its own."""

    def add(route):
        route.continue_(post_data=route.request.post_data_json | fields)

    page.route(f"**{path}", add, times=1)


def deal(host, **script):
    add_to_next(host, "/hands", **script)
    click(host, "Deal")


def act(page, action):
    """An intent may have the same name as an action."""
    click(page, action, within="#actions")


def gather(friends, address):
    ada, ben, cy = friends
    ada.goto(address)
    ada.get_by_label("Your name").fill("Ada")
    ada.get_by_label("Play with friends").check()
    ada.locator("#entry").get_by_label("Seconds to act").fill("900")
    ada.locator("#entry").get_by_label("Seconds to the next deal").clear()
    add_to_next(ada, "/v1/tables", sandbox=True)
    click(ada, "Sit down")

    ada.context.grant_permissions(["clipboard-read", "clipboard-write"])
    click(ada, "Copy link")
    link = ada.evaluate("navigator.clipboard.readText()")
    sit_down(ben, link, "Ben", buy_in=500)
    sit_down(cy, link, "Cy")
    all_see(friends, ".name", "Ada", "Ben", "Cy")
    all_see(friends, ".stack", "1,000", "500", "1,000")
    hosts = ["Invite", "Ledger", "Pause", "Settings", "Another device", "Leave"]
    shows(ada, "nav button:visible", *hosts)
    shows(ben, "nav button:visible", "Invite", "Ledger", "Another device", "Leave")


def talk(friends):
    for count, (page, line) in enumerate(zip(friends[1:], CHAT, strict=True), 1):
        page.get_by_label("Message").fill(line.partition(" ")[2])
        click(page, "Send")
        all_see(friends, "#messages .message", *CHAT[:count])
    all_see(friends, "img, b")


def straddle_and_set_intents(friends):
    ada, ben, cy = friends
    ada.get_by_label("Straddle", exact=True).click()
    deal(
        ada,
        hole_cards=[["9c", "8c"], ["Ah", "Kh"], ["Qs", "Jd"]],
        board=["Ad", "7h", "2c", "4s", "3d"],
    )
    all_see(friends, ".deed", "Straddle", "Small blind", "Big blind")
    all_see(friends, "#clock", re.compile(r"^\d{3}s \+ 60$"))

    click(cy, "Call 10")
    click(ada, "Check")
    shows(cy, "[aria-pressed=true]", "Call 10")
    shows(ada, "[aria-pressed=true]", "Check")
    shows(ben, "#actions button", "Fold", "Call 15", "Raise to 40")


def lose_the_server(friends, server):
    _, ben, _ = friends
    server.kill()
    all_see(friends, "#connection", "Reconnecting…")
    act(ben, "Call 15")
    expect(ben.locator("#error")).to_contain_text("is not answering")

    # Nobody touches a page: Ben's call is sent again, and the intents have been kept.
    server.start()
    all_see(friends, "#log p", "Preflop: Ben calls 15, Cy calls 10, Ada checks")
    all_see(friends, "#board .card", "A ♦", "7 ♥", "2 ♣")
    all_see(friends, "[role=alert]", "", "")
    all_see(friends, "#messages .message", *CHAT)


def reload_in_the_middle_of_the_hand(friends):
    *_, cy = friends
    cy.reload()
    shows(cy, ".own .name", "Cy")
    shows(cy, ".seat .card", "", "", "", "", "Q ♠", "J ♦")
    shows(cy, "#messages .message", *CHAT)


def muck_and_show(friends):
    ada, ben, cy = friends
    for page in [ben, cy, ada] * 3:
        act(page, "Check")
    all_see(friends, "#result p", "Ben wins 60 · Pair of aces")
    all_see(friends, ".deed", "Mucked", "", "Mucked")
    shows(ben, ".seat .card", "A ♥", "K ♥")
    shows(ben, "#shows button")

    click(cy, "Show Q♠")
    shows(ben, ".seat .card", "A ♥", "K ♥", "Q ♠", "")
    shows(cy, "#shows button", "Show J♦")
    expect(ada.locator("#messages")).to_contain_text("Cy shows Q♠.")


def run_an_all_in_twice(friends):
    ada, ben, cy = friends
    deal(
        ada,
        hole_cards=[["As", "Ad"], ["Qs", "Qd"], ["Kc", "Jc"]],
        board=["Tc", "7h", "2c", "4s", "3d"],
        second_board=["8d", "5c"],
    )
    act(ben, "Call 10")
    act(cy, "Call 5")
    act(ada, "Check")
    click(cy, "All-in")
    act(cy, "Bet 970")
    act(ada, "Call 970")
    all_see(friends, ".stack", "All-in", "530", "All-in")
    for page in friends:
        page.evaluate(FILM)
    act(ben, "Call 530")

    all_see(
        friends,
        "#result p",
        "First board: Ada wins 810 · Pair of aces",
        "First board: Ada wins 440 · Pair of aces",
        "Second board: Cy wins 810 · Flush, king high",
        "Second board: Cy wins 440 · Flush, king high",
    )
    flop, tabled, all_in = "10♣ 7♥ 2♣", "A♠ A♦ Q♠ Q♦ K♣ J♣", "All-in All-in All-in"
    for page in friends:
        assert page.evaluate("film") == [
            [flop, "", tabled, all_in, ""],
            [f"{flop} 4♠", "", tabled, all_in, ""],
            [f"{flop} 4♠ 3♦", "", tabled, all_in, ""],
            [f"{flop} 4♠ 3♦", f"{flop} 8♦", tabled, all_in, ""],
            [f"{flop} 4♠ 3♦", f"{flop} 8♦ 5♣", tabled, all_in, ""],
            [f"{flop} 4♠ 3♦", f"{flop} 8♦ 5♣", tabled, "1,250 0 1,250", "Ada Cy"],
        ]

    click(ada, "Replay")
    ada.locator("#step-on").evaluate("next => { while (!next.disabled) next.click() }")
    shows(ada, "#second-board .card", "10 ♣", "7 ♥", "2 ♣", "8 ♦", "5 ♣")
    shows(ada, ".stack", "1,250", "0", "1,250")
    click(ada, "Done")


def rebuy(friends):
    _, ben, _ = friends
    act(ben, "Rebuy")
    ben.get_by_label("Chips, up to 2,000").fill("800")
    click(ben, "Add")
    all_see(friends, ".stack", "1,250", "800", "1,250")


def sit_out_and_run_out_of_time(friends):
    ada, ben, _ = friends
    ben.get_by_label("Sit out").click()
    all_see(friends, ".label", "", "Sitting out", "")
    click(ada, "Settings")
    ada.locator("#settings").get_by_label("Seconds to act").fill("1")
    ada.locator("#settings").get_by_label("Seconds in the bank").clear()
    click(ada, "Save")
    expect(ben.locator("#messages")).to_contain_text("Seconds to act: 1.")

    click(ada, "Deal")
    for page in friends:
        expect(page.locator("#messages")).to_contain_text("Ada ran out of time.")
    all_see(friends, "#log p", "Preflop: Ada folds")

    act(ben, "I'm back")
    all_see(friends, ".label", "", "Owes 15", "")
    shows(ben, "#owed", "You owe 15 in missed blinds, due in your next hand.")
    expect(ben.get_by_label("Wait for the big blind")).to_be_visible()


def pause(friends):
    ada, *_ = friends
    click(ada, "Pause")
    all_see(friends, "#notice", "The table is paused.")
    all_see(friends, "#actions button")
    click(ada, "Resume")
    all_see(friends, "#actions button", "Deal")


def settle_up(friends):
    ada, *_ = friends
    click(ada, "Settings")
    ada.once("dialog", lambda question: question.accept())
    click(ada, "End the game")
    all_see(friends, "#notice", "The host closed this table.")

    for page in friends:
        choose_from_menu(page, "Ledger")
    all_see(
        friends,
        "#entries td",
        *("Cy", "1,000", "1,255", "+255"),
        *("Ada", "1,000", "1,245", "+245"),
        *("Ben", "1,300", "800", "-500"),
    )
    all_see(friends, "[role=alert]", "", "")
