"""Records the contract's examples from a real server: `python -m tests.contract.examples`.

Replies come from people at a sandbox with scripted deals, so no change to a bot alters them.
The first request offered for an operation is the one that Swagger UI fills in.
"""

import sqlite3
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from api.contract.layout import to_yaml
from tests.contract.recorder import Recorder
from tests.support.server import Server

HEADING = "# Recorded from a real server by `make openapi`. Edit tests/contract/examples.py.\n"
SANDBOX = {"name": "Friday game", "size": 3, "bots": 0, "rebuys": True, "sandbox": True, "seed": 7}
SCRIPT = {
    "button": 0,
    "hole_cards": [["Kh", "Qh"], ["7s", "7d"]],
    "board": ["Ah", "7h", "2c", "9s", "4h"],
}
LIMIT = 3  # of tables and of streams, so that a few requests reach it


def record():
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder) / "holdem.db"
        with Server(f"sqlite:///{database}", max_tables=LIMIT, max_streams=LIMIT) as server:
            api = Recorder(server.url)
            first_game(api)
            ada = api.call("createPlayer", None, {"name": "Ada"}, keep="A new player")
            ben = api.call("createPlayer", None, {"name": "Ben"})
            table = seating(api, ada, ben)
            showdown(api, ada, ben, table)
            records(api, ada, table)
            afterwards(api, ada, ben, table)
            game_night(api, ada, ben)
            tournament(api, ada, ben)
            conflicts(api, ada, ben)
            bad_requests(api, ada, table)
            calculators(api)
            service(api, ada, table, database)
            return api.finished()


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


def records(api, ada, at):
    api.call("getHand", None, None, at, params={"turn": 2}, keep="As a spectator saw the flop")
    api.draw("getHand", ada, None, at)
    api.call("listActions", ada, None, at, keep="A whole hand")
    api.call("listStats", ada, None, at, keep="After one hand")
    api.call("listEvents", ada, None, at, keep="From the first event to a showdown")
    api.call("exportHistory", ada, None, at, keep="PHH")
    api.call("exportHistory", ada, None, at, params={"format": "pokerstars"}, keep="PokerStars")


def afterwards(api, ada, ben, at):
    api.call("rebuy", ben, {}, {**at, "seat": 1}, offer="No fields", keep="Topped up")
    api.call("dealHand", ada, {"number": 2}, at, offer="Only if it is the second")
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
    api.call("listLedger", ada, None, at, keep="After two hands")
    api.draw("listLedger", ada, None, at)
    api.call("changeTable", ada, {"paused": True}, at, offer="Pause")
    api.refuse("table_paused", "dealHand", ada, {}, at)
    api.call("takeSeat", ada, {"bot": "tight_passive"}, at, offer="Add a computer player")
    api.call("leaveSeat", ada, None, {**at, "seat": 2})
    api.call("takeSeat", ada, {"bot": "expert"}, at, offer="Add an expert", keep="With an expert")
    api.call("closeTable", ada, {"after_hand": True}, at, offer="After the hand")


def tournament(api, ada, ben):
    api.call("createTournament", ada, {}, offer="A sit-and-go against eight computer players")
    cy, di = (api.call("createPlayer", None, {"name": name}) for name in ("Cy", "Di"))
    levels = [
        {"small_blind": 10, "big_blind": 20},
        {"small_blind": 25, "big_blind": 50, "ante": 50},
    ]
    settings = {"name": "Sunday final", "size": 3, "bots": 0, "table_size": 2, "levels": levels}
    later = {
        "starts_at": "2099-01-01T20:00:00Z",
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
    api.call("enterTournament", cy, {}, at, offer="A public tournament", keep="The second entrant")
    api.call("enterTournament", di, {"invite": made["invite"]}, at, offer="With an invite")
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


def conflicts(api, ada, ben):
    once = {"Idempotency-Key": "first"}
    table = api.call("createTable", ada, {"size": 2, "bots": 0}, headers=once)
    api.refuse("idempotency_key_reused", "createTable", ada, {}, headers=once)
    at, invite = {"table_id": table["id"]}, {"invite": table["invite"]}
    api.refuse("not_found", "getTable", ben, None, at)
    api.refuse("seat_taken", "takeSeat", ben, {**invite, "seat": 0}, at)
    api.call("takeSeat", ben, invite, at, offer="With an invite")
    cy = api.call("createPlayer", None, {"name": "Cy"})
    api.refuse("table_full", "takeSeat", cy, invite, at)
    for _ in range(LIMIT):
        api.call("createTable", cy, {"bots": 0})
    api.refuse("too_many_tables", "createTable", cy, {})
    with ExitStack() as streams:
        for _ in range(LIMIT):
            streams.enter_context(api.send("streamEvents", ada, None, at, stream=True))
        api.refuse("rate_limited", "streamEvents", ada, None, at)


def bad_requests(api, ada, at):
    api.refuse("unauthenticated", "getMe")
    api.refuse("invalid_request", "act", ada, {"type": "raise", "amount": 60}, at)
    api.refuse("malformed_body", "createPlayer", data="{'name': 'Ada'}")
    api.refuse("malformed_request", "getMe", ada, params={"padding": "x" * 10_000})
    api.refuse("body_too_large", "createPlayer", None, {"name": "x" * 20_000})
    xml = {"Content-Type": "application/xml"}
    api.refuse("unsupported_media_type", "createPlayer", data="<name>Ada</name>", headers=xml)


def calculators(api):
    cards = {"cards": ["Kh", "Ks", "7d", "7c", "Ah", "2c", "9s"]}
    api.call("evaluateCards", None, cards, offer="Seven cards", keep="Two pair")
    flop = {"hands": SCRIPT["hole_cards"], "board": SCRIPT["board"][:3]}
    api.call("calculateEquities", None, flop, offer="A flush draw against a set", keep="Exact")
    api.call("calculateEquities", None, {"hands": [["As", "Ad"], None]}, offer="Against any hand")
    bubble = {"stacks": [5000, 3000, 1500, 500], "payouts": [500, 300, 200]}
    api.call("calculateIcm", None, bubble, offer="Four players and three prizes", keep="Exact")


def service(api, ada, at, database):
    api.call("explainProblem", at={"code": "not_your_turn"}, keep="Not your turn")
    api.call("checkHealth", keep="Alive")
    api.call("checkReadiness", keep="Ready")
    lines = api.call("getMetrics").splitlines(keepends=True)
    hands = "".join(line for line in lines if "holdem_hands_total" in line)
    api.keep("getMetrics", "text/plain", "One of the metrics", hands)
    # The last two errors take a damaged database.
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.execute("UPDATE tables SET snapshot = substr(snapshot, 1, 10)")
        api.refuse("internal_error", "getTable", ada, None, at)
        connection.execute("DROP TABLE alembic_version")
        api.refuse("unavailable", "checkReadiness")


if __name__ == "__main__":
    sys.stdout.buffer.write((HEADING + to_yaml(record())).encode())
