import pytest

from tests.support.client import check_down, people


def test_advice_prices_a_call_and_counts_the_outs(api):
    table, (ada, ben) = people(api, 2, sandbox=True)
    ada.deal(table, hole_cards=[["Kh", "Qh"]], board=["8h", "7h", "2c"])
    ada.act(table, "raise", to=100)
    ben.act(table, "call")
    ben.act(table, "bet", to=100)
    advice = ada.get(f"{table}/hands/current/advice")
    assert (advice["position"], advice["starting_hand"]["name"]) == ("button", "KQs")
    assert advice["pot_odds"] == {"call": 100, "pot": 300, "break_even": 0.25}
    (draw,) = advice["draws"]
    assert (draw["kind"], len(draw["outs"]), round(draw["by_river"], 3)) == ("flush", 9, 0.35)


def test_advice_is_the_same_whatever_the_hidden_cards_are(api):
    def advice(theirs, board):
        table, (ada, _) = people(api, 2, sandbox=True, seed=1)
        ada.deal(table, hole_cards=[["Kh", "Qh"], theirs], board=board)
        return ada.get(f"{table}/hands/1/advice")

    assert advice(["As", "Ah"], ["Ad", "Ac"]) == advice(["7s", "2d"], ["Kd", "Kc"])


def test_an_evaluation_finds_the_best_five(api):
    best = api.post("/v1/evaluations", {"cards": ["Ks", "7d", "Kd", "7h", "2c", "2d", "9s"]})
    assert best["description"] == "Two pair, kings and sevens"
    assert best["cards"] == ["Ks", "Kd", "7d", "7h", "9s"]


def test_equity_is_exact_where_it_can_be_and_otherwise_gives_its_error(api):
    exact = api.post("/v1/equities", {"hands": [["As", "Ks"], ["Qh", "Qd"]]})
    assert (exact["exact"], exact["trials"], exact["standard_error"]) == (True, 1_712_304, 0)
    assert round(exact["hands"][0]["equity"], 6) == 0.462145
    sampled = api.post("/v1/equities", {"hands": [None] * 10})
    assert not sampled["exact"]
    assert abs(sampled["hands"][0]["equity"] - 0.1) < 7 * sampled["standard_error"] < 0.02


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/v1/evaluations", {"cards": ["As"] * 5}, "As is given twice"),
        ("/v1/evaluations", {"cards": ["As"]}, "5 to 7 entries"),
        ("/v1/evaluations", {"cards": "AsKsQsJsTs"}, "square brackets"),
        ("/v1/evaluations", {"cards": [1, 2, 3, 4, 5]}, "such as"),
        ("/v1/equities", {"hands": [["As", "Ks"]]}, "2 to 10 entries"),
        ("/v1/equities", {"hands": [["As", "Ks"], None], "board": ["Ks"]}, "Ks is given twice"),
    ],
)
def test_impossible_cards_are_refused_with_the_cause(api, path, body, cause):
    assert cause in api.refused("POST", path, body)["detail"]


def test_advice_for_an_earlier_turn_is_what_it_was_then(api):
    table, players = people(api, 2, sandbox=True, seed=1)
    hand = players[0].deal(table)
    advice = f"{table}/hands/1/advice"
    then = players[0].get(advice)
    check_down(table, players, hand)
    assert players[0].get(advice, turn=0) == then != players[0].get(advice)
    assert len(players[0].get(f"{table}/hands/1/actions", turn=2)["items"]) == 2
    assert players[0].refused("GET", f"{advice}?turn=99")["code"] == "not_found"
