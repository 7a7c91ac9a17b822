"""Keeps a small database of this release: python -m tests.releases.keep NAME

Run it when the schema or the stored format changes. What it has written is never edited.
"""

import json
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.holdem.formats.samples import GG, GG_NETS
from tests.support.client import Client, check_down, people
from tests.support.server import Server, eventually
from tests.support.storage import dump
from tests.support.tournaments import shove, table_of

HOLE_CARDS = [["As", "Ad"], ["Ks", "Kd"], ["Qs", "Qd"]]
BOARD = ["2c", "7d", "9h", "3s", "4c"]
LAST_REQUEST = {"body": {"type": "bet", "to": 40}, "headers": {"Idempotency-Key": "kept"}}


def play(api, first_release=False, has_statistics=True, has_accounts=True, has_clubs=True):
    """Every type of event, a former player, a receipt, and a hand left on the flop."""
    settings = {"structure": "mixed", "ante": 1, "rebuys": True, "sandbox": True, "name": "Café"}
    table, players = people(api, 3, **settings)
    ada, ben, cy = players
    ada.deal(table, stacks=[50, 300, 120], hole_cards=HOLE_CARDS, board=BOARD)
    ada.act(table, "raise", size="all_in")
    check_down(table, players, ben.act(table, "raise", size="all_in"))
    cy.post(f"{table}/seats/2/rebuys")
    ada.ok("DELETE", f"{table}/seats/0")
    ben.deal(table, button=2, hole_cards=[None, *HOLE_CARDS[1:]], board=BOARD)
    cy.act(table, "call")
    ben.act(table, "check")
    ben.post(f"{table}/hands/current/actions", **LAST_REQUEST)

    with_bots, closed = ada.open(visibility="public"), ada.open(size=2)
    ada.deal(with_bots)
    ada.post(f"{closed}/close")
    paths = ["", "/hands", "/events", "/stats"]
    reads = [(n, table + path) for n in range(3) for path in paths]
    reads += [(0, path) for path in (with_bots, closed, "/v1/tables", "/v1/me", "/v1/me/tables")]
    known = {}
    if not first_release:
        evening, tournament = hold_an_evening(ada, ben, cy), hold_a_tournament(ada, ben)
        reads += [(2, evening + path) for path in [*paths, "/ledger"]]
        reads += [(0, tournament + path) for path in ("", "/standings", "/events")]
        reads += [(0, table_of(ada, tournament))]
        known = {"evening": evening, "tournament": tournament}
    known["for_real"] = play_for_real(ada, ben)
    if has_statistics:
        reads += [(0, "/v1/me/stats")]
    if has_accounts:
        known["accounts"] = keep_accounts(api, ben)
        reads += [(1, known["accounts"]["table"] + path) for path in [*paths, "/ledger"]]
    if not first_release:
        known["experts"] = seat_experts(api.player("Ed"))
    if has_clubs:
        known["club"] = keep_a_club(api.player("Flo"), api.player("Gus"))
    return known | {
        "tokens": [player.token for player in players],
        "table": table,
        "with_bots": with_bots,
        "replies": [[n, path, players[n].get(path)] for n, path in reads],
    }


def play_for_real(ada, ben):
    """A table that is no sandbox, with a hand in which Ada's continuation bet wins."""
    table = ada.open(bots=0)
    ada.invite(table, ben)
    ada.deal(table)
    ada.act(table, "raise", to=30)
    ben.act(table, "call")
    ben.act(table, "check")
    ada.act(table, "bet", to=40)
    ben.act(table, "fold")
    return table


def keep_accounts(api, ben):
    """A second token, a revoked one, and a table with a renamed player and a deleted one."""
    phone, lost = (ben.post("/v1/me/tokens", {"name": name}) for name in ("Phone", "Lost"))
    ben.ok("DELETE", f"/v1/me/tokens/{lost['id']}")
    table, di = ben.open(bots=0, sandbox=True), api.player("Di")
    ben.invite(table, di)
    di.ok("PATCH", "/v1/me", {"name": "Diana"})
    ben.deal(table)
    di.post(f"{table}/messages", {"text": "Goodbye"})
    di.ok("DELETE", "/v1/me")
    return {"table": table, "working": phone["token"], "ended": [lost["token"], di.token]}


