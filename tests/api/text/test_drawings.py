"""`Accept: text/plain`."""

from textwrap import dedent

import pytest

from api.text.layout import columns
from tests.support.client import people
from tests.support.contract import operations

TEXT = {"Accept": "text/plain"}


@pytest.fixture
def game(api, ada):
    table, li = ada.open(name="Friday", bots=0, sandbox=True), api.player("李小龍")
    ada.invite(table, li, seat=3)
    cards = [["Kh", "Qh"], None, None, ["7s", "7d"]]
    ada.deal(table, stacks=[300], hole_cards=cards, board=["Ah", "7h", "2c", "Kd", "3h"])
    ada.act(table, "raise", to=30)
    li.act(table, "call")
    li.act(table, "bet", to=40)
    return table, ada, li


def test_a_table_is_drawn_with_all_that_i_need_to_act(game):
    table, ada, _ = game
    response = ada.send("GET", table, headers=TEXT)
    assert response.headers["Content-Type"] == "text/plain; charset=utf-8"
    assert response.text == dedent(f"""\
        Friday: 5/10 No-Limit, table {table.rpartition("/")[2]}

        Hand 1: No-Limit, blinds 5/10

        >  0  Ada     (you)  BTN  270  Kh Qh
           3  李小龍         BB   930         bets 40

        Preflop:
          Ada posts the small blind, 5
          李小龍 posts the big blind, 10
          Ada raises to 30
          李小龍 calls 20
        Flop: Ah 7h 2c
          李小龍 bets 40

        Board  Ah 7h 2c
        Pot    100
        You    Kh Qh: High card, ace (Ah Kh Qh 7h 2c)

        Your turn:
           fold              -d type=fold
           call 40           -d type=call
           raise to 80..270  -d type=raise -d to=80
           raise to 110      -d type=raise -d size=half_pot
           raise to 180      -d type=raise -d size=pot
           raise to 270      -d type=raise -d size=all_in
        """)


def test_an_actions_reply_tells_how_the_hand_ended(game):
    table, ada, li = game
    actions = f"{table}/hands/current/actions"
    waiting = ada.send("POST", actions, data="type=raise&size=all_in", headers=TEXT).text
    assert "  Ada raises to 270, all-in\n" in waiting
    assert waiting.endswith("Waiting for 李小龍.\n")
    ended = li.send("POST", actions, data="type=call", headers=TEXT).text
    assert "  Ada shows Kh Qh: Flush, ace high (Ah Kh Qh 7h 3h)\n" in ended
    assert "  Ada wins 600\n" in ended
    assert ended.endswith(f"To deal: POST {table}/hands\n")


def test_a_player_who_is_broke_is_not_told_to_deal(api):
    table, (ada, _) = people(api, 2, sandbox=True)
    cards = {"hole_cards": [["7c", "2d"], ["As", "Ad"]], "board": ["Ah", "Ac", "9s"]}
    drawn = ada.send("POST", f"{table}/hands", {"stacks": [5], **cards}, TEXT).text
    assert drawn.endswith("The hand is over. You are out of chips.\n")


def test_between_hands_the_seats_have_their_labels(api, ada):
    table = ada.open(bot_styles=["loose_passive"], visibility="public")
    assert "Loose passive  1000" in ada.send("GET", table, headers=TEXT).text
    assert api.send("GET", table, headers=TEXT).text.endswith(f"To join: POST {table}/seats\n")
    closed = ada.send("POST", f"{table}/close", headers=TEXT).text
    assert closed.endswith("The table is closed: host.\n")


def test_a_clock_shows_its_deadline(api):
    table, (ada, _) = people(api, 2, turn_seconds=3600)
    until = ada.deal(table)["deadline"][11:19]
    assert f"Your turn, until {until} UTC:" in ada.send("GET", table, headers=TEXT).text


def test_an_error_is_one_line(game):
    table, ada, _ = game
    actions = f"{table}/hands/current/actions"
    response = ada.send("POST", actions, data="type=check", headers=TEXT)
    assert response.status_code == 409
    assert response.text == "illegal_action: You can't check now. You may fold, call or raise.\n"
    forged = ada.send("POST", actions, {"type": "a\nb", "c\nd": 1}, headers=TEXT)
    assert len(forged.text.splitlines()) == 1


@pytest.mark.parametrize(
    ("accept", "media_type"),
    [
        ("application/json, text/plain, */*", "application/json"),
        ("text/plain, application/json;q=0.1", "application/json"),
        ("text/html,application/xhtml+xml,*/*;q=0.8", "application/json"),
        ("text/html", "application/json"),
        ("text/plain; charset=utf-8", "text/plain"),
        ("TEXT/*, application/json;q=0", "text/plain"),
    ],
)
def test_a_client_that_accepts_json_gets_json(ada, accept, media_type):
    response = ada.send("POST", "/v1/tables", headers={"Accept": accept})
    assert response.headers["Content-Type"].startswith(media_type)


