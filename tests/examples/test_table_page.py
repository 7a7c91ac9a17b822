"""docs/examples/table.html in Chromium, served from another origin than the API."""

import re
import time
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.examples.pages import MARKUP, PHONE, click, device, leave, player_at, shows, sit_down
from tests.support.server import ROOT

pytestmark = pytest.mark.long

DEAL = {
    "button": 1,
    "hole_cards": [["Qs", "Qd"], ["Ah", "Th"]],
    "board": ["Ad", "7h", "2c", "Ts", "3d"],
}


@pytest.fixture
def address(site, server):
    return f"{site}/table.html?api={server.url}"


@pytest.fixture
def table(ada):
    """Ada hosts it, and the browser will take the other seat."""
    return ada.open(size=2, bots=0, sandbox=True, name=MARKUP)


@pytest.fixture
def invitation(address, ada, table):
    return invite_link(address, ada.get(table))


def invite_link(address, table):
    return f"{address}&table={table['id']}&invite={table['invite']}"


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

    questions = []
    page.once("dialog", lambda question: (questions.append(question.message), question.dismiss()))
    click(page, "Leave")
    assert questions == ["Leave the table? It will close for good."]
    click(page, "Deal")
    leave(page)
    shows(page, "#notice", "This table is closed: everyone has left.")


def test_a_refused_field_is_named_by_its_label(page, address, api):
    page.goto(address)
    page.get_by_label("Your name").fill("x" * 41)
    click(page, "Sit down")
    (fault,) = api.refused("POST", "/v1/players", {"name": "x" * 41})["errors"]["name"]
    shows(page, "#error", f"Your name: {fault}")


def test_a_refused_change_of_settings_keeps_every_edit(page, address):
    sit_down(page, address, "Ada")
    click(page, "Settings")
    settings = page.locator("#settings")
    settings.get_by_label("Big blind").fill("20")
    settings.get_by_label("Small blind").fill("30")
    click(page, "Save")
    expect(settings.locator("#error")).to_have_text(re.compile("^(Small|Big) blind: [^_`]+$"))

    settings.get_by_label("Small blind").fill("10")
    click(page, "Save")
    expect(settings).to_be_hidden()
    shows(page, "#messages p", "The blinds are now 10/20.")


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
    bo = player_at(page, ada)
    shows(page, "#actions button", "Fold", "Call 5", "Raise to 20")
    bo.act(table, "call")
    ada.act(table, "raise", size="all_in")
    click(page, "Call 5")
    shows(page, "#actions button", "Fold", "Call 990")
    expect(page.locator("#error")).to_contain_text("not at turn 0")


def test_it_plays_when_opened_as_a_file(page, server):
    sit_down(page, f"{(ROOT / 'docs/examples/table.html').as_uri()}?api={server.url}", "Ada")
    click(page, "Deal")
    click(page, "Fold")
    expect(page.locator("#result")).to_contain_text("wins")


def test_an_invite_that_leads_to_no_seat_offers_none(page, address, invitation, api, ada, table):
    def is_turned_away(link, reason):
        page.goto(link)
        shows(page, "#no-entry-reason", reason)
        shows(page, "button:visible")

    ada.post(f"{table}/invite")
    is_turned_away(invitation, "This link no longer works. Ask the host for a new invite.")
    ada.invite(table, api.player("Cy"))
    renewed = invite_link(address, ada.get(table))
    is_turned_away(renewed, "This table is full.")
    ada.post(f"{table}/close")
    is_turned_away(renewed, "This game is over.")


def test_the_link_leads_back_to_the_seat_after_the_tab_is_closed(page, invitation, ada, table):
    sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL)
    tab = page.context.new_page()
    page.close()

    tab.goto(invitation)
    expect(tab.get_by_label("Your name")).to_have_value("Bo")
    click(tab, "Sit down")
    shows(tab, ".own .card", "A ♥", "10 ♥")


def test_a_new_tab_lists_the_games_of_every_name_that_the_browser_has_used(page, address, ada):
    table = ada.open(size=3, bots=0, sandbox=True, name=MARKUP)
    invitation = invite_link(address, ada.get(table))
    sit_down(page, invitation, "Bo")
    sit_down(page.context.new_page(), invitation, "Ada")
    shows(page, ".name", "Ada", "Bo", "Ada (2)")

    tab = page.context.new_page()
    tab.goto(address)
    expect(tab.locator(".game")).to_have_count(2)
    ada.deal(table, button=2)
    shows(tab, ".game:has(.turn)", f"{MARKUP}Your turn5/10 No-Limit, as Ada")
    tab.get_by_role("link", name="as Bo").click()
    shows(tab, ".own .name", "Bo")


