"""The service's own /docs, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Client

pytestmark = pytest.mark.long


@pytest.fixture
def elsewhere(page, server):
    """What the page asked of anyone but the server. None of it is let through."""
    asked = []

    def refuse(route):
        asked.append(route.request.url)
        route.abort()

    page.context.route(lambda url: not url.startswith(f"{server.url}/"), refuse)
    return asked


def send(page, operation_id, **parameters):
    """Sends an operation from its form, with its example body."""
    form = page.locator(f".opblock[id$='-{operation_id}']")
    form.locator(".opblock-summary-control").click()
    form.locator("button", has_text="Try it out").click()
    for name, value in parameters.items():
        form.locator(f"[data-param-name={name}] input[type=text]").fill(value)
    with page.expect_response("**/v1/**") as sent:
        form.locator("button", has_text="Execute").click()
    expect(form.locator(".live-responses-table")).to_contain_text(str(sent.value.status))
    return sent.value


def try_out(page, operation_id, **parameters):
    reply = send(page, operation_id, **parameters)
    assert reply.ok, reply.text()
    return reply.json()


def authorize(page, token):
    page.locator("button.authorize").click()
    form = page.locator(".auth-container", has_text="Bearer")
    form.locator("input").fill(token)
    form.locator("button", has_text="Authorize").click()
    form.locator("button", has_text="Close").click()


def test_try_it_out_plays_with_the_examples_and_no_other_host(page, server, elsewhere):
    page.goto(f"{server.url}/docs")
    expect(page.locator(".info .title")).to_contain_text("Hold'em API")

    authorize(page, try_out(page, "createPlayer")["token"])
    table = try_out(page, "createTable")
    dealt = try_out(page, "dealHand", table_id=table["id"])
    hand = try_out(page, "act", table_id=table["id"])

    assert hand["actions"][dealt["turn"]]["seat"] == table["you"]["seat"]
    assert elsewhere == []


def test_routes_are_on_the_first_screen_and_can_be_searched(page, server):
    page.goto(f"{server.url}/docs")
    expect(page.locator(".opblock").first).to_be_in_viewport(ratio=1)

    page.locator(".operation-filter-input").fill("post REBUY")
    expect(page.locator(".opblock-summary-path")).to_have_text([re.compile("/rebuys$")])

    page.get_by_text("what holds for every route").click()
    expect(page.get_by_text("v1 only grows")).to_be_visible()


def test_a_token_outlasts_a_reload_and_a_stray_click_deletes_nobody(page, server):
    ada = Client(server.url).player()
    page.goto(f"{server.url}/docs")
    authorize(page, ada.token)
    page.reload()

    assert send(page, "deleteMe").status == 403
    assert try_out(page, "getMe")["id"] == ada.id
    assert try_out(page, "listMyTables", your_turn="false")["items"] == []
