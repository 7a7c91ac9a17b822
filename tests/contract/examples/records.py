"""Histories, events and statistics."""


def records(api, ada, at):
    api.call("getHand", None, None, at, params={"turn": 2}, keep="As a spectator saw the flop")
    api.draw("getHand", ada, None, at)
    api.call("listActions", ada, None, at, keep="A whole hand")
    api.call("listStats", ada, None, at, keep="After one hand")
    api.draw("listStats", ada, None, at)
    api.call("listEvents", ada, None, at, keep="From the first event to a showdown")
    api.call("listEvents", None, None, at, params={"hand": 1}, keep="One hand, for a spectator")
    api.call("exportHistory", ada, None, at, keep="PHH")
    api.call("exportHistory", ada, None, at, params={"format": "pokerstars"}, keep="PokerStars")
    my_statistics(api)


def my_statistics(api):
    """A sandbox does not count, so these hands end before their cards matter."""
    cy, di = (api.call("createPlayer", None, {"name": name}) for name in ("Cy", "Di"))
    table = api.call("createTable", cy, {"bots": 0})
    at = {"table_id": table["id"]}
    api.call("takeSeat", di, {"invite": table["invite"]}, at)
    stolen = [(cy, "raise", 30), (di, "call"), (di, "check"), (cy, "bet", 40), (di, "fold")]
    for hand in (stolen, [(di, "raise", 25), (cy, "raise", 90), (di, "fold")]):
        api.call("dealHand", cy, {}, at)
        for player, *move in hand:
            api.call("act", player, dict(zip(("type", "to"), move, strict=False)), at)
    api.call("getMyStats", cy, keep="After two hands")
    api.draw("getMyStats", cy)