def seat_experts(ed):
    """A table and a tournament with an expert and a shark, each left in its first hand."""
    settings = {"size": 3, "bot_styles": ["expert", "shark"], "sandbox": True, "seed": 1}
    table = ed.open(**settings)
    ed.deal(table, button=0)
    made = ed.post("/v1/tournaments", settings | {"starting_stack": 100})
    path = f"/v1/tournaments/{made['id']}"
    ed.deal(table_of(ed, path))
    return {"token": ed.token, "table": table, "tournament": path}


def keep_a_club(flo, gus):
    """A season with one game over and one open, and a member's imported hand and drill."""
    club = flo.post("/v1/clubs", {"name": "Fridays"})
    path = f"/v1/clubs/{club['id']}"
    gus.post(f"{path}/members", {"invite": club["invite"]})
    flo.post(f"{path}/seasons", {"name": "All", "starts_at": "2020-01-01", "ends_at": "2999-01-01"})
    over, still_open = (flo.open(club_id=club["id"]) for _ in range(2))
    for table in (over, still_open):
        gus.post(f"{table}/seats")
        flo.deal(table)
    flo.act(over, "fold")
    flo.post(f"{over}/close")
    flo.ok("POST", "/v1/me/imports", data=GG.encode())
    eventually(lambda: flo.get("/v1/me/imports")["items"][0]["status"] == "done")
    drill = flo.post("/v1/drills", {"topic": "opening"})["id"]
    return {"token": flo.token, "path": path, "table": still_open, "drill": drill}


def hold_an_evening(ada, ben, cy):
    """Every house rule, a message, and a hand that waits for Ada with an intent behind her."""
    rules = dict.fromkeys(("missed_blinds", "straddles", "mucking", "run_it_twice"), True)
    table = ada.open(bots=0, sandbox=True, ante=10, ante_by="big_blind", **rules)
    ada.invite(table, ben)
    ada.invite(table, cy)
    for seat, player in enumerate((ada, ben, cy)):
        player.ok("PATCH", f"{table}/seats/{seat}", {"straddle": True, "run_it_twice": True})
    ada.deal(table, button=0)
    ben.act(table, "fold")
    cy.act(table, "call")
    cy.post(f"{table}/messages", {"text": "Good luck"})
    cy.ok("PUT", f"{table}/hands/1/intent", {"type": "call_any"})
    return table


def hold_a_tournament(ada, ben):
    """Two tables, left in the first hand."""
    made = ada.post(
        "/v1/tournaments", {"size": 8, "table_size": 4, "sandbox": True, "seed": 1, "bots": 6}
    )
    path = f"/v1/tournaments/{made['id']}"
    ben.post(f"{path}/entries", {"invite": made["invite"]})
    ada.deal(table_of(ada, path))
    time.sleep(2)  # for a table with no person to catch up
    return path


