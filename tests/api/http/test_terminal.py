"""`Accept: text/plain`."""

from textwrap import dedent

import pytest

from tests.support.client import people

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
           3  李小龍         BB   930         bet 40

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