def test_a_seat_is_carried_to_another_device(browser, page, invitation, ada, table):
    sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL)
    click(page, "Another device")
    expect(page.locator("#link")).to_be_visible()
    with device(browser, **PHONE) as phone:
        phone.goto(page.locator("#link").input_value())
        click(phone, "Call 5")
    shows(page, "#log p", "Preflop: Bo calls 5")


def test_a_past_hand_is_stepped_through_until_the_players_turn_comes(page, invitation, ada, table):
    sit_down(page, invitation, "Bo")
    ada.deal(table, stacks=[1000, 100], **DEAL)
    player_at(page, ada).act(table, "raise", size="all_in")
    ada.act(table, "call")
    ada.deal(table, button=0)
    shows(page, "#notice", "Waiting for Ada.")

    click(page, "Replay")
    shows(page, "#caption", "Hand 1 · The cards are dealt")
    shows(page, ".seat .card", "", "", "A ♥", "10 ♥")
    shows(page, ".stack", "990", "95")
    click(page, "Next")
    shows(page, "#caption", "Hand 1 · Bo raises to 100")
    shows(page, ".bet", "10", "100")
    page.locator("#step-on").evaluate("next => { while (!next.disabled) next.click() }")
    shows(page, "#caption", "Hand 1 · Bo wins 200")
    shows(page, ".stack", "900", "200")
    click(page, "Back")
    shows(page, "#pot", "Pot 200")
    shows(page, "#board .card", "A ♦", "7 ♥", "2 ♣", "10 ♠", "3 ♦")

    ada.act(table, "call")
    shows(page, "#actions button:visible", "Fold", "Check", "Raise to 20")


def test_a_player_who_leaves_sits_down_again_with_their_own_chips(page, invitation, ada, table):
    sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL)
    click(page, "Fold")
    shows(page, ".own .stack", "995")
    leave(page)
    page.get_by_role("link", name="Sit down again").click()
    click(page, "Sit down")
    shows(page, ".own .stack", "995")


def test_a_banned_player_is_told_that_the_table_is_gone(page, invitation, api, ada, table):
    sit_down(page, invitation, "Bo")
    ada.ok("DELETE", f"{table}/seats/1?ban=true")
    shows(page, "#connection", api.refused("GET", table)["detail"])


def test_a_stream_that_a_proxy_turned_away_is_opened_again(page, invitation, ada, table):
    bad_gateway = {"status": 502, "headers": {"Access-Control-Allow-Origin": "*"}}
    page.route("**/stream?*", lambda route: route.fulfill(**bad_gateway), times=1)
    with page.expect_response(lambda reply: "/stream?" in reply.url and reply.ok):
        sit_down(page, invitation, "Bo")

    ada.deal(table, **DEAL)
    shows(page, "#actions button", "Fold", "Call 5", "Raise to 20")
    shows(page, "#connection", "")


def test_an_intent_can_be_taken_back_and_lapses_with_its_price(page, invitation, ada, table):
    sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL | {"button": 0})
    shows(page, "#intents button", "Fold", "Check or fold", "Check", "Call any")
    click(page, "Call any")
    shows(page, "[aria-pressed=true]", "Call any")
    click(page, "Call any")
    shows(page, "[aria-pressed=true]")
    assert player_at(page, ada).get(table)["hand"]["you"]["intent"] is None

    click(page, "Check")
    shows(page, "[aria-pressed=true]", "Check")
    ada.act(table, "raise", to=30)
    shows(page, "#actions button", "Fold", "Call 20", "Raise to 50")
    shows(page, "#intents button")


def test_a_typed_raise_outlasts_a_message_and_is_sent_by_enter(page, invitation, ada, table):
    sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL)
    page.get_by_label("Exact chips").fill("7777")
    page.get_by_label("Exact chips").press("Enter")  # more than he has, so not an all-in
    page.get_by_label("Exact chips").fill("77")
    ada.post(f"{table}/messages", {"text": "Well?"})
    shows(page, "#messages .message", "Ada Well?")
    page.get_by_label("Exact chips").press("Enter")
    shows(page, "#log p", "Preflop: Bo raises to 77")


