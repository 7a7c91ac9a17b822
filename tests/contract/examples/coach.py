"""The coach, at stacks so short that its answers are quick."""

from tests.contract.examples.play import SANDBOX
from tests.support.server import WITHOUT_NUMBA, Server

SHORT = {"button": 0, "stacks": [80, 80], "hole_cards": [["Ah", "9h"], ["7s", "7d"]]}
PUSH = {"stacks": [100, 100], "actions": []}
RIVER = {
    "board": ["Kc", "9h", "7d", "3s", "2c"],
    "pot": 100,
    "stack": 100,
    "ranges": ["KK, 54s", "QQ"],
    "bets": [1],
    "raises": [],
}


def coach(api, ada, ben):
    table = api.call("createTable", ada, {**SANDBOX, "size": 2})
    at = {"table_id": table["id"]}
    api.call("takeSeat", ben, {"invite": table["invite"]}, at)
    api.call("dealHand", ada, SHORT, at)
    api.call("getRecommendation", ada, None, at, keep="Eight big blinds on the button")
    api.draw("getRecommendation", ada, None, at)
    api.call("act", ada, {"type": "fold"}, at)
    api.call("getReview", ada, None, at, keep="A fold that cost chips")
    api.draw("getReview", ada, None, at)
    api.call("closeTable", ada, {}, at)
    api.call("recommend", ada, PUSH, offer="A chart for ten big blinds", keep="A chart")
    api.draw("recommend", ada, PUSH)
    facing = PUSH | {"actions": [{"type": "raise", "to": 100}], "cards": ["Kh", "Jd"]}
    graded = facing | {"played": {"type": "fold"}}
    api.call("recommend", ada, graded, offer="A fold to grade", keep="A grade")
    api.call("solveEndgame", ada, RIVER, offer="A set or nothing", keep="A river")
    api.draw("solveEndgame", ada, RIVER)
    locked = RIVER | {"line": ["check"], "locks": [{"line": [], "ranges": {"check": "KK"}}]}
    api.call("solveEndgame", ada, locked, offer="Behind a set that checks", keep="After a check")


def without_numba(api, folder):
    usual = api.url
    with Server(f"sqlite:///{folder}/no_numba.db", [*WITHOUT_NUMBA, "serve"]) as server:
        api.url = server.url
        ada = api.call("createPlayer", None, {"name": "Ada"})
        api.refuse("solver_unavailable", "solveEndgame", ada, RIVER)
    api.url = usual
