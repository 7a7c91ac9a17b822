"""Web pages in Chromium, and what a player does at the example table."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect, sync_playwright

from tests.support.client import Client
from tests.support.needs import program

# Only there to keep a failing test from hanging.
PATIENCE_SECONDS = 60

MARKUP = "<img src=x onerror=document.title=1>"
PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}


@contextmanager
def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def device(browser, **options):
    """A tab that shares nothing with any other. An uncaught error in it fails the test."""
    errors = []
    with browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert errors == []


@contextmanager
def serving(handler):
    """The origin of a web server that runs in this process."""
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def serving_files(folder):
    return serving(partial(SimpleHTTPRequestHandler, directory=folder))


def sit_down(page, address, name, buy_in=None):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    if buy_in:
        page.get_by_label("Buy-in, from").fill(str(buy_in))
    click(page, "Sit down")
    expect(page.locator("#game")).to_be_visible()


def player_at(page, server):
    """The page's player, to act as from elsewhere."""
    return Client(server.url, page.evaluate("Object.values(sessionStorage)[0]"))


def click(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def choose_from_menu(page, name):
    """On a phone the heading's buttons are behind one."""
    if page.locator("#open-menu").is_visible():
        click(page, "Menu")
    click(page, name)


def leave(page):
    page.once("dialog", lambda question: question.accept())
    choose_from_menu(page, "Leave")


def shows(page, selector, *texts):
    expect(page.locator(selector)).to_have_text(list(texts))
