"""Host controls, the ledger, chat and the lobby, over HTTP."""

from textwrap import dedent

import pytest
from sqlalchemy import select

from api.store import schema
from tests.support.client import check_down, people
from tests.support.storage import transaction
from tests.support.streams import Stream

TEXT = {"Accept": "text/plain"}


class TestChangingATable:
    def test_null_switches_off_what_can_be_off_and_leaves_the_rest(self, ada):
        table = ada.open(turn_seconds=30, ante=1, straddles=True, auto_deal_seconds=600)
        nulls = dict.fromkeys(["turn_seconds", "ante", "straddles", "big_blind", "name", "paused"])
        before, now = ada.get(table)["settings"], ada.ok("PATCH", table, nulls)["settings"]
        assert now == before | {"turn_seconds": None, "ante": 0, "straddles": False}
        assert ada.ok("PATCH", table, data="auto_deal_seconds=")["next_hand"]["deals_at"] is None

    @pytest.mark.parametrize(
        "change", [{"size": 9}, {"seed": 1}, {"small_blind": 50}, {"host_id": "nobody"}]
    )
    def test_a_bad_change_names_its_field_and_changes_nothing(self, ada, change):
        table = ada.open()
        before = ada.get(table)
        assert (
            ada.refused("PATCH", table, {"name": "New", **change})["errors"].keys() == change.keys()
        )
        assert ada.get(table) == before

    def test_a_paused_table_takes_actions_and_deals_nothing(self, api):
        table, (ada, _) = people(api, 2, turn_seconds=600)
        ada.deal(table)
        paused = ada.ok("PATCH", table, {"paused": True})
        assert (paused["paused"], paused["hand"]["deadline"]) == (True, None)
        ada.act(table, "fold")
        assert ada.refused("POST", f"{table}/hands")["code"] == "table_paused"
        assert "Paused. From " in ada.send("GET", table, headers=TEXT).text
        assert ada.ok("PATCH", table, {"paused": False})["you"]["can_deal"]

    def test_it_closes_after_the_hand(self, api):
        table, (ada, _) = people(api, 2)
        ada.deal(table)
        assert ada.post(f"{table}/close", {"after_hand": True})["closing"]
        ada.act(table, "fold")
        assert ada.get(table)["closed_reason"] == "host"

    def test_the_host_adds_a_computer_player(self, ada):
        seats = ada.post(f"{ada.open(bots=0)}/seats", {"bot": "loose_passive", "seat": 3})["seats"]
        assert (seats[1]["seat"], seats[1]["style"]) == (3, "loose_passive")


class TestKeepingPeopleOut:
    def test_an_old_invite_stops_working_for_those_who_watch_with_it_too(self, api, ada):
        table = ada.open()
        old = ada.get(table)["invite"]
        with Stream(api, f"{table}/stream?invite={old}") as stream:
            stream.catch_up()
            new = ada.post(f"{table}/invite")["invite"]
            ada.deal(table)
            assert stream.rest() == []
        assert api.player().refused("POST", f"{table}/seats", {"invite": old})["status"] == 404
        assert api.get(table, invite=new)

    def test_a_banned_player_sees_nothing_later_at_a_private_table(self, api):
        table, (ada, ben, _) = people(api, 3)
        with Stream(api, ben.get(table)["you"]["stream_url"]) as stream:
            stream.catch_up()
            ada.ok("DELETE", f"{table}/seats/1?ban=true")
            assert stream.rest() == []
        invite = ada.get(table)["invite"]
        for path in ("", "/events", "/hands", "/ledger", "/history", "/stream"):
            assert ben.refused("GET", f"{table}{path}?invite={invite}")["status"] == 404
        assert ben.refused("POST", f"{table}/seats", {"invite": invite})["status"] == 404
        assert ben.get("/v1/me/tables")["items"] == []

    def test_at_a_public_table_they_may_only_watch(self, api):
        table, (ada, ben) = people(api, 2, visibility="public")
        ada.ok("DELETE", f"{table}/seats/1?ban=true")
        assert ben.get(table)["you"] is None
        assert "banned" in ben.refused("POST", f"{table}/seats")["detail"]


def test_the_ledger_has_all_who_ever_sat_and_leaves_out_the_hand_in_progress(api):
    table, (ada, ben) = people(
        api, 2, size=3, rebuys=True, sandbox=True, min_buy_in=100, max_buy_in=2000
    )
    cy = api.player("Cy")
    ada.invite(table, cy, buy_in=300)
    ada.deal(table)
    ada.act(table, "fold")
    ben.act(table, "fold")
    cy.ok("DELETE", f"{table}/seats/2")
    assert ben.post(f"{table}/seats/1/rebuys", {"amount": 505})["you"]["max_rebuy"] == 500
    ada.deal(table, stacks=[400])
    assert ada.send("GET", f"{table}/ledger", headers=TEXT).text == dedent("""\
        Seat  Player    Bought in  Stack  Net
           0  Player 0        400    400   +0
           1  Player 1       1505   1500   -5
        left  Cy              300    305   +5
        """)
    assert ada.pages(f"{table}/ledger", limit=1) == ada.get(f"{table}/ledger")["items"]


