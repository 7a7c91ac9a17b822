"""The service's own /docs, in Chromium."""

import pytest
from playwright.sync_api import expect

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


def try_out(page, operation_id, **parameters):
    """Send an operation from its form, with its example body. Returns the reply."""
    form = page.locator(f".opblock[id$='-{operation_id}']")
    form.locator(".opblock-summary-control").click()
    form.locator("button", has_text="Try it out").click()
    for name, value in parameters.items():
        form.locator(f"[data-param-name={name}] input").fill(value)
    with page.expect_response("**/v1/**") as sent:
        form.locator("button", has_text="Execute").click()
    assert sent.value.ok, sent.value.text()
    expect(form.locator(".live-responses-table")).to_contain_text(str(sent.value.status))
    return sent.value.json()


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
