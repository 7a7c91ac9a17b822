import asyncio

import pytest

from tests.bench.coach import TURN, followed, twice_dealt
from tests.support.client import Client, check_down, people

TEXT = {"Accept": "text/plain"}
RIVER = {
    "board": ["2c", "7d", "9h", "3s", "Kc"],
    "pot": 100,
    "stack": 100,
    "ranges": ["KhKs, 5h4h", "QQ"],
    "bets": [1],
    "raises": [],
}


@pytest.fixture
def anyone(shared_server):
    """For what has nothing to do with the kind of database."""
    return Client(shared_server("sqlite").url)


def test_hidden_cards_and_the_undealt_board_change_nothing(api):
    def coached(theirs, later):
        table, (ada, ben) = people(api, 2, sandbox=True, seed=1)
        ada.deal(table, hole_cards=[["Kh", "Qh"], theirs], board=["Ah", "7h", "2c", *later])
        ada.act(table, "raise", to=30)
        ben.act(table, "call")
        ben.act(table, "bet", to=40)
        live = [ada.get(f"{table}/hands/1/{route}") for route in ("advice", "recommendation")]
        ada.act(table, "raise", size="all_in")
        ben.act(table, "call")
        ada.deal(table, stacks=[500, 500])
        assert ada.get(f"{table}/hands/1/recommendation", turn=3) == live[1]
        return live, ada.get(f"{table}/hands/1/review")

    won, lost = coached(["3s", "2d"], ["4h", "9h"]), coached(["As", "Ad"], ["Ac", "8d"])
    assert won == lost
    played = [(item["turn"], item["played"]) for item in won[1]["items"]]
    assert played == [(0, {"type": "raise", "to": 30}), (3, {"type": "raise", "to": 970})]


def test_nor_do_they_in_hands_that_are_played_at_random(anyone):
    """`python -m tests.bench.coach blindness` plays more of them."""
    ones, others = zip(*(twice_dealt(anyone, seed) for seed in range(3)), strict=True)
    assert ones == others
    assert any(ones)


def test_against_a_person_no_turn_is_coached_until_the_hand_is_complete(api):
    table, (ada, ben) = people(api, 2)
    hint = f"{table}/hands/1/recommendation"
    ada.deal(table)
    assert "`live_coach`" in ada.refused("GET", hint)["detail"]
    hand = ada.act(table, "call")
    ada.ok("PATCH", table, {"live_coach": True})  # which is for the next hand
    assert (
        ada.refused("GET", f"{hint}?turn=0")["status"] == ben.refused("GET", hint)["status"] == 403
    )
    assert ada.refused("GET", f"{table}/hands/1/review")["code"] == "hand_in_progress"
    assert 0 < ada.get(f"{table}/hands/1/advice")["range_equity"] < 1

    check_down(table, [ada, ben], hand)
    assert ada.get(hint, turn=0)["turn"] == 0
    ada.deal(table)
    assert ben.get(f"{table}/hands/2/recommendation")["seat"] == 1


def test_a_turn_that_is_not_yours_is_refused_with_those_that_are(anyone):
    table, (ada, ben) = people(anyone, 2, live_coach=True)
    hint = f"{table}/hands/1/recommendation"
    ada.deal(table)
    assert ben.refused("GET", hint)["code"] == "not_your_turn"
    check_down(table, [ada, ben], ada.act(table, "call"))
    over, theirs = ada.refused("GET", hint), ada.refused("GET", f"{hint}?turn=1")
    assert (over["code"], theirs["code"]) == ("hand_complete", "not_your_turn")
    assert theirs["detail"].endswith("`turn` 0, 3, 5, 7.")
    assert ada.refused("GET", f"{hint}?turn=9")["code"] == "not_found"


def test_a_review_is_for_those_who_were_dealt_in_even_once_they_have_left(anyone):
    table, (ada, ben) = people(anyone, 2, visibility="public")
    review = f"{table}/hands/1/review"
    ada.deal(table)
    ada.act(table, "fold")
    ada.ok("DELETE", f"{table}/seats/0")
    successor = anyone.player("Cy")
    successor.post(f"{table}/seats", {"seat": 0})
    assert [item["played"]["type"] for item in ada.get(review)["items"]] == ["fold"]
    assert ben.get(review) == {"items": []}
    assert successor.refused("GET", review)["code"] == "forbidden"


def test_a_tournaments_review_is_its_hint_whatever_the_stacks_become(ada):
    levels = [{"small_blind": 50, "big_blind": 100}]
    settings = {"size": 4, "levels": levels, "starting_stack": 1000, "sandbox": True, "seed": 2}
    made = ada.post("/v1/tournaments", {**settings, "payouts": [50, 30, 20]})
    table, hints = f"/v1/tables/{made['you']['table_id']}", {}
    while (ada.get(table)["you"] or {}).get("can_deal") and len(hints) < 6:
        hand = ada.deal(table)
        while hand["legal_actions"]:
            hint = hints[hand["number"], hand["turn"]] = ada.get(
                f"{table}/hands/current/recommendation"
            )
            hand = ada.act(table, "fold")
    assert len(hints) == 6
    for (number, turn), hint in hints.items():
        (item,) = ada.get(f"{table}/hands/{number}/review")["items"]
        assert item["turn"] == turn
        assert hint.items() <= item.items()


