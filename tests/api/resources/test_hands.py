import pytest

from tests.holdem.helpers import recorded_hands
from tests.support.client import check_down, people

ACES_KINGS_QUEENS = [["As", "Ad"], ["Ks", "Kd"], ["Qs", "Qd"]]
BOARD = ["2c", "7d", "9h", "3s", "4c"]


@pytest.fixture
def three(api):
    """Seat 0 is on the button with aces, and to act."""
    table, players = people(api, 3, sandbox=True, visibility="public")
    players[0].deal(table, hole_cards=ACES_KINGS_QUEENS, board=BOARD)
    return table, players


def test_a_deal_answers_with_the_hand_and_where_it_is(api):
    table, (ada, _) = people(api, 2)
    response = ada.send("POST", f"{table}/hands")
    assert (response.status_code, response.headers["Location"]) == (201, f"{table}/hands/1")
    assert response.json() == ada.get(f"{table}/hands/1") == ada.get(table)["hand"]


def test_the_legal_actions_come_with_the_sliders_range_and_presets(three):
    table, (ada, ben, _) = three
    ada.act(table, "raise", to=30)
    assert ben.get(f"{table}/hands/current")["legal_actions"] == [
        {"type": "fold"},
        {"type": "call", "amount": 25, "all_in": False},
        {
            "type": "raise",
            "min": 50,
            "max": 1000,
            "presets": {"half_pot": 65, "pot": 100, "all_in": 1000},
        },
    ]


def test_i_see_my_best_hand_from_the_flop_on(three):
    table, (ada, ben, cy) = three
    assert ada.act(table, "call")["you"]["best_hand"] is None
    ben.act(table, "call")
    best = cy.act(table, "check")["you"]["best_hand"]
    assert (best["category"], best["description"]) == ("pair", "Pair of queens")
    assert best["cards"] == ["Qs", "Qd", "9h", "7d", "2c"]


def test_the_result_has_side_pots_and_what_was_returned(api):
    table, (ada, ben, cy) = people(api, 3, sandbox=True)
    ada.deal(table, stacks=[50, 300, 120], hole_cards=ACES_KINGS_QUEENS, board=BOARD)
    ada.act(table, "raise", size="all_in")
    ben.act(table, "raise", size="all_in")
    hand = cy.act(table, "call")
    assert hand["result"]["returned"] == {"seat": 1, "amount": 180}
    assert hand["result"]["pots"] == [
        {"amount": 150, "seats": [0, 1, 2], "winners": [{"seat": 0, "amount": 150}], "board": 1},
        {"amount": 140, "seats": [1, 2], "winners": [{"seat": 1, "amount": 140}], "board": 1},
    ]
    assert [shown["seat"] for shown in hand["result"]["showdown"]] == [1, 2, 0]
    assert [(seat["stack"], seat["bet"]) for seat in hand["seats"]] == [(150, 0), (320, 0), (0, 0)]
    assert (hand["pot"], hand["to_act"], hand["legal_actions"]) == (290, None, [])


def test_a_limit_raise_needs_no_amount_and_a_no_limit_one_does(api, three):
    table, (ada, _) = people(api, 2, structure="fixed_limit")
    ada.deal(table)
    assert ada.act(table, "raise")["actions"][0]["to"] == 20
    table, (ada, *_) = three
    problem = ada.refused("POST", f"{table}/hands/1/actions", {"type": "raise"})
    assert problem["code"] == "amount_out_of_range"
    assert "between 20 and 1000" in problem["detail"]


def test_an_action_counts_only_at_the_turn_that_it_names(three):
    table, (ada, ben, _) = three
    ada.post(f"{table}/hands/1/actions", {"type": "call", "turn": 0})
    problem = ben.refused("POST", f"{table}/hands/1/actions", {"type": "call", "turn": 0})
    assert problem["code"] == "stale_turn"
    assert ben.post(f"{table}/hands/1/actions", {"type": "call", "turn": 1})["turn"] == 2


