"""`holdem play`, against the real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from click.testing import CliRunner

from api.cli.live.bot import LiveBot
from api.cli.live.client import ApiClient, Unreachable
from api.cli.live.game import GamePlayer
from api.cli.live.play import play
from holdem import Move
from holdem.arena.entrants import StatelessEntrant
from tests.holdem.arena.external.helpers import acpc, function, hands_in, program
from tests.support.client import Client
from tests.support.server import Server, eventually

NO_FAULTS = {"late": 0, "crashed": 0, "illegal": 0}


@pytest.fixture(autouse=True)
def notes(tmp_path, monkeypatch):
    (folder := tmp_path / "notes").mkdir()
    monkeypatch.setenv("BOT_NOTES", str(folder))
    monkeypatch.setenv("no_proxy", "*")
    return folder


@pytest.fixture
def ada(shared_server):
    return Client(shared_server("sqlite").url).player("Ada")


def run(client, player, *options):
    return CliRunner().invoke(play, [player, "--url", client.url, *map(str, options)])


def report(client, player, path, *options):
    kind, game = path.split("/")[2:]
    result = run(client, player, f"--{kind[:-1]}", game, "--json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def play_here(client, strategy, path, hands=None):
    """With a strategy that runs here, and can meddle."""
    with closing(LiveBot(StatelessEntrant("guest", strategy), strict=True)) as bot:
        service = ApiClient(client.url, client.token, retry_seconds=60)
        guest = GamePlayer(
            service, bot, [].append, invite=None, name=None, hands=hands, rebuy=False
        )
        return guest.play(path.split("/")[-1], None), bot


def calls(view, reads, random):
    return Move(view.legal_actions[1].type)


def test_a_new_player_takes_a_seat_plays_and_leaves(ada, notes):
    table = ada.open(size=4, bots=2, sandbox=True, seed=1)
    ada.ok("PATCH", f"{table}/seats/0", {"sitting_out": True})
    invite = ada.get(table)["invite"]
    played = report(ada, function("keeps_notes"), table, "--invite", invite, "--hands", 3)
    (stats,) = (each for each in ada.pages(f"{table}/stats") if each["name"] == "bots.py")
    assert (stats["hands"], stats["net"], stats["seat"]) == (3, played["net"], None)
    assert (played["hands"], played["faults"]) == (3, NO_FAULTS)
    (hands,) = hands_in(notes)
    assert [hand["number"] for hand in hands if hand["status"] == "complete"] == [1, 2, 3]


def test_with_a_token_it_keeps_its_seat_and_gets_the_servers_own_hands(ada, notes):
    table = ada.open(size=2, sandbox=True, seed=1)
    for _ in range(2):
        report(ada, program("keeps_notes"), table, "--token", ada.token, "--hands", 1)
    last_hands = sorted((hands[-1] for hands in hands_in(notes)), key=lambda hand: hand["number"])
    assert last_hands == [ada.get(f"{table}/hands/{number}") for number in (1, 2)]
    assert ada.get(table)["you"]["seat"] == 0


@pytest.mark.parametrize("player", ["loose_aggressive", acpc("mixes")])
def test_built_in_players_and_acpc_clients_play_too(ada, player):
    table = ada.open(size=3, structure="fixed_limit", sandbox=True, seed=1)
    played = report(ada, player, table, "--token", ada.token, "--hands", 4, "--strict")
    assert (played["hands"], played["net"]) == (4, ada.get(table)["seats"][0]["stack"] - 1000)


def test_a_fault_is_a_check_or_a_fold_here_too(ada):
    table = ada.open(size=4, sandbox=True, seed=1)
    played = report(ada, program("bets_a_chip"), table, "--token", ada.token, "--hands", 4)
    assert played["faults"] == {**NO_FAULTS, "illegal": 1}
    assert played["first_fault"].startswith("hand 2, illegal: You can't")


@pytest.mark.parametrize("amount", [{"big_blinds": 3}, {"pots": 1}])
def test_a_size_may_be_given_in_any_way_that_the_api_takes(ada, amount):
    def opens(view, reads, random):
        return calls(view, reads, random) if view.actions else Move("raise", **amount)

    table = ada.open(size=2, sandbox=True, seed=1)
    play_here(ada, opens, table, hands=2)
    firsts = [ada.get(f"{table}/hands/{number}")["actions"][0] for number in (1, 2)]
    assert [(first["type"], first["to"]) for first in firsts if first["seat"] == 0] == [
        ("raise", 30)
    ]


def test_it_stops_when_it_is_broke_unless_it_may_rebuy(ada):
    table = ada.open(size=4, rebuys=True, starting_stack=20, sandbox=True, seed=1)
    played = report(ada, "always_all_in", table, "--token", ada.token)
    assert (played["ending"], played["net"]) == ("Out of chips.", -20)
    assert (
        report(ada, "always_all_in", table, "--token", ada.token, "--rebuy", "--hands", 5)["hands"]
        == 5
    )


def test_two_bots_wait_for_each_other_and_both_see_every_hand(ada):
    table, ben = ada.open(size=2, bots=0), ada.player("Ben")
    ada.invite(table, ben)
    with ThreadPoolExecutor() as pool:
        (_, one), (_, other) = pool.map(lambda who: play_here(who, calls, table, 3), [ada, ben])
    assert (one.hands, other.hands, one.net + other.net) == (3, 3, 0)


def test_it_sits_back_in_after_the_tables_clock_has_sat_it_out(ada):
    table = ada.open(size=2, turn_seconds=1, sandbox=True, seed=1)
    dawdled = []

    def dawdles(view, reads, random):
        if not dawdled:
            dawdled.append(eventually(lambda: ada.get(table)["seats"][0]["sitting_out"] or deal()))
        return calls(view, reads, random)

    def deal():
        if ada.get(table)["you"]["can_deal"]:
            ada.send("POST", f"{table}/hands")

    assert play_here(ada, dawdles, table, hands=5)[1].hands == 5
    assert not ada.get(table)["seats"][0]["sitting_out"]


def test_it_plays_on_through_a_kill_and_a_restart(new_database):
    with Server(new_database("sqlite")) as server, ThreadPoolExecutor() as pool:
        ada = Client(server.url).player()
        table, turns = ada.open(size=2, sandbox=True, seed=1), []

        def kills_the_server(view, reads, random):
            turns.append((view.number, view.turn))
            if len(turns) == 2:
                server.kill()
                pool.submit(server.start)
            return calls(view, reads, random)

        _, bot = play_here(ada, kills_the_server, table, hands=3)
        hands = [ada.get(f"{table}/hands/{number}") for number in (1, 2, 3)]
        assert bot.net == ada.get(table)["seats"][0]["stack"] - 1000
    ours = [(h["number"], a["turn"]) for h in hands for a in h["actions"] if a["seat"] == 0]
    assert ours == turns


def test_a_request_whose_reply_was_lost_is_repeated_with_its_key(ada):
    class Lossy(ApiClient):
        lost = False

        def _attempt(self, request):
            reply = super()._attempt(request)
            if request.method == "POST" and not self.lost:
                self.lost = True
                raise Unreachable("the reply was lost")
            return reply

    table = ada.open(size=2, bots=0, visibility="public").removeprefix("/v1/")
    service = Lossy(ada.url, ada.player("Ben").token, retry_seconds=60)
    service.get(table)
    assert service.send("POST", f"{table}/seats", {})["you"]["seat"] == 1  # not `already_seated`
    assert service.lost


def test_in_a_tournament_it_follows_its_seat_from_table_to_table(ada, notes):
    settings = {"size": 6, "table_size": 3, "starting_stack": 200, "sandbox": True, "seed": 1}
    made = ada.post(
        "/v1/tournaments", {**settings, "levels": [{"small_blind": 10, "big_blind": 20}]}
    )
    path, first_table = f"/v1/tournaments/{made['id']}", f"/v1/tables/{made['you']['table_id']}"
    played = report(ada, function("waits_and_keeps_notes"), first_table, "--token", ada.token)
    (hands,) = hands_in(notes)
    shown = [(hand["table_id"], hand["number"]) for hand in hands if hand["status"] == "complete"]
    tournament = ada.get(path)
    dealt = [
        (table, hand["number"])
        for table in tournament["table_ids"] + tournament["broken_table_ids"]
        for hand in ada.pages(f"/v1/tables/{table}/hands")
        if hand["you"]
    ]
    assert len({table for table, _ in shown}) > 1
    assert sorted(shown) == sorted(dealt)
    assert (played["place"], played["prize"]) == (
        tournament["you"]["place"],
        tournament["you"]["prize"],
    )


def test_a_new_player_enters_a_tournament_and_sits_out_when_its_hands_are_up(ada):
    made = ada.post("/v1/tournaments", {"size": 3, "bots": 1, "sandbox": True, "seed": 1})
    path = f"/v1/tournaments/{made['id']}"
    with ThreadPoolExecutor() as pool:
        host = pool.submit(play_here, ada, calls, path, 2)  # it waits for the start
        played = report(ada, "always_call", path, "--invite", made["invite"], "--hands", 2)
    assert played["hands"] == host.result()[1].hands == 2
    seats = ada.get(f"/v1/tables/{ada.get(path)['you']['table_id']}")["seats"]
    assert [seat["name"] for seat in seats if seat["sitting_out"]] == ["always_call"]


@pytest.mark.parametrize(
    ("player", "options", "hint"),
    [
        ("random", "", "--table or --tournament"),
        ("random", "--table {table}", "no such table"),
        ("random", "--table {table} --invite {invite}", "seat"),
        ("random", "--table {table} --token wrong", "token"),
        ("random", "--table ../é", "no such"),
        ("random", "--table {table} --url localhost", "not a URL"),
        ("random", "--table {table} --url {url}/docs/é", "URL"),
        ("nobody", "--table {table}", "'nobody' is not one of"),
        (acpc("c"), "--table {table} --invite {invite}", "ACPC has no pot-limit"),
    ],
)
def test_what_stops_it_is_said_in_one_line(ada, player, options, hint):
    table = ada.post("/v1/tables", {"size": 2, "ante": 1, "bots_give_way": False})
    options = options.format(table=table["id"], invite=table["invite"], url=ada.url)
    result = run(ada, player, *options.split())
    (line,) = (line for line in result.stderr.splitlines() if not line.startswith("Playing as"))
    assert (result.exit_code > 0, result.stdout) == (True, "")
    assert hint in line


@pytest.mark.parametrize("status", [301, 302, 307, 308])
@pytest.mark.parametrize(
    ("location", "address"),
    [("{real}{path}", "{real}"), ("/poker{path}", "{proxy}/poker")],
    ids=["to another host", "to another path"],
)
def test_a_redirect_stops_it_and_names_the_address_to_use(ada, status, location, address):
    class Redirects(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Location", location.format(real=ada.url, path=self.path))
            self.end_headers()

        def log_message(self, *_):
            pass

    table = ada.open(size=2).split("/")[-1]
    with HTTPServer(("127.0.0.1", 0), Redirects) as proxy:
        url = f"http://127.0.0.1:{proxy.server_port}"
        Thread(target=proxy.serve_forever, args=[0.01]).start()
        result = run(ada, "random", "--url", url, "--table", table, "--invite", "a/v1/secret")
        proxy.shutdown()
    use = address.format(real=ada.url, proxy=url)
    assert result.stderr == f"Error: {url} redirects (HTTP {status}). Use --url {use}\n"
    assert result.exit_code == 1