def test_a_message_that_is_refused_need_not_be_typed_again(page, invitation, ada, table):
    page.route("**/stream?*", lambda route: route.abort())
    sit_down(page, invitation, "Bo")
    ada.ok("PATCH", table, {"chat": False})
    page.get_by_label("Message").fill("Hello")
    click(page, "Send")
    expect(page.locator("#error")).to_contain_text("“Chat” off")
    expect(page.get_by_label("Message")).to_have_value("Hello")


def test_earlier_messages_are_read_on_request(page, invitation, ada, table):
    for text in ("Early", "Late"):
        ada.post(f"{table}/messages", {"text": text})
    page.route("**/messages?*", lambda route: route.continue_(url=f"{route.request.url}&limit=1"))

    sit_down(page, invitation, "Bo")
    shows(page, "#messages p", "Ada Late")
    click(page, "Earlier messages")
    shows(page, "#messages p", "Ada Early", "Ada Late")
    expect(page.locator("#earlier")).to_be_hidden()


def test_the_time_bank_takes_over_on_a_device_whose_clock_is_wrong(page, invitation, ada, table):
    page.clock.set_system_time(time.time() + 24 * 3600)
    ada.ok("PATCH", table, {"turn_seconds": 1, "time_bank_seconds": 999})
    with page.expect_response("**/stream?*"):
        sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL)
    shows(page, "#clock", re.compile(r"^Time bank 9\d\ds$"))


def test_a_table_that_deals_by_itself_counts_down_and_has_no_button(page, invitation, ada, table):
    ada.ok("PATCH", table, {"auto_deal_seconds": 999})
    sit_down(page, invitation, "Bo")
    shows(page, "#countdown", re.compile(r"^Next hand in 9\d\d$"))
    shows(page, "#actions button")


def test_a_new_hand_cuts_a_run_out_short(page, invitation, ada, table):
    page.clock.install(time=0)
    sit_down(page, invitation, "Bo")
    page.clock.pause_at(3600)  # so the run-out never gets to its first card by itself
    ada.deal(table, stacks=[1000, 100], **DEAL)
    player_at(page, ada).act(table, "raise", size="all_in")
    ada.act(table, "call")
    shows(page, ".seat .card", "Q ♠", "Q ♦", "A ♥", "10 ♥")
    shows(page, ".stack", "900", "All-in")
    shows(page, "#board .card")

    ada.deal(table, **DEAL)
    shows(page, "#actions button", "Fold", "Call 5", "Raise to 20")


def test_following_another_table_lets_go_of_the_first(page, invitation, ada, table):
    ada.post(f"{table}/messages", {"text": "At the first"})
    sit_down(page, invitation, "Bo")
    other = ada.open(size=2, bots=0, name="Final table")
    ada.invite(other, player_at(page, ada))

    page.evaluate("id => follow(id)", ada.get(other)["id"])
    ada.deal(table, **DEAL)
    ada.post(f"{table}/messages", {"text": "Still at the first"})
    ada.post(f"{other}/messages", {"text": "At the second"})
    shows(page, "#messages p", "Ada At the second")
    shows(page, ".card")

    page.reload()
    shows(page, "#title", "Final table")


@pytest.mark.parametrize(("width", "height"), [(360, 560), (740, 340)])
def test_ten_seats_and_the_buttons_fit_a_phone(browser, address, ada, width, height):
    table = ada.open(size=10, bots=8, sandbox=True, seed=1)
    with device(browser, **PHONE | {"viewport": {"width": width, "height": height}}) as page:
        sit_down(page, invite_link(address, ada.get(table)), "W" * 40)
        ada.deal(table, button=8)
        expect(page.locator("#actions button").last).to_be_in_viewport(ratio=1)
        expect(page.locator("#presets button").last).to_be_in_viewport(ratio=1)
        sizes = page.locator(".plate > :not(.button)").evaluate_all(
            "texts => texts.map(text => parseFloat(getComputedStyle(text).fontSize))"
        )
        plates = page.locator(".plate").evaluate_all(
            "plates => plates.map(plate => plate.getBoundingClientRect().toJSON())"
        )
        assert page.evaluate("document.documentElement.scrollWidth") == width

    assert min(sizes) >= 11
    assert len(plates) == 10
    assert all(plate["left"] >= 0 and plate["right"] <= width for plate in plates)
    for one, other in combinations(plates, 2):
        beside = one["right"] <= other["left"] or other["right"] <= one["left"]
        assert beside or one["bottom"] <= other["top"] or other["bottom"] <= one["top"]
