import pytest

from tests.support.client import Client, people

PATH = "/v1/recommendations"
TO_THE_FLOP = [{"type": "raise", "to": 25}, {"type": "call"}]


@pytest.fixture
def ada(shared_server):
    return Client(shared_server("sqlite").url).player()


def test_without_cards_it_is_a_chart_at_the_default_table(ada):
    chart = ada.post(PATH, {"actions": []})
    assert (chart["seat"], chart["position"], chart["pot"]) == (3, "early", 15)
    assert chart["action"] is chart["explanation"] is chart["grade"] is None
    fold, opening = chart["strategy"]
    assert (opening["type"], opening["to"]) == ("raise", 25)
    assert 0.1 < opening["frequency"] == pytest.approx(1 - fold["frequency"], abs=0.001)
    assert (opening["grid"][0][0], opening["grid"][12][7]) == (1, 0)  # AA and 72o


def test_a_form_is_read_as_json_is_and_can_be_drawn(ada):
    actions = [{"type": "fold"}, {"type": "raise", "to": 25}, {"type": "call"}]
    asked = {"actions": actions, "cards": ["Kh", "Kd"], "played": {"type": "fold"}}
    form = {"actions": "fold, Raise to 25,call", "cards": "KhKd", "played": "fold"}
    answer = ada.post(PATH, asked)
    assert ada.post(PATH, data=form) == answer
    assert (answer["seat"], answer["action"]["type"], answer["grade"]) == (0, "raise", "blunder")
    text = ada.send("POST", PATH, data=form, headers={"Accept": "text/plain"}).text
    assert text.startswith("Seat 0 (button) is to act with Kh Kd. The pot is 65.\n\nBLUNDER. ")
    assert "of the range\n" in text


def test_it_answers_as_the_coach_does_at_a_table(ada):
    table, (first, second) = people(ada, 2, sandbox=True)
    board = ["Ks", "9c", "2d"]
    first.deal(table, button=0, hole_cards=[["7h", "7d"], ["Kh", "Qh"]], board=board)
    first.act(table, "raise", to=25)
    hand = second.act(table, "call")
    hint = second.get(f"{table}/hands/current/recommendation")
    asked = {"stacks": [1000] * 2, "actions": hand["actions"], "board": board}
    answer = ada.post(PATH, asked | {"cards": ["Kh", "Qh"]})
    assert hint.items() <= answer.items()
    assert answer["legal_actions"] == hand["legal_actions"]
    assert sum(move["frequency"] for move in answer["strategy"]) == pytest.approx(1, abs=0.001)


def test_styles_and_payouts_change_the_answer(ada):
    spot = {"stacks": [3500, 1200, 1200, 100], "big_blind": 100, "cards": ["As", "Jh"]}
    spot["actions"] = [{"type": "fold"}, {"type": "raise", "size": "all_in"}, {"type": "fold"}]
    assert ada.post(PATH, spot)["action"]["type"] == "call"
    assert ada.post(PATH, spot | {"payouts": [50, 30, 20]})["action"]["type"] == "fold"
    labelled = {"styles": ["tight_passive", None], "actions": TO_THE_FLOP[:1]}
    reply, sound = (ada.post(PATH, labelled | {"against": each}) for each in (None, "equilibrium"))
    assert (reply["against"], sound["against"]) == ("labels", "equilibrium")
    assert reply["strategy"][0]["frequency"] > sound["strategy"][0]["frequency"]


@pytest.mark.parametrize(
    ("form", "field", "cause"),
    [
        ({"actions": "fold,check"}, "actions", "At index 1: It is seat 4's turn"),
        ({"actions": "raise 15"}, "actions", "between 20 and 1000"),
        ({"actions": "raise"}, "actions", "Say how much"),
        ({"actions": "limp"}, "actions", "Use one of fold"),
        ({"actions": "fold,,call"}, "actions", "At index 1"),
        ({"actions": "fold,fold,fold,fold,fold"}, "actions", "Nobody is left"),
        ({"actions": "fold,fold", "stacks": "50,50"}, "actions", "already over"),
        ({"actions": "call,check", "stacks": "50,50"}, "board", "flop round, which has 3"),
        ({"board": "2c3c4c"}, "board", "preflop round, which has 0"),
        ({"cards": "AsAs"}, "cards", "twice"),
        ({"played": "fold"}, "cards", "give the cards"),
        ({"played": "check", "cards": "AsAd"}, "played", "You can't check"),
        ({"button": "6"}, "button", "0 to 5"),
        ({"styles": ",expert", "stacks": "50,50,50"}, "styles", "each of the 3"),
        ({"payouts": "30,70"}, "payouts", "No place may pay more"),
        ({"small_blind": "20", "big_blind": "10"}, "small_blind", "over the big blind"),
    ],
)
def test_a_spot_that_cannot_be_is_refused_with_its_cause(ada, form, field, cause):
    problem = ada.refused("POST", PATH, data=form)
    assert problem["status"] == 422
    assert cause in problem["errors"][field][0]


def test_it_needs_a_token(ada):
    assert Client(ada.url).refused("POST", PATH, {})["status"] == 401
