"""A table, a hand and a game night."""

SANDBOX = {"name": "Friday game", "size": 3, "bots": 0, "rebuys": True, "sandbox": True, "seed": 7}
SCRIPT = {
    "button": 0,
    "hole_cards": [["Kh", "Qh"], ["7s", "7d"]],
    "board": ["Ah", "7h", "2c", "9s", "4h"],
}


def first_game(api):
    """Requests only: the replies have computer players in them."""
    ada = api.call("createPlayer", None, {"name": "Ada"}, offer="A name")
    table = api.call("createTable", ada, {"size": 3}, offer="Against two computer players")
    at = {"table_id": table["id"]}
    api.call("dealHand", ada, {}, at, offer="The next hand")
    api.call("act", ada, {"type": "call"}, at, offer="Call")
    friends = {"bots": 0, "structure": "pot_limit", "turn_seconds": 600, "auto_deal_seconds": 5}
    api.call("createTable", ada, friends, offer="For friends with a clock")
    strong = {"size": 3, "bot_styles": ["expert", "shark"]}
    api.call("createTable", ada, strong, offer="Against an expert and a shark")


def seating(api, ada, ben):
    settings = {**SANDBOX, "visibility": "public"}
    table = api.call("createTable", ada, settings, offer="A sandbox", keep="A new sandbox")
    at = {"table_id": table["id"]}
    api.refuse("not_enough_players", "dealHand", ada, {}, at)
    api.call("takeSeat", ben, {}, at, offer="At a public table", keep="The second player")
    api.refuse("already_seated", "takeSeat", ben, {}, at)
    api.call("getMe", ada, keep="A player")
    api.call("listTables", keep="One open table")
    api.call("listMyTables", ada, keep="One table")
    seat = {**at, "seat": 1}
    api.call("changeSeat", ben, {"sitting_out": True}, seat, offer="Sit out", keep="Sitting out")
    api.call("changeSeat", ben, {"sitting_out": False}, seat, offer="Come back in")
    api.refuse("rebuy_not_allowed", "rebuy", ben, {}, seat)
    return at


def showdown(api, ada, ben, at):
    """Ada's flush draw gets there against Ben's set."""
    api.call("dealHand", ada, SCRIPT, at, offer="Scripted at a sandbox", keep="Your turn")
    opening_of_my_stream(api, ada)
    api.refuse("hand_in_progress", "dealHand", ada, {}, at)
    api.refuse("not_your_turn", "act", ben, {"type": "fold"}, at)
    api.refuse("illegal_action", "act", ada, {"type": "check"}, at)
    api.refuse("amount_out_of_range", "act", ada, {"type": "raise", "to": 15}, at)
    api.call("act", ada, {"type": "raise", "to": 30}, at, offer="Raise to an amount")
    first_hand = {**at, "hand": 1}
    api.refuse("stale_turn", "act", ben, {"type": "call", "turn": 0}, first_hand)
    api.call("act", ben, {"type": "call", "turn": 1}, first_hand, offer="Only at this turn")
    api.call("act", ben, {"type": "bet", "size": "half_pot"}, at, offer="Bet half the pot")
    api.call("getTable", ada, None, at, keep="Facing a bet on the flop")
    api.draw("getTable", ada, None, at)
    api.call("getAdvice", ada, None, at, keep="A flush draw")
    api.call("act", ada, {"type": "call"}, at, keep="Waiting for the other player")
    api.call("act", ben, {"type": "check"}, at, offer="Check")
    api.call("act", ada, {"type": "check"}, at)
    api.call("act", ben, {"type": "check"}, at)
    api.call("act", ada, {"type": "check"}, at, keep="A showdown")
    api.refuse("hand_complete", "act", ada, {"type": "fold"}, at)


def opening_of_my_stream(api, player):
    with api.send("streamMyGames", player, stream=True) as stream:
        chunks, text = stream.iter_content(None, decode_unicode=True), ""
        while "caught_up" not in text:
            text += next(chunks)
    api.keep("streamMyGames", "text/event-stream", "It is your turn at one table", text)


