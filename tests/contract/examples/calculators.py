"""What needs no table."""

from tests.contract.examples.play import SCRIPT


def calculators(api):
    cards = {"cards": ["Kh", "Ks", "7d", "7c", "Ah", "2c", "9s"]}
    api.call("evaluateCards", None, cards, offer="Seven cards", keep="Two pair")
    flop = {"hands": SCRIPT["hole_cards"], "board": SCRIPT["board"][:3]}
    api.call("calculateEquities", None, flop, offer="A flush draw against a set", keep="Exact")
    api.call("calculateEquities", None, {"hands": [["As", "Ad"], None]}, offer="Against any hand")
    ranges = {"ranges": ["AA", "KK"]}
    api.call("calculateEquities", None, ranges, offer="Range against range", keep="Two ranges")
    bubble = {"stacks": [5000, 3000, 1500, 500], "payouts": [500, 300, 200]}
    api.call("calculateIcm", None, bubble, offer="Four players and three prizes", keep="Exact")
