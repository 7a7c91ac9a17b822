"""Tournaments through two processes: tables end their hands together, and both are killed.

The tests run a short one. For a long one:

    python -m tests.api.play.tournament_soak --kills 50
"""

import random
import tempfile
import time
from collections import Counter
from contextlib import suppress
from functools import partial
from uuid import uuid4

import click
import requests

from tests.support.client import Client
from tests.support.concurrency import concurrently, in_background, running_all
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually
from tests.support.tournaments import shove, tournament_of
from tests.support.watching import complaints

SETTINGS = {"size": 24, "bots": 6, "table_size": 3, "level_hands": 2, "payouts": [20] * 5}
PEOPLE = 18


class Killer:
    """Kills both processes, a few milliseconds after tables have been told to end their hands."""

    def __init__(self, pair, kills):
        self.pair, self.left, self.random = pair, kills, random.Random(0)

    def perhaps_strike(self):
        if not self.left or self.random.random() < 0.3:
            return
        self.left -= 1
        time.sleep(self.random.uniform(0.005, 0.08))
        for server in self.pair:
            server.kill()
        for server in self.pair:
            server.launch()
        for server in self.pair:
            server.wait_until_ready()


class Field:
    def __init__(self, pair, killer, seed):
        self.pair, self.killer, self.random = pair, killer, random.Random(seed)
        self.path, self.players = tournament_of(Client(pair[0].url), PEOPLE, seed=seed, **SETTINGS)
        self.host, self.seen = next(iter(self.players.values())), Counter()

    def play(self):
        while (tournament := eventually(self.once_a_person_can_deal))["status"] == "running":
            tables = [f"/v1/tables/{each}" for each in tournament["table_ids"]]
            endings = [*filter(None, concurrently(partial(self.up_to_the_last, t) for t in tables))]
            strike = in_background(self.killer.perhaps_strike)
            if endings:
                concurrently(endings)
            strike.result()
            self.seen["together"] += len(endings) > 1
        return self.audit()

    def once_a_person_can_deal(self):
        """Or it is over. If neither comes to pass, someone has been left waiting."""
        tournament = self.insist(self.host, "GET", self.path)
        for table_id in tournament["table_ids"]:
            table = self.insist(self.host, "GET", f"/v1/tables/{table_id}")
            has_people = any(seat["kind"] == "human" for seat in table["seats"])
            if has_people and table["status"] == "open" and not table["waiting"]:
                return tournament
        return tournament if tournament["status"] == "finished" else None

    def up_to_the_last(self, table):
        """Plays a hand as far as its last action by a person, and gives a way to take that."""
        seen = self.insist(self.host, "GET", table)
        if not any(seat["kind"] == "human" for seat in seen["seats"]):
            return None
        hand = seen["hand"]
        if hand is None or hand["to_act"] is None:
            hand = self.insist(self.host, "POST", f"{table}/hands", may_be_refused=True)
        while hand and hand["to_act"] is not None:
            seats = {seat["seat"]: seat for seat in hand["seats"]}
            player = self.players[seats[hand["to_act"]]["player_id"]]
            action = shove(self.insist(player, "GET", f"{table}/hands/{hand['number']}"))
            act = partial(self.insist, player, "POST", f"{table}/hands/current/actions", action)
            if sum(s["status"] == "active" and s["kind"] == "human" for s in seats.values()) == 1:
                return act
            hand = act()
        return None

    def insist(self, player, method, path, body=None, may_be_refused=False):
        key = {"Idempotency-Key": str(uuid4())} if method == "POST" else {}

        def answered():
            with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                response = player.via(self.random.choice(self.pair)).send(method, path, body, key)
                if response.status_code != 503:
                    assert response.ok or (may_be_refused and response.status_code == 409), (
                        response.text
                    )
                    self.seen["repeats"] += "Idempotent-Replayed" in response.headers
                    return [response.json() if response.ok else None]
            time.sleep(0.1)
            return None

        return eventually(answered)[0]

    def audit(self):
        """By the tables' own events, each player had one seat at a time, and kept their chips."""
        tournament, standings = self.host.get(self.path), self.host.pages(f"{self.path}/standings")
        assert len({each["player_id"] for each in standings}) == SETTINGS["size"]
        assert sum(each["prize"] for each in standings) == tournament["prize_pool"]
        assert standings[0]["stack"] == SETTINGS["size"] * 1500
        came, went, out = Counter(), Counter(), []
        for table_id in tournament["table_ids"] + tournament["broken_table_ids"]:
            for event in self.host.events(f"/v1/tables/{table_id}"):
                if event["type"] == "player_joined":
                    came[event["player_id"], table_id, event["stack"]] += 1
                elif event.get("reason") == "moved":
                    went[event["player_id"], event["table_id"], event["stack"]] += 1
                elif event.get("reason") == "out_of_chips":
                    out.append(event["player_id"])
        assert not went - came
        first_seats = sorted((player, stack) for player, _, stack in (came - went).elements())
        assert first_seats == sorted((each["player_id"], 1500) for each in standings)
        assert sorted(out) == sorted(each["player_id"] for each in standings[1:])
        moves = [event for event in self.host.events(self.path) if event["type"] == "player_moved"]
        assert len(moves) == went.total()
        return self.seen + Counter(tournaments=1, moves=len(moves))


def soak(database_url, kills):
    """Raises if anyone was lost, doubled or left waiting, and otherwise says what was played."""
    with running_all(Server(database_url), Server(database_url)) as pair:
        killer, seen = Killer(pair, kills), Counter()
        while killer.left or not seen:
            seen += Field(pair, killer, seed=seen["tournaments"]).play()
        faults = [line for each in pair for line in complaints(each) if line["level"] != "warning"]
        assert faults == []
        assert not any("deadlock" in server.log for server in pair)
    return seen


@click.command(help=__doc__.partition("\n")[0])
@click.option("--kills", default=50, help="On each database.")
def main(kills):
    with tempfile.TemporaryDirectory() as folder:
        print("SQLite    ", dict(soak(f"sqlite:///{folder}/holdem.db", kills)), flush=True)
    with Postgres() as postgres:
        print("PostgreSQL", dict(soak(postgres.new_database(), kills)))


if __name__ == "__main__":
    main()