def afterwards(api, ada, ben, at):
    api.call("rebuy", ben, {}, {**at, "seat": 1}, offer="No fields", keep="Topped up")
    api.call("dealHand", ada, {"number": 2}, at, offer="Only if it is the second")
    api.call("act", ben, {"type": "raise", "big_blinds": 2.5}, at, offer="Raise to big blinds")
    api.call("act", ada, {"type": "raise", "pots": 0.75}, at, offer="Raise by a share of the pot")
    api.call("act", ben, {"type": "fold"}, at, offer="Fold")
    api.call("listHands", ada, None, at, params={"limit": 1}, keep="A win by fold")
    api.refuse("forbidden", "closeTable", ben, {}, at)
    table = api.call("closeTable", ada, {}, at, offer="No fields", keep="Closed by its host")
    api.refuse("table_closed", "dealHand", ada, {}, at)
    last_few = {"after": table["last_event_id"] - 4}
    api.call("streamEvents", ada, None, at, params=last_few, keep="Until the table closes")
    api.call("renewToken", ada, {}, offer="No fields", keep="A new token")


def game_night(api, ada, ben):
    rules = {"mucking": True, "run_it_twice": True, "min_buy_in": 400, "max_buy_in": 2000}
    table = api.call("createTable", ada, {**SANDBOX, **rules}, offer="With house rules")
    at, first_hand = {"table_id": table["id"]}, {"table_id": table["id"], "hand": 1}
    invite = api.call("replaceInvite", ada, {}, at, offer="No fields", keep="A new invite")[
        "invite"
    ]
    api.call("takeSeat", ben, {"invite": invite, "buy_in": 500}, at, offer="With a buy-in")
    api.call("changeSeat", ben, {"muck": False}, {**at, "seat": 1}, offer="Always show down")
    api.call("postMessage", ben, {"text": "Good luck!"}, at, offer="A message", keep="A message")
    api.call("listMessages", ada, None, at, keep="One message")
    raised = {"small_blind": 10, "big_blind": 20, "chat": False}
    api.call("changeTable", ada, raised, at, offer="Raise the blinds", keep="Higher blinds")
    api.refuse("chat_off", "postMessage", ben, {"text": "Hey!"}, at)
    api.call("dealHand", ada, SCRIPT, at)
    api.call("setIntent", ben, {"type": "check_fold"}, at, offer="Check or fold", keep="Waiting")
    api.call("dropIntent", ben, None, at)
    api.refuse("price_changed", "setIntent", ben, {"type": "call", "amount": 5}, at)
    api.call("act", ada, {"type": "fold"}, at)
    api.call("showCards", ada, {"cards": ["Kh"]}, at, offer="One card", keep="One card shown")
    api.call("dealHand", ada, {**SCRIPT, "second_board": ["2d", "5c", "Jd", "3c", "8s"]}, at)
    api.call("setIntent", ben, {"type": "call_any"}, at, offer="Call any bet")
    api.call("act", ada, {"type": "raise", "size": "all_in"}, at, keep="Run twice")
    api.refuse("too_late_to_show", "showCards", ada, {}, first_hand)
    api.call("rebuy", ben, {"amount": 300}, {**at, "seat": 1}, offer="So many chips")
    mended = {"offer": "He meant to buy 200", "keep": "A mended stack"}
    api.call("adjustStack", ada, {"amount": -100}, {**at, "seat": 1}, **mended)
    api.call("listLedger", ada, None, at, keep="After two hands")
    api.call("listLedger", ada, None, at, headers={"Accept": "text/csv"}, keep="For a spreadsheet")
    api.draw("listLedger", ada, None, at)
    api.call("changeTable", ada, {"paused": True}, at, offer="Pause")
    api.refuse("table_paused", "dealHand", ada, {}, at)
    api.call("takeSeat", ada, {"bot": "tight_passive"}, at, offer="Add a computer player")
    api.call("leaveSeat", ada, None, {**at, "seat": 2})
    api.call("takeSeat", ada, {"bot": "expert"}, at, offer="Add an expert", keep="With an expert")
    api.call("leaveSeat", ada, None, {**at, "seat": 2})
    api.call("changeSeat", ben, {"seat": 2}, {**at, "seat": "me"}, offer="Move to another seat")
    api.call("closeTable", ada, {"after_hand": True}, at, offer="After the hand")
