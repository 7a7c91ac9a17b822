"""Plays at tables and in a club, and imports, while the server and its database suffer.

The tests run a short one. For a long one:

    python -m tests.api.play.soak --kills 200 --mishaps 5
"""

import random
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from http.client import HTTPException

import click

from api.store.database import DB_TIMEOUT_SECONDS
from tests.api.play.soak_clients import Club, Importer, Persistent
from tests.support.client import Client, people
from tests.support.concurrency import in_background
from tests.support.postgres import Postgres
from tests.support.relay import Relay
from tests.support.server import Server, eventually
from tests.support.streams import Stream
from tests.support.watching import complaints, workers

TABLES = 6
STACK = 10**6  # at fixed limit, so that nobody goes broke and the chips stay the same


class Game(Persistent):
    """Two people and a computer player, and every reply that the people were given."""

    def __init__(self, api, seed):
        super().__init__()
        self.table, self.players = people(
            api, 2, size=3, bots=1, structure="fixed_limit", starting_stack=STACK
        )
        self.random = random.Random(seed)
        self.moves = []

    def play(self, stop):
        hand = None
        while not stop.is_set():
            if hand is None or hand["to_act"] is None:
                hand = self._insist(self.players[0], "POST", "hands")
            else:
                hand = self._act(hand["to_act"])
            self.replies.append(hand)

    def _act(self, seat):
        hand = self._insist(self.players[seat], "GET", "hands/current")
        kind = self.random.choice(hand["legal_actions"])["type"]
        self.moves.append((hand["number"], hand["turn"], seat, kind))
        # With no `turn`, only the key stands between a retry and a second bet.
        return self._insist(self.players[seat], "POST", "hands/current/actions", {"type": kind})

    def _insist(self, player, method, path, body=None):
        return self.insist(player, method, f"{self.table}/{path}", body)

    def audit(self):
        events = self.players[0].events(self.table)
        assert [event["id"] for event in events] == list(range(1, len(events) + 1))
        actions = {}
        for event in events:
            if event["type"] == "hand_started":
                assert event["hand"] not in actions
                actions[event["hand"]] = []
            elif event["type"] == "player_acted":
                actions[event["hand"]].append(event["action"])
            elif event["type"] == "hand_completed":
                assert sum(seat["stack"] for seat in event["seats"]) == 3 * STACK
        assert self.moves == [
            (number, action["turn"], action["seat"], action["type"])
            for number, taken in actions.items()
            for action in taken
            if action["seat"] < len(self.players)
        ]
        assert list(actions) == sorted({reply["number"] for reply in self.replies})
        for reply in self.replies:
            assert actions[reply["number"]][: reply["turn"]] == reply["actions"]
        table = self.players[0].get(self.table)
        in_pot = table["hand"]["pot"] if table["hand"]["status"] == "in_progress" else 0
        assert sum(seat["stack"] for seat in table["seats"]) + in_pot == 3 * STACK
        return events


def follow(game, seen, stop):
    """Keep every event that the host's stream shows, reconnecting as a browser would."""
    host, path = game.players[0], f"{game.table}/stream"
    while not stop.is_set():
        last_event_id = seen[-1]["id"] if seen else 0
        with suppress(HTTPException, OSError), Stream(host, path, last_event_id) as stream:
            for message in stream:
                if "id" in message:
                    seen.append(message)
                if stop.is_set():
                    return
        time.sleep(0.1)


def mishaps_of(server, postgres, relay, freeze_seconds):
    def sweep():
        server.sweep_temporary_files()
        workers(server)[0].kill()  # its successor is the one to miss them

    def crash():
        postgres.stop()
        postgres.start()

    def freeze():
        with postgres.frozen():
            time.sleep(freeze_seconds)

    def cut():
        relay.lose(eventually(lambda: relay.listeners))

    return [sweep, crash, freeze, cut] if postgres else [sweep]


def soak(database_url, kills, mishaps, postgres=None, freeze_seconds=3):
    """Raises if anything was lost, repeated or stuck, and otherwise says what was played."""
    with ExitStack() as running:
        relay = postgres and running.enter_context(Relay(postgres))
        url = relay.to(database_url) if relay else database_url
        server = running.enter_context(Server(url, workers=2, heartbeat_seconds=1))

        def kill():
            server.kill()
            server.start()

        blows = [kill] * kills + mishaps_of(server, postgres, relay, freeze_seconds) * mishaps
        random.Random(0).shuffle(blows)
        games = [Game(Client(server.url), seed) for seed in range(TABLES)]
        club, importer = Club(Client(server.url)), Importer(Client(server.url))
        everyone = [*games, club, importer]
        streamed, stop, stop_following = [], threading.Event(), threading.Event()
        follower = in_background(follow, games[0], streamed, stop_following)
        playing = [in_background(each.play, stop) for each in everyone]
        try:
            for blow in blows:
                _see_all_play_on(everyone, playing)
                blow()
            _see_all_play_on(everyone, playing)
            stop.set()
            for each in playing:
                each.result()
            records = [game.audit() for game in games]
            others = f"{club.audit()}, {importer.audit()}"
            eventually(lambda: len(streamed) >= len(records[0]))
            assert streamed == records[0]
        finally:
            stop.set()
            stop_following.set()
        follower.result()
        assert [line for line in complaints(server) if not _is_expected(line)] == []
    return (
        f"{kills} kills, {mishaps} of each mishap: "
        f"{sum(game.replies[-1]['number'] for game in games)} hands, "
        f"{sum(len(game.moves) for game in games)} actions acknowledged, "
        f"{others}, {sum(each.retries for each in everyone)} retries, "
        f"{sum(each.replays for each in everyone)} answered from a receipt"
    )


def _is_expected(line):
    return line["level"] == "warning" or "SIGKILL" in line["message"]


def _see_all_play_on(games, playing):
    goals = [len(game.replies) + 5 for game in games]

    def all_there():
        for each in playing:
            if each.done():
                each.result()
        return all(len(game.replies) >= goal for game, goal in zip(games, goals, strict=True))

    eventually(all_there)


@click.command(help=__doc__.partition("\n")[0])
@click.option("--kills", default=200, help="Of the server, on each database.")
@click.option("--mishaps", default=5, help="Of each other kind.")
def main(kills, mishaps):
    with tempfile.TemporaryDirectory() as folder:
        print("SQLite     ", soak(f"sqlite:///{folder}/holdem.db", kills, mishaps), flush=True)
    with Postgres() as postgres:
        past_timeout = DB_TIMEOUT_SECONDS + 3
        print("PostgreSQL ", soak(postgres.new_database(), kills, mishaps, postgres, past_timeout))


if __name__ == "__main__":
    main()
