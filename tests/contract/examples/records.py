"""Histories, events and statistics."""


def records(api, ada, at):
    api.call("getHand", None, None, at, params={"turn": 2}, keep="As a spectator saw the flop")
    api.draw("getHand", ada, None, at)
    api.call("listActions", ada, None, at, keep="A whole hand")
    api.call("listStats", ada, None, at, keep="After one hand")
    api.call("listEvents", ada, None, at, keep="From the first event to a showdown")
    api.call("exportHistory", ada, None, at, keep="PHH")
    api.call("exportHistory", ada, None, at, params={"format": "pokerstars"}, keep="PokerStars")
