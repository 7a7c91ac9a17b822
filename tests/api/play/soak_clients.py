"""Clients that keep going through the soak, and then check what the service made of it."""

import time
from collections import Counter, defaultdict
from contextlib import suppress
from uuid import uuid4

import requests

from api.play.results import points
from tests.support.clubs import club_of, id_of
from tests.support.histories import session
from tests.support.server import eventually
from tests.support.tournaments import shove

HANDS_IN_A_FILE = 150


class Persistent:
    def __init__(self):
        self.replies = []  # a sign that it is not stuck
        self.retries = self.replays = 0

    def insist(self, player, method, path, body=None, **options):
        key = {"Idempotency-Key": str(uuid4())}

        def answered():
            with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                response = player.send(method, path, body, key, **options)
                if response.status_code != 503:
                    assert response.ok, response.text
                    self.replays += "Idempotent-Replayed" in response.headers
                    return response.json()
            self.retries += 1
            time.sleep(0.1)
            return None

        return eventually(answered)


class Club(Persistent):
    """Two members play short games, so that a game is often ending as a blow falls."""

    def __init__(self, api):
        super().__init__()
        self.club, players = club_of(api, "Ada", "Ben")
        self.players, self.host = {each.id: each for each in players}, players[0]
        self.guest, self.games, self.seasons = players[1], [], []

    def play(self, stop):
        while not stop.is_set():
            self._cash_game()
            self._tournament()
            if len(self.games) % 20 == 2:
                span = {"name": "All", "starts_at": "2020-01-01", "ends_at": "2999-01-01"}
                self.seasons.append(self._post(self.host, f"{self.club}/seasons", span)["id"])

    def _post(self, player, path, body=None):
        self.replies.append(self.insist(player, "POST", path, body))
        return self.replies[-1]

    def _open(self, collection, joining):
        settings = {"club_id": id_of(self.club), "size": 2}
        path = f"/v1/{collection}/{self._post(self.host, f'/v1/{collection}', settings)['id']}"
        self.games.append(path)
        return path, self._post(self.guest, f"{path}/{joining}")

    def _cash_game(self):
        table, _ = self._open("tables", "seats")
        self._all_in(table)
        self._post(self.host, f"{table}/close")

    def _tournament(self):
        path, started = self._open("tournaments", "entries")
        while self.insist(self.host, "GET", path)["status"] == "running":
            self._all_in(f"/v1/tables/{started['you']['table_id']}")

    def _all_in(self, table):
        hand = self._post(self.host, f"{table}/hands")
        while hand["to_act"] is not None:
            (seat,) = [seat for seat in hand["seats"] if seat["seat"] == hand["to_act"]]
            player = self.players[seat["player_id"]]
            action = shove(self.insist(player, "GET", f"{table}/hands/current"))
            hand = self._post(player, f"{table}/hands/current/actions", action)

    def audit(self):
        """The standings are what the games' own ledgers and places add up to."""
        sums = defaultdict(Counter)
        for path in self.games:
            if "tables" in path:
                for each in self.host.pages(f"{path}/ledger"):
                    sums[each["player_id"]].update(games=1, hands=1, net=each["net"])
            else:
                for each in self.host.pages(f"{path}/standings"):
                    won = {"prizes": each["prize"], "points": points(each["place"], 2)}
                    sums[each["player_id"]].update(games=1, **won)
        assert len(self.host.pages(f"{self.club}/games", limit=100)) == len(self.games)
        assert [each["id"] for each in self.host.pages(f"{self.club}/seasons")] == self.seasons
        for season in [None, *self.seasons]:
            rows = self.host.pages(f"{self.club}/standings", season=season)
            assert sum(row["net"] for row in rows) == 0
            for row in rows:
                expected = sums[row["player_id"]]
                assert {name: row[name] for name in expected} == expected
                assert row["games"] == len(self.games)
        return f"{len(self.games)} club games"


class Importer(Persistent):
    """Sends each file until its import is done. One that a blow cuts off keeps some hands."""

    def __init__(self, api):
        super().__init__()
        self.player, self.files, self.sent = api.player(), 0, 0

    def play(self, stop):
        while not stop.is_set():
            first = 1 + self.files * HANDS_IN_A_FILE
            while self._import(session(range(first, first + HANDS_IN_A_FILE))) != "done":
                pass
            self.files += 1

    def _import(self, file):
        self.sent += 1
        made = self.insist(self.player, "POST", "/v1/me/imports", data=file.encode())
        self.replies.append(made)
        retries, give_up = self.retries, time.monotonic() + 120
        while made["status"] == "reading" and self.retries == retries:  # or a blow has fallen
            assert time.monotonic() < give_up, "the import never ended"
            time.sleep(0.1)
            made = self.insist(self.player, "GET", f"/v1/me/imports/{made['id']}")
            self.replies.append(made)
        return made["status"]

    def audit(self):
        hands = self.files * HANDS_IN_A_FILE
        assert len(self.player.pages("/v1/me/hands", limit=100)) == hands
        counted = self.player.get("/v1/me/stats", source="imported")
        assert (counted["hands"], counted["bb_per_100"]) == (hands, 0)
        return f"{hands} hands imported from {self.files} files in {self.sent} tries"
