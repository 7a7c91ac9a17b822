"""An import, and what can be learnt from it. The stacks are short, so its reviews are exact."""

import time

from tests.support.histories import folds_aces, steals

FILE = folds_aces(1) + steals(2) + "PokerStars Hand #3:  Omaha Pot Limit ($0.05/$0.10 USD)\n"
MAX_HANDS = 2


def study(api):
    ada = api.call("createPlayer", None, {"name": "Ada"})
    api.refuse("no_mistakes", "startDrill", ada, {"topic": "mistakes"})
    made = api.call("importHands", ada, data=FILE, offer="PokerStars text")
    at = {"import_id": made["id"]}
    while api.call("getImport", ada, None, at)["status"] == "reading":
        time.sleep(0.1)
    read = api.call("getImport", ada, None, at, keep="Two hands, and one of Omaha")
    api.keep("importHands", "application/json", "Two hands, and one of Omaha", read)
    api.draw("getImport", ada, None, at)
    api.call("listImports", ada, keep="One import")
    api.draw("listImports", ada)
    api.refuse("import_limit", "importHands", ada, data=FILE)

    stolen, folded = ({"hand_id": hand["id"]} for hand in api.call("listMyHands", ada)["items"])
    api.call("reviewMyHand", ada, None, stolen)
    for name in ("reviewMyHand", "getMyHand", "listMyHandEvents"):
        api.call(name, ada, None, folded, keep="Aces, folded")
        api.draw(name, ada, None, folded)
    for name in ("listMyHands", "getMyWinnings", "getMyLeaks"):
        api.call(name, ada, keep="Two imported hands")
        api.draw(name, ada)

    api.call("startDrill", ada, {"topic": "opening"}, offer="Opening the pot")
    drill = api.call("startDrill", ada, {"topic": "mistakes"}, offer="My mistakes", keep="Aces")
    in_drill = {"drill_id": drill["id"]}
    api.call("getDrill", ada, None, in_drill, keep="Aces")
    api.call("answerDrill", ada, {"type": "fold"}, in_drill, offer="Fold", keep="A blunder")
    api.draw("answerDrill", ada, {"type": "raise", "size": "all_in"}, in_drill)
    api.call("deleteImport", ada, None, at)
