from tests.support.histories import imported, session


def test_a_drill_grades_each_answer_and_deals_the_next_spot(api, ada):
    drill = ada.post("/v1/drills", {"topic": "opening", "seed": 1})
    path, spot = f"/v1/drills/{drill['id']}", drill["spot"]

    assert ada.get(path) == drill
    assert ada.post("/v1/drills", {"topic": "opening", "seed": 1})["spot"]["seats"] == spot["seats"]
    assert [seat["seat"] for seat in spot["seats"] if seat["cards"]] == [spot["to_act"]]
    assert ada.refused("POST", f"{path}/answers", {"type": "check"})["legal_actions"]
    assert api.player("Ben").refused("GET", path)["code"] == "not_found"

    answer = ada.post(f"{path}/answers", {"type": "raise", "size": "all_in", "number": 1})
    verdict = answer.pop("verdict")

    assert verdict["cards"] == spot["seats"][spot["to_act"]]["cards"]
    assert verdict["grade"] in ("mistake", "blunder")
    assert answer["score"][verdict["grade"]] == answer["score"]["answered"] == 1
    assert (answer["spot"]["number"], answer["score"]["ev_loss"]) == (2, verdict["ev_loss"])
    assert ada.get(path) == answer
    late = ada.refused("POST", f"{path}/answers", {"type": "fold", "number": 1})
    assert late["code"] == "stale_turn"


def test_a_request_that_is_sent_again_with_its_key_gets_the_first_reply(ada):
    def send(path, body, key):
        return ada.send("POST", path, body, headers={"Idempotency-Key": key})

    drill = send("/v1/drills", {"topic": "push_or_fold"}, "a").json()
    path = f"/v1/drills/{drill['id']}/answers"
    first, _, again = (send(path, {"type": "fold"}, key) for key in "bcb")

    assert (again.json(), again.headers["Idempotent-Replayed"]) == (first.json(), "true")
    assert send("/v1/drills", {"topic": "push_or_fold"}, "a").json() == drill
    assert send(path, {"type": "call"}, "b").json()["code"] == "idempotency_key_reused"
    assert ada.get(path.removesuffix("/answers"))["score"]["answered"] == 2


def test_my_own_mistakes_come_back(ada):
    imported(ada, session([1]))
    assert ada.refused("POST", "/v1/drills", {"topic": "mistakes"})["code"] == "no_mistakes"
    (reviewed,) = ada.get(f"/v1/me/hands/{ada.pages('/v1/me/hands')[0]['id']}/review")["items"]

    drill = ada.post("/v1/drills", {"topic": "mistakes"})

    assert (drill["spot"]["actions"], drill["spot"]["seats"][0]["cards"]) == ([], ["Ah", "As"])
    assert ada.post(f"/v1/drills/{drill['id']}/answers", {"type": "fold"})["verdict"] == reviewed