class TestChat:
    TRICKY = '<b>"Hi"</b>\n\ndata: {}\n\n\'); DROP TABLE tables; -- 🂡'

    def test_a_message_stays_text_everywhere(self, server, api):
        table, (ada, ben) = people(api, 2)
        with Stream(ben, f"{table}/stream") as stream:
            stream.catch_up()
            posted = ada.post(f"{table}/messages", {"text": self.TRICKY})
            assert stream.catch_up()[0] == [posted]
        assert (posted["text"], posted["name"]) == (self.TRICKY, "Player 0")
        drawn = ben.send("GET", f"{table}/events?after={posted['id'] - 1}", headers=TEXT).text
        assert drawn.splitlines()[1].endswith('DROP TABLE tables; -- 🂡"')
        assert "DROP" not in server.log

    @pytest.mark.parametrize("text", ["", " ", "x" * 501, "\x1b[2J", "\x00", "\u202eevil", 5])
    def test_what_is_no_message_is_refused(self, ada, text):
        assert "text" in ada.refused("POST", f"{ada.open()}/messages", {"text": text})["errors"]

    def test_it_can_be_off(self, ada):
        problem = ada.refused("POST", f"{ada.open(chat=False)}/messages", {"text": "Hi"})
        assert problem["code"] == "chat_off"

    def test_it_is_limited_in_rate_and_adds_nothing_to_what_an_action_stores(self, server, api):
        table, players = people(api, 2)
        hand = players[0].deal(table)

        def stored():
            with transaction(server.database_url) as connection:
                own = schema.tables.c.id == hand["table_id"]
                return len(connection.scalar(select(schema.tables.c.snapshot).where(own)))

        before = stored()
        say = ("POST", f"{table}/messages")

        def status(n):
            key = {"Idempotency-Key": str(n)}
            return players[1].send(*say, {"text": f"{n}" * 250}, key).status_code

        statuses = [status(n) for n in [*range(61), 0]]
        assert statuses[:30] == [201] * 30
        assert 429 in statuses
        assert statuses[-1] == 201
        assert stored() < before
        ended = check_down(table, players, hand)
        players[0].deal(table)
        assert players[0].get(f"{table}/hands/1")["actions"] == ended["actions"]


def test_cards_that_are_shown_during_the_next_hand_stay_with_their_own(api):
    table, (ada, ben) = people(api, 2, sandbox=True)
    ada.deal(table, hole_cards=[["7c", "2d"]])
    ada.act(table, "fold")
    ada.deal(table)
    show = (f"{table}/hands/1/shows", {"cards": ["7c"]})
    first = ada.post(*show, headers={"Idempotency-Key": "k"})
    ada.post(f"{table}/hands/1/shows")
    assert ada.post(*show, headers={"Idempotency-Key": "k"}) == first
    for _ in range(2):
        assert ben.get(f"{table}/hands/1")["seats"][0]["shown"] == ["7c", "2d"]
        assert ben.get(f"{table}/hands/2")["seats"][0]["shown"] == []
        check_down(table, [ada, ben], ben.get(f"{table}/hands/current"))
        ada.deal(table)
    assert ada.refused("POST", *show)["code"] == "too_late_to_show"


def test_the_lobby_is_filtered(ada):
    stakes = 7_654_000 + int(ada.id[:2], 16) * 10  # which no other test's tables have

    def opened(big_blind, **settings):
        return ada.open(visibility="public", big_blind=stakes + big_blind, size=2, **settings)

    full, limit = opened(0), opened(1, structure="fixed_limit", bots=0)
    giving = opened(2, bots_give_way=True)

    def listed(least=0, most=2, **more):
        span = {"min_big_blind": stakes + least, "max_big_blind": stakes + most}
        return [
            f"/v1/tables/{each['id']}" for each in ada.pages("/v1/tables", limit=1, **span, **more)
        ]

    assert listed() == [giving, limit, full]
    assert listed(1, 1) == listed(structure="fixed_limit") == [limit]
    assert (listed(joinable="true"), listed(joinable="false")) == ([giving, limit], [full])
    ada.post(f"{limit}/seats", {"bot": "tight_passive"})
    ada.ok("PATCH", giving, {"big_blind": stakes + 3})
    assert listed(joinable="true") == []


def test_house_rules_are_drawn(api):
    rules = {"straddles": True, "run_it_twice": True, "ante": 10, "ante_by": "big_blind"}
    table, (ada, ben, cy) = people(api, 3, sandbox=True, **rules)
    ada.ok("PATCH", f"{table}/seats/0", {"straddle": True})
    boards = {
        "board": ["2c", "7d", "9h", "3s", "4c"],
        "second_board": ["Kh", "2d", "5h", "8c", "Jc"],
    }
    ada.deal(table, stacks=[100, 100], hole_cards=[["As", "Ad"], ["Ks", "Kd"]], **boards)
    waiting = cy.send("PUT", f"{table}/hands/1/intent", {"type": "fold"}, TEXT).text
    assert "straddle 20" in waiting
    assert "*  -d type=fold\n" in waiting
    ben.act(table, "raise", size="all_in")
    drawn = ada.send("POST", f"{table}/hands/1/actions", {"type": "call"}, TEXT).text
    for line in [
        "Hand 1: No-Limit, blinds 5/10, big blind ante 10",
        "  Player 2 posts the ante for the table, 10",
        "  Player 0 posts a straddle, 20",
        "Second board: Kh 2d 5h 8c Jc",
        "  Player 0 wins 110 on the first board",
        "  Player 1 wins 110 on the second board",
    ]:
        assert line in drawn.splitlines()