@pytest.mark.parametrize(("live_coach", "status"), [(False, 403), (True, 200)])
def test_a_person_at_another_table_of_a_tournament_counts(anyone, live_coach, status):
    for _ in range(30):  # until the draw parts them
        ada, ben = anyone.player(), anyone.player("Ben")
        settings = {"size": 18, "bots": 16, "visibility": "public", "live_coach": live_coach}
        path = f"/v1/tournaments/{ada.post('/v1/tournaments', settings)['id']}"
        theirs = ben.post(f"{path}/entries")["you"]["table_id"]
        table = f"/v1/tables/{ada.get(path)['you']['table_id']}"
        if not table.endswith(theirs) and ada.deal(table)["legal_actions"]:
            break
    assert ada.send("GET", f"{table}/hands/1/recommendation").status_code == status


def test_labels_are_the_default_against_the_four_styles_and_can_be_set_aside(anyone):
    ada = anyone.player()
    table = ada.open(size=2, bot_styles=["tight_passive"], sandbox=True)
    ada.deal(table, button=0)
    hint = f"{table}/hands/1/recommendation"
    default, sound = ada.get(hint), ada.get(hint, against="equilibrium")
    assert (default["against"], default["method"]) == ("labels", "best_reply")
    assert (sound["against"], sound["method"]) == ("equilibrium", "solved")
    ada.act(table, "fold")
    for asked in default, sound:
        (item,) = ada.get(f"{table}/hands/1/review", against=asked["against"])["items"]
        assert asked.items() <= item.items()
    assert ada.refused("GET", f"{hint}?against=me")["status"] == 422


def test_a_bot_that_posts_each_action_is_never_refused(anyone):
    assert len(asyncio.run(followed(anyone.url, 10))) == 10


def test_a_review_reads_like_a_hand_history_and_a_range_is_a_chart(anyone):
    table, (ada, ben) = people(anyone, 2, sandbox=True)
    ada.deal(table, hole_cards=[["As", "Kd"]], board=["Qh", "Jd", "Tc"])
    ada.act(table, "raise", to=25)
    ben.act(table, "call")
    ben.act(table, "bet", to=30)
    hint = ada.send("GET", f"{table}/hands/1/recommendation", headers=TEXT).text
    ada.act(table, "fold")
    lines = ada.send("GET", f"{table}/hands/1/review", headers=TEXT).text.splitlines()
    assert [line for line in lines[:-1] if line and "|" not in line] == [
        "You hold As Kd: seat 0, button",
        "Preflop:",
        "  You raise to 25",
        "  Seat 1 (big blind) calls 15",
        "Flop: Qh Jd Tc",
        "  Seat 1 (big blind) bets 30",
        "  You fold",
    ]
    assert lines[lines.index("  You fold") + 1].startswith("    | BLUNDER, -")
    assert "Assumed for seat 1 (big blind)" in hint

    body = {"ranges": ["AA, AKs:0.4, KQo", "22"], "board": RIVER["board"]}
    drawn = anyone.send("POST", "/v1/equities", body, headers=TEXT).text.splitlines()
    rows = [line.split()[2:] for line in drawn if line[1:3] == " |"]
    assert [len(row) for row in rows] == [13] * 26
    assert [row[:2] for row in rows[:3]] == [["AA", "AKs:40"], [".", "."], [".", "KQo"]]


def test_ranges_are_read_as_people_type_them(anyone):
    tidy = anyone.post("/v1/equities", {"ranges": ["TT+, AKs:0.5", "QJs"], "board": TURN["board"]})
    form = {"ranges": [" 1010+ ,kas : 50%,", "jQS"], "board": "Kc9h7d3s"}
    assert anyone.post("/v1/equities", data=form)["hands"] == tidy["hands"]
    lost_plus = anyone.refused("POST", "/v1/equities", data="ranges=TT+,AK&ranges=22")
    assert '"TT"' in lost_plus["detail"]


@pytest.mark.parametrize(
    ("route", "changes", "cause"),
    [
        ("equities", {"ranges": ["AA", "KK, AZs, 22"]}, "At index 1: Can't read 'AZs'"),
        ("equities", {"ranges": ["KcQc", "AA"]}, "leaves no hand in the range 'KcQc'"),
        ("equities", {"ranges": ["AA", ["Ks", "Kd"]]}, "Give a range in quotes"),
        ("equities", {"hands": [None, None]}, "not both"),
        ("equities", {"ranges": None}, "Give `hands` or `ranges`"),
    ],
)
def test_a_refusal_quotes_the_part_at_fault(anyone, route, changes, cause):
    body = {name: RIVER[name] for name in ("board", "ranges")}
    problem = anyone.player().refused("POST", f"/v1/{route}", body | changes)
    assert (problem["status"], cause in problem["detail"]) == (422, True), problem
