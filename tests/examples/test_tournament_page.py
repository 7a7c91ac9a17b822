"""docs/examples/table.html in Chromium, at a tournament."""

import re

import pytest
from playwright.sync_api import expect

from tests.examples.pages import click, player_at, shows
from tests.support.tournaments import play_out, shove, table_of

pytestmark = pytest.mark.long

BOARD = ["Ah", "Kd", "9s", "4c", "3h"]


@pytest.fixture
def address(site, server):
    return f"{site}/table.html?api={server.url}"


@pytest.fixture
def hold(page, address, api, ada):
    """A tournament at tables of two, which the page enters as Bo, and others then fill."""

    def hold(size, **settings):
        options = {"size": size, "table_size": 2, "bots": 0, "sandbox": True, **settings}
        made = ada.post("/v1/tournaments", options)
        path = f"/v1/tournaments/{made['id']}"
        page.goto(f"{address}&tournament={made['id']}&invite={made['invite']}")
        shows(page, "#company", f"A tournament, with 1 of {size} entered")
        page.get_by_label("Your name").fill("Bo")
        click(page, "Sit down")
        shows(page, "#waiting-room", f"2 of {size} have entered. It starts when full.")
        bo = player_at(page, api)
        bo.id = bo.get("/v1/me")["id"]
        others = [api.player(f"Guest {number}") for number in range(size - 2)]
        for guest in others:
            guest.post(f"{path}/entries", {"invite": made["invite"]})
        return path, bo, {player.id: player for player in [ada, bo, *others]}

    return hold


def all_in(table, players, bo, bo_wins):
    host = next(iter(players.values()))
    seats = [seat["player_id"] for seat in host.get(table)["seats"]]
    cards = [["As", "Ad"], ["7c", "2d"]]
    first_wins = (seats[0] == bo.id) == bo_wins
    host.deal(table, hole_cards=cards if first_wins else cards[::-1], board=BOARD)
    play_out(table, players)


def test_the_page_follows_its_player_to_the_final_table_and_the_win(page, hold):
    path, bo, players = hold(4)
    own = table_of(bo, path)
    (other,) = {f"/v1/tables/{each}" for each in bo.get(path)["table_ids"]} - {own}
    expect(page.locator("#stakes")).to_contain_text("Level 1 · 4 of 4 left")
    shows(page, "nav :visible", "Another device", "My games")

    all_in(own, players, bo, bo_wins=True)
    shows(page, "#notice", "Waiting for the other tables.")
    assert sorted(page.locator(".stack").all_inner_texts()) == ["0", "3,000"]
    all_in(other, players, bo, bo_wins=True)
    shows(page, ".stack", "3,000", "3,000")
    page.reload()
    shows(page, ".stack", "3,000", "3,000")

    all_in(table_of(bo, path), players, bo, bo_wins=True)
    shows(page, "#notice", "You finish in place 1, and win 400.")
    page.reload()
    shows(page, "#notice", "You finish in place 1, and win 400.")


def test_a_player_who_is_out_may_enter_again(page, hold):
    path, bo, players = hold(4, late_levels=1, reentries=1)
    expect(page.locator("#game")).to_be_visible()
    all_in(table_of(bo, path), players, bo, bo_wins=False)
    shows(page, "#notice", "You finish in place 4.")
    click(page, "Re-enter")
    shows(page, ".seat.own .stack", "1,500")
    shows(page, "#actions button", "Deal")


def test_a_new_player_enters_a_sit_and_go_against_the_computer(page, address):
    page.goto(address)
    page.get_by_label("Play a tournament").check()
    page.get_by_label("Your name").fill("Ada")
    click(page, "Sit down")
    shows(page, ".stack", *["1,500"] * 6)
    click(page, "Deal")
    expect(page.locator("#stakes")).to_have_text(re.compile("Hand 1 · Level 1"))


def test_the_hand_that_knocks_a_player_out_stays_with_the_standings(page, hold):
    path, bo, players = hold(3, table_size=3, level_hands=1)
    expect(page.locator("#game")).to_be_visible()
    table, host = table_of(bo, path), next(iter(players.values()))
    seats = host.get(table)["seats"]
    cards = {"Ada": ["As", "Ad"], "Bo": ["7c", "2d"], "Guest 0": ["8c", "2h"]}
    host.deal(table, hole_cards=[cards[seat["name"]] for seat in seats], board=BOARD)

    def guest_folds(hand):
        is_guest = seats[hand["to_act"]]["name"] == "Guest 0"
        return {"type": "fold"} if is_guest else shove(hand)

    play_out(table, players, guest_folds)
    host.deal(table)

    def sees_the_last_hand():
        shows(page, "#notice", "You finish in place 3.")
        shows(page, ".own .card", "7 ♣", "2 ♦")
        shows(page, "#leaders td:nth-child(2)", "Ada", "Guest 0", "Bo")

    sees_the_last_hand()
    page.reload()
    sees_the_last_hand()
    click(page, "Review this hand")
    shows(page, "#review-title", "Hand 1: 7♣ 2♦")

    click(page, "Close")
    click(page, "Watch the rest")
    expect(page.locator("#stakes")).to_contain_text("Hand 2")
    play_out(table, players, lambda _: {"type": "fold"})
    host.deal(table)
    expect(page.locator("#messages")).to_contain_text(re.compile(r"The blinds are now \d+/\d+"))
