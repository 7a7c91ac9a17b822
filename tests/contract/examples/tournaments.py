"""A tournament from first to last, and one that is called off."""

from tests.contract.examples.play import SCRIPT


def tournament(api, ada, ben):
    api.call("createTournament", ada, {}, offer="A sit-and-go against eight computer players")
    hosting = {"play": False, "bots": 0, "size": 18}
    api.call("createTournament", ada, hosting, offer="For others to play in")
    cy, di = (api.call("createPlayer", None, {"name": name}) for name in ("Cy", "Di"))
    levels = [
        {"small_blind": 10, "big_blind": 20},
        {"small_blind": 25, "big_blind": 50, "ante": 50},
    ]
    settings = {"name": "Sunday final", "size": 3, "bots": 0, "table_size": 2, "levels": levels}
    later = {
        "starts_at": "2999-01-01T20:00:00Z",
        "visibility": "public",
        "sandbox": True,
        "seed": 7,
    }
    slow = {"turn_seconds": 600, "auto_deal_seconds": 600}
    made = api.call(
        "createTournament", ben, settings | later | slow, offer="Scheduled", keep="Registering"
    )
    at = {"tournament_id": made["id"]}
    api.refuse("already_entered", "enterTournament", ben, {}, at)
    api.refuse("tournament_not_started", "changeTournament", ben, {"paused": True}, at)
    api.call("changeTournament", ben, {"buy_in": 50}, at, offer="Change a setting before the start")
    made = api.call("replaceTournamentInvite", ben, {}, at, offer="No fields", keep="A new invite")
    api.call("enterTournament", cy, {}, at, offer="A public tournament", keep="The second entrant")
    api.call("enterTournament", di, {"invite": made["invite"]}, at, offer="With an invite")
    hello = {"text": "We start at eight."}
    api.call("postTournamentMessage", ben, hello, at, offer="A message", keep="A message")
    api.call("listTournamentMessages", None, None, at, keep="From before the start")
    api.refuse("tournament_full", "enterTournament", ada, {}, at)
    api.call("listTournaments", keep="One that is registering")
    api.call("listMyTournaments", ben, keep="One tournament")
    api.call("withdrawEntry", di, None, {**at, "player_id": di["id"]})
    started = api.call("startTournament", ben, {}, at, offer="No fields", keep="Running")
    api.refuse("tournament_started", "startTournament", ben, {}, at)
    api.refuse("entry_closed", "enterTournament", di, {}, at)
    api.call("changeTournament", ben, {"paused": True}, at, offer="Take a break", keep="Paused")
    api.call("changeTournament", ben, {"paused": False}, at, offer="Resume")
    api.call("getTournament", ben, None, at, keep="At the first level")
    api.draw("getTournament", ben, None, at)
    table = {"table_id": started["you"]["table_id"]}
    api.refuse("tournament_table", "closeTable", ben, {}, table)
    hand = api.call("dealHand", ben, SCRIPT, table)
    first, second = (ben, cy) if hand["legal_actions"] else (cy, ben)
    api.call("act", first, {"type": "raise", "size": "all_in"}, table)
    api.call("act", second, {"type": "call"}, table)
    api.call("listStandings", None, None, at, keep="At the end")
    api.draw("listStandings", None, None, at)
    stars = {"format": "pokerstars"}
    api.call("exportTournamentHistory", ben, None, at, params=stars, keep="With places and prizes")
    last = api.call("listTournamentEvents", None, None, at, keep="From the first entry to the end")
    near_the_end = {"after": last["last_event_id"] - 2}
    api.call("streamTournamentEvents", None, None, at, params=near_the_end, keep="Until it ends")
    api.refuse("tournament_over", "cancelTournament", ben, {}, at)
    cancelled(api, ben, cy, di)


def cancelled(api, *players):
    """Three players at tables of two, so that one has to wait."""
    settings = {
        "name": "Odd one out",
        "size": 3,
        "bots": 0,
        "table_size": 2,
        "sandbox": True,
        "seed": 7,
    }
    made = api.call("createTournament", players[0], settings)
    at = {"tournament_id": made["id"]}
    for guest in players[1:]:
        made = api.call("enterTournament", guest, {"invite": made["invite"]}, at)
    api.refuse("table_waiting", "dealHand", players[0], {}, {"table_id": made["table_ids"][1]})
    api.call("cancelTournament", players[0], {}, at, offer="No fields", keep="Cancelled")