def play_on(known, server):
    """What `play` left reads as it did, and goes on from there."""
    ada, ben, cy = players = [Client(server.url, token) for token in known["tokens"]]
    for reader, path, reply in known["replies"]:
        assert like(reply, players[reader].get(path)) == reply

    table = known["table"]
    # Whichever release played them, its hands are counted. Aces won a pot of 150 with 67.7% of it.
    (aces,) = [each for each in ben.pages(f"{table}/stats") if each["seat"] is None]
    assert (aces["hands_counted"], aces["all_ins"], aces["net"]) == (1, 1, 100)
    assert aces["expected_net"] == 51.51
    if "for_real" in known:
        own = eventually(lambda: (got := ben.get("/v1/me/stats"))["up_to_date"] and got)
        assert (own["hands"], own["net"], own["fold_to_continuation_bet"]) == (1, -30, 1)
        # Release 0.2.0 had counted this hand already, but not for these.
        assert (own["fold_to_steal_chances"], own["check_raise_chances"]) == (1, 1)
        assert [hand["net"] for hand in ben.pages("/v1/me/hands")] == [-30]
    repeated = ben.post(f"{table}/hands/current/actions", **LAST_REQUEST)
    assert repeated == ben.get(table)["hand"]
    hand = check_down(table, players, cy.act(table, "call"))
    assert hand["board"] == ["2c", "7d", "9h", "3s", "4c"]
    assert hand["result"]["pots"][0]["winners"] == [{"seat": 1, "amount": 102}]
    assert ben.invite(table, ada)["seats"][0]["stack"] == 150
    assert ben.deal(table)["number"] == 3
    (listed,) = ada.get("/v1/tables", structure="no_limit", min_big_blind=10, joinable="false")[
        "items"
    ]
    assert known["with_bots"].endswith(listed["id"])
    assert ada.act(known["with_bots"], "fold")["status"] == "complete"
    assert ada.deal(ada.open())["number"] == 1
    if accounts := known.get("accounts"):
        assert (
            Client(server.url, accounts["working"]).get("/v1/me")["id"] == ben.get("/v1/me")["id"]
        )
        for token in accounts["ended"]:
            assert Client(server.url, token).send("GET", "/v1/me").status_code == 401
    if "tournament" in known:
        assert len(ada.act(known["evening"], "raise", size="all_in")["second_board"]) == 5
        play_out_tournament(known["tournament"], ada, ben)
    if "experts" in known:
        play_on_with_experts(server, **known["experts"])
    if "club" in known:
        play_on_in_a_club(server, **known["club"])
    # Whichever release stored a name, it can be taken out.
    cy.ok("DELETE", "/v1/me")
    assert "Player 2" not in dump(server.database_url)


def play_on_with_experts(server, token, table, tournament):
    ed = Client(server.url, token)
    ed.act(table, "raise", size="all_in")
    hand = eventually(lambda: (got := ed.get(f"{table}/hands/1"))["status"] == "complete" and got)
    assert {action["seat"] for action in hand["actions"]} == {0, 1, 2}
    assert [seat["style"] for seat in hand["seats"]] == [None, "expert", "shark"]
    play_out_tournament(tournament, ed, prizes=300)


def play_on_in_a_club(server, token, path, table, drill):
    flo = Client(server.url, token)
    flo.act(table, "fold")
    flo.post(f"{table}/close")
    (season,) = flo.pages(f"{path}/seasons")
    standings = flo.pages(f"{path}/standings", season=season["id"])
    assert [(row["name"], row["net"]) for row in standings] == [("Gus", 10), ("Flo", -10)]
    (imported,) = flo.pages("/v1/me/hands", source="imported")
    assert imported["net"] == GG_NETS["Hero"]
    assert flo.get(f"/v1/me/hands/{imported['id']}")["board"] == ["2c", "7d", "9h", "3s", "Ks"]
    assert flo.post(f"/v1/drills/{drill}/answers", {"type": "fold"})["verdict"]["grade"]


def play_out_tournament(path, *players, prizes=800):
    host = players[0]

    def is_over():
        for player in players:
            if table_id := player.get(path)["you"]["table_id"]:
                table = f"/v1/tables/{table_id}"
                player.send("POST", f"{table}/hands")
                if (hand := player.get(table)["hand"]) and hand["legal_actions"]:
                    player.post(f"{table}/hands/current/actions", shove(hand))
        return host.get(path)["status"] == "finished"

    eventually(is_over)
    assert sum(each["prize"] for each in host.pages(f"{path}/standings")) == prizes


def like(old, new):
    """`new` without the fields that replies have gained since `old`."""
    if isinstance(old, dict):
        return {key: like(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [like(*pair) for pair in zip(old, new, strict=True)]
    return new


def main(name):
    with tempfile.TemporaryDirectory() as folder:
        with Server(f"sqlite:///{folder}/holdem.db") as server:
            known = play(Client(server.url))
        with closing(sqlite3.connect(f"{folder}/holdem.db")) as database:
            script = "\n".join(database.iterdump())
    for suffix, text in ((".sql", script), (".json", json.dumps(known))):
        with Path(__file__).with_name(name + suffix).open("x", encoding="utf-8") as file:
            print(text, file=file)


if __name__ == "__main__":
    main(*sys.argv[1:])