def test_a_deal_counts_only_for_the_number_that_it_names(api):
    table, (ada, ben) = people(api, 2)
    assert ada.refused("POST", f"{table}/hands", {"number": 2})["code"] == "stale_turn"
    assert ben.deal(table, number=1)["number"] == 1
    assert ada.refused("POST", f"{table}/hands", {"number": 1})["code"] == "stale_turn"
    assert ada.refused("POST", f"{table}/hands")["code"] == "hand_in_progress"


def test_a_hand_needs_two_players(ada):
    assert ada.refused("POST", f"{ada.open(bots=0)}/hands")["code"] == "not_enough_players"


def test_a_past_turn_shows_just_what_the_caller_saw_then(api, three):
    table, players = three
    seen = {reader: [] for reader in (api, players[1])}
    while True:
        for reader, views in seen.items():
            views.append(reader.get(f"{table}/hands/1"))
        if (seat := seen[api][-1]["to_act"]) is None:
            break
        legal = players[seat].get(f"{table}/hands/1")["legal_actions"]
        players[seat].act(table, legal[1]["type"])
    for reader, views in seen.items():
        for turn, view in enumerate(views):
            past = {"legal_actions": [], "you": view["you"] and {**view["you"], "intents": []}}
            assert reader.get(f"{table}/hands/1", turn=turn) == view | past
    assert api.refused("GET", f"{table}/hands/1?turn=13")["code"] == "not_found"


def test_a_live_hand_can_be_replayed_up_to_now(three):
    table, (ada, ben, _) = three
    ada.act(table, "call")
    assert ben.get(f"{table}/hands/current", turn=0)["pot"] == 15
    assert ben.get(f"{table}/hands/current", turn=1) == ben.get(f"{table}/hands/current")
    assert ben.refused("GET", f"{table}/hands/current?turn=2")["code"] == "not_found"
    assert ben.pages(f"{table}/hands/1/actions") == ben.get(table)["hand"]["actions"]


def test_hands_are_listed_newest_first(api):
    table, players = people(api, 2)
    assert players[0].get(f"{table}/hands") == {"items": [], "next": None}
    for _ in range(4):
        players[players[0].deal(table)["to_act"]].act(table, "fold")
    live = players[0].deal(table)
    hands = players[0].pages(f"{table}/hands", limit=2)
    assert [hand["number"] for hand in hands] == [5, 4, 3, 2, 1]
    assert hands[0] == live


def test_a_mixed_table_says_which_game_comes_next(api):
    table, players = people(api, 2, structure="mixed")
    games = []
    for _ in range(5):
        coming = players[0].get(table)["next_hand"]
        hand = players[0].deal(table)
        assert all(hand[key] == coming[key] for key in ("number", "structure", "big_blind"))
        games.append((hand["structure"], hand["big_blind"]))
        players[hand["to_act"]].act(table, "fold")
    assert games == [("no_limit", 10)] * 2 + [("fixed_limit", 20)] * 2 + [("no_limit", 10)]


def test_the_largest_stacks_are_stored_whole(api):
    table, players = people(api, 2, big_blind=10**9, starting_stack=10**12)
    hand = check_down(table, players, players[0].deal(table))
    assert hand["pot"] == 2 * 10**9
    assert sum(seat["stack"] for seat in players[0].get(table)["seats"]) == 2 * 10**12


@pytest.mark.parametrize(("source", "every"), [("pluribus", 200), ("pokerstars", 25)])
@pytest.mark.long
def test_a_sample_of_recorded_hands_ends_with_the_recorded_stacks(api, source, every):
    for case in recorded_hands(source)[::every]:
        stakes = {key: case[key] for key in ("structure", "small_blind", "big_blind", "ante")}
        table, players = people(api, len(case["stacks"]), sandbox=True, **stakes)
        script = {key: case[key] for key in ("button", "stacks", "hole_cards", "board")}
        hand = players[0].deal(table, **script)
        for seat, kind, *to in case["actions"]:
            hand = players[seat].act(table, kind, to=to[0] if to else None)
        assert [seat["stack"] for seat in hand["seats"]] == case["expect"]["final_stacks"]
