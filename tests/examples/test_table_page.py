"""docs/examples/table.html in Chromium, served from another origin than the API."""

import re
import time
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.examples.pages import MARKUP, PHONE, click, device, player_at, shows, sit_down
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


def test_an_invite_that_was_replaced_is_refused_at_once(page, invitation, api, ada, table):
    ada.post(f"{table}/invite")
    page.goto(invitation)
    shows(page, "#error", api.refused("GET", table)["detail"])


def test_the_link_leads_back_to_the_seat_after_the_tab_is_closed(page, invitation, ada, table):
    sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL)
    tab = page.context.new_page()
    page.close()

    tab.goto(invitation)
    expect(tab.get_by_label("Your name")).to_have_value("Bo")
    click(tab, "Sit down")
    shows(tab, ".own .card", "A ♥", "10 ♥")


def test_a_player_who_leaves_sits_down_again_with_their_own_chips(page, invitation, ada, table):
    sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL)
    click(page, "Fold")
    shows(page, ".own .stack", "995")
    click(page, "Leave")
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


def test_a_message_leaves_the_size_of_a_raise_as_it_was_typed(page, invitation, ada, table):
    sit_down(page, invitation, "Bo")
    ada.deal(table, **DEAL)
    page.get_by_label("Exact chips").fill("77")
    ada.post(f"{table}/messages", {"text": "Well?"})
    shows(page, "#messages .message", "Ada Well?")
    click(page, "Raise to 77")
    shows(page, "#log p", "Preflop: Bo raises to 77")


def test_a_message_that_is_refused_need_not_be_typed_again(page, invitation, ada, table):
    page.route("**/stream?*", lambda route: route.abort())
    sit_down(page, invitation, "Bo")
    ada.ok("PATCH", table, {"chat": False})
    page.get_by_label("Message").fill("Hello")
    click(page, "Send")
    expect(page.locator("#error")).to_contain_text("`chat` off")
    expect(page.get_by_label("Message")).to_have_value("Hello")


def test_messages_from_many_hands_ago_are_read_on_request(page, address, ada):
    table = ada.open(size=10, bots=8, sandbox=True, seed=1)
    ada.post(f"{table}/messages", {"text": "Early"})
    while ada.get(table)["last_event_id"] < 1100:
        if ada.deal(table)["legal_actions"]:
            ada.act(table, "fold")
    ada.post(f"{table}/messages", {"text": "Late"})

    sit_down(page, invite_link(address, ada.get(table)), "Bo")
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


def test_ten_seats_fit_a_phone_and_none_covers_another(browser, address, ada):
    table = ada.open(size=10, bots=8, sandbox=True, seed=1)
    with device(browser, **PHONE) as page:
        sit_down(page, invite_link(address, ada.get(table)), "W" * 40)
        ada.deal(table, button=8)
        expect(page.locator("#actions button").last).to_be_in_viewport(ratio=1)
        plates = page.locator(".plate").evaluate_all(
            "plates => plates.map(plate => plate.getBoundingClientRect().toJSON())"
        )
        width = page.evaluate("document.documentElement.scrollWidth")

    assert width == PHONE["viewport"]["width"]
    assert len(plates) == 10
    assert all(plate["left"] >= 0 and plate["right"] <= width for plate in plates)
    for one, other in combinations(plates, 2):
        beside = one["right"] <= other["left"] or other["right"] <= one["left"]
        assert beside or one["bottom"] <= other["top"] or other["bottom"] <= one["top"]