def test_the_chips_in_front_of_a_seat_say_how_they_got_there(api):
    table, (ada, _, _, di) = people(api, 4)
    ada.deal(table)
    di.act(table, "call")
    drawn = ada.send("POST", f"{table}/hands/current/actions", {"type": "raise", "to": 40}, TEXT)
    endings = ["raises to 40", "small blind 5", "big blind 10", "calls 10"]
    for line, ending in zip(drawn.text.splitlines()[2:], endings, strict=False):
        assert line.endswith(f"  {ending}")


@pytest.mark.parametrize(
    ("name", "cells"),
    [("李小龍", 6), ("🦈", 2), ("❤️", 2), ("👨‍👩‍👧", 2), ("🇯🇵", 2), ("👍🏽", 2), ("Zoe\u0301", 3)],
)
def test_a_name_takes_the_room_that_a_terminal_gives_it(name, cells):
    wide, narrow = columns([[name, "|"], ["x" * 10, "|"]])
    assert wide == name + " " * (10 - cells) + "  |"
    assert len(narrow) == 13


def test_advice_is_drawn(game):
    table, ada, _ = game
    ranged = ada.get(f"{table}/hands/1/advice")["range_equity"]
    assert ada.send("GET", f"{table}/hands/1/advice", headers=TEXT).text == dedent(f"""\
        Position  button
        Hand      KQs, in the best 5.3%
        Equity    {ranged:.1%} against what the betting suggests
                  70.4% against random hands
        Pot odds  call 40 to win 100, which needs 28.6%
        Draw      flush: 9 outs, 35.0% by the river
        """)


def test_every_list_is_drawn(game):
    table, ada, _ = game
    ada.act(table, "fold")

    def drawn(path):
        return ada.send("GET", path, headers=TEXT).text

    assert drawn(f"{table}/stats") == dedent("""\
        Seat  Player  Style  Hands  VPIP    PFR     AF  Net
           0  Ada                1  100.0%  100.0%   -  -30
           3  李小龍             1  100.0%    0.0%   -  +30

        Player  bb/100  95% interval  Expected net  All-ins
        Ada     -300.0             -         -30.0        0
        李小龍  +300.0             -         +30.0        0

        Player  Steal      Fold to steal  3-bet      Fold to 3-bet  4-bet
        Ada     100% of 1              -          -              -      -
        李小龍          -    0% of 1        0% of 1              -      -

        Player  C-bet  Fold to c-bet  Check-raise  To showdown  Won there
        Ada         -              -            -    0% of 1            -
        李小龍      -              -            -    0% of 1            -
        """)
    assert "   1   60  Ah 7h 2c  李小龍\n" in drawn(f"{table}/hands")
    assert "   2  flop        3  bets 40\n" in drawn(f"{table}/hands/1/actions")
    assert "  Friday  5/10 No-Limit  2 of 6     4  open    20" in drawn("/v1/me/tables")
    events = drawn(f"{table}/events")
    assert "hole_cards_dealt   hand 1, seat 0, player_id" in events
    assert "seat 3, amount 40 (pot 60, seat 3 has 970)\n" in events
    assert ("cards Kh Qh" in events, "7s" in events) == (True, False)


def test_the_calculators_are_drawn(api):
    cards = {"hands": [["As", "Ad"], ["Ks", "Kd"]], "board": ["2c", "7d", "9h", "3s"]}
    assert api.send("POST", "/v1/equities", cards, TEXT).text == dedent("""\
        Hand  Equity  Win    Tie
           1   95.5%  95.5%  0.0%
           2    4.5%   4.5%  0.0%

        44 runouts, all that there are.
        """)
    drawn = api.send("POST", "/v1/evaluations", data="cards=AsKsQsJsTs", headers=TEXT).text
    assert drawn == "Royal flush (As Ks Qs Js Ts), rank 7462\n"


def test_every_reply_is_drawn_but_tokens_and_health():
    """Scripts that accept text everywhere still read their token with jq."""
    undrawn = {
        operation["operationId"]
        for _, _, operation in operations()
        for content in [operation["responses"][min(operation["responses"])].get("content", {})]
        if "application/json" in content and "text/plain" not in content
    }
    with_a_token = {"createPlayer", "renewToken", "createToken", "pairDevice"}
    assert undrawn == {*with_a_token, "checkHealth", "checkReadiness"}
