"""Tokens, pairing, leaving, and a server that does not take everyone."""

from api.accounts.credentials import MAX_TOKENS
from tests.support.server import Server


def account(api):
    eve = api.call("createPlayer", None, {"name": "Eve"})
    spare = api.call("createToken", eve, {"name": "Spare"}, offer="A spare", keep="A spare")
    pairing = api.call("createPairing", eve, {}, offer="No fields", keep="A code")
    typed = {"code": pairing["code"], "name": "Phone"}
    api.call("pairDevice", None, typed, offer="From a phone", keep="The phone's token")
    api.refuse("wrong_pairing_code", "pairDevice", None, typed)
    api.draw("createPairing", eve)
    api.call("listTokens", eve, keep="Three tokens")
    api.draw("listTokens", eve)
    api.call("revokeToken", eve, None, {"token_id": spare["id"]})
    api.call("changeMe", eve, {"name": "Evelyn"}, offer="A new name", keep="A new name")
    api.draw("changeMe", eve, {"name": "Evelyn"})
    for _ in range(MAX_TOKENS - 2):
        api.call("createToken", eve, {"name": "One more"})
    api.refuse("too_many_tokens", "createToken", eve, {"name": "One more"})

    table = api.call("createTable", eve, {"bots": 0, "sandbox": True, "seed": 7, "name": "Duel"})
    at = {"table_id": table["id"]}
    fay = api.call("createPlayer", None, {"name": "Fay"})
    api.call("takeSeat", fay, {"invite": table["invite"]}, at)
    api.call("dealHand", eve, {"button": 0, "hole_cards": [["7c", "2d"], ["As", "Ad"]]}, at)
    api.call("act", eve, {"type": "fold"}, at)
    api.call("deleteMe", eve)
    api.call("exportMyHands", fay, keep="One hand with a player who has since been deleted")


def sign_up(api, folder):
    """Each takes a server of its own."""
    usual = api.url
    refusals = {
        "signup_closed": {"signup": "closed"},
        "wrong_signup_code": {"signup_code": "x" * 8},
    }
    for code, settings in refusals.items():
        with Server(f"sqlite:///{folder}/{code}.db", **settings) as server:
            api.url = server.url
            api.refuse(code, "createPlayer", None, {"name": "Ada"})
    api.url = usual
