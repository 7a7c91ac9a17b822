"""A client of the real server. Every reply that it gets is checked against the contract."""

import requests

from tests.support.contract import check_reply


class Client:
    """A spectator or, with a token, a player."""

    def __init__(self, url, token=None, player_id=None):
        self.url, self.token, self.id = url, token, player_id

    def player(self, name="Ada"):
        """A new player at the same server."""
        made = Client(self.url).post("/v1/players", {"name": name})
        return Client(self.url, made["token"], made["id"])

    def via(self, server):
        """The same caller at another server."""
        return Client(server.url, self.token, self.id)

    def send(self, method, path, body=None, headers=None, **options):
        """The response, whatever its status. `options` go to `requests`."""
        authorization = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        with requests.Session() as session:
            session.trust_env = False  # no proxy, and a good deal quicker
            response = session.request(
                method,
                self.url + path,
                json=body,
                headers={**authorization, **(headers or {})},
                **{"timeout": 60, **options},
            )
        check_reply(method, path, response)
        return response

    def ok(self, method, path, body=None, **options):
        response = self.send(method, path, body, **options)
        assert response.ok, response.text
        return response.json() if response.content else None

    def refused(self, method, path, body=None, **options):
        """The problem that a request is refused with."""
        response = self.send(method, path, body, **options)
        assert not response.ok, response.text
        return response.json()

    def get(self, path, **query):
        return self.ok("GET", path, params=query)

    def post(self, path, body=None, **options):
        return self.ok("POST", path, body, **options)

    def open(self, **settings):
        """Open a table, and return its path."""
        return f"/v1/tables/{self.post('/v1/tables', settings)['id']}"

    def invite(self, table, guest, **seat):
        """Have `guest` sit down at a table where this player sits."""
        return guest.post(f"{table}/seats", {"invite": self.get(table)["invite"], **seat})

    def deal(self, table, **script):
        return self.post(f"{table}/hands", script)

    def act(self, table, kind, **more):
        return self.post(f"{table}/hands/current/actions", {"type": kind, **more})

    def events(self, table, after=0):
        """All of them after an id."""
        found = []
        while (batch := self.get(f"{table}/events", after=after, limit=1000))["items"]:
            found += batch["items"]
            after = batch["last_event_id"]
        return found

    def pages(self, path, **query):
        """The items of every page."""
        page = self.get(path, **query)
        rest = self.pages(path, **{**query, "cursor": page["next"]}) if page["next"] else []
        return page["items"] + rest


def people(api, count, **settings):
    """A table of people only: its path, and its players by seat."""
    players = [api.player(f"Player {seat}") for seat in range(count)]
    table = players[0].open(**{"size": max(count, 2), "bots": 0, **settings})
    for guest in players[1:]:
        players[0].invite(table, guest)
    return table, players


def check_down(table, players, hand):
    """Check or call to the end of a hand. `players` are by seat."""
    while hand["to_act"] is not None:
        player = players[hand["to_act"]]
        hand = player.act(table, player.get(f"{table}/hands/current")["legal_actions"][1]["type"])
    return hand
