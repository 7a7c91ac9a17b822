"""A proxy that seats a program at a table with every house rule on, among four friends.

A release's programs open their own tables, and know no house rule. So the proxy adds the settings
to that request, and a stacked deck to each deal. Computer players never straddle or miss a blind,
so the opponents are people. They answer inside the program's request, as computer players would,
and the program then gets the server's hand as it stands. No body of a reply is ever edited.
"""

import json
import re
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler

from tests.examples.pages import serving
from tests.support.client import Client

RULES = {
    **dict.fromkeys(("rebuys", "missed_blinds", "straddles", "mucking", "run_it_twice"), True),
    "ante": 3,
    "ante_by": "big_blind",
    "min_buy_in": 20,
    "max_buy_in": 5000,
    "turn_seconds": 900,
    "time_bank_seconds": 60,
    "chat": True,
}
SEATING = {"size": 5, "bots": 0, "sandbox": True}
BOARDS = {"board": ["2c", "7d", "9h", "3s", "4c"], "second_board": ["2d", "7s", "9c", "3h", "4d"]}

# The program is in seat 0. It loses a little at a showdown, and wins more back in an all-in.
SHOWDOWN = {
    "stacks": [None, 5000, 5000, 5000, 5000],
    "hole_cards": [["Js", "Jd"], ["As", "Ad"], ["Ks", "Kd"], ["Qs", "Qd"], ["Ts", "Td"]],
}
ALL_IN = {
    "stacks": [None, 25, 25, 25, 25],
    "hole_cards": [["As", "Ad"], ["Js", "Jd"], ["Ks", "Kd"], ["Qs", "Qd"], ["Ts", "Td"]],
}


class House:
    def __init__(self, server):
        self.server, self.url = server, None
        self.friends = {seat: Client(server.url).player(f"Friend {seat}") for seat in (1, 2, 3, 4)}
        self.tables = []
        self.script = None

    def happenings(self):
        """The types of event, and the kinds of forced bet, at all the tables so far."""
        events = [event for table in self.tables for event in self.friends[1].events(table)]
        return {event["post"]["kind"] if "post" in event else event["type"] for event in events}

    def next_script(self):
        self.script = ALL_IN if self.script is SHOWDOWN else SHOWDOWN
        return self.script | BOARDS

    def seat_friends(self, opened):
        table, invite = f"/v1/tables/{opened['id']}", opened["invite"]
        self.tables.append(table)
        # One who leaves and comes back to another seat owes both blinds.
        self.friends[4].post(f"{table}/seats", {"invite": invite, "seat": 2})
        self.friends[4].ok("DELETE", f"{table}/seats/2")
        for seat, friend in self.friends.items():
            friend.post(f"{table}/seats", {"invite": invite, "seat": seat})
            friend.ok("PATCH", f"{table}/seats/{seat}", {"straddle": True})
        self.friends[2].post(f"{table}/messages", {"text": "Good luck!"})

    def answer(self, hand):
        """The friends play until it is the program's turn, and one shows once the hand is over."""
        table = self.tables[-1]
        while friend := self.friends.get(hand["to_act"]):
            _, cheapest, *wagers = friend.get(f"{table}/hands/current")["legal_actions"]
            if wagers and self.script is ALL_IN:
                hand = friend.act(table, wagers[0]["type"], size="all_in")
            else:
                hand = friend.act(table, cheapest["type"])
        if hand["result"]:
            self.friends[3].post(f"{table}/hands/current/shows", {"cards": ["Qs"]})


class Proxy(BaseHTTPRequestHandler):
    def __init__(self, house, *arguments):
        self.house = house
        super().__init__(*arguments)

    def do_POST(self):
        house, body = self.house, self.read_body()
        opens, deals = self.path == "/v1/tables", self.path.endswith("/hands")
        if opens or deals:
            added = RULES | SEATING if opens else house.next_script()
            body = json.dumps(json.loads(body or "{}") | added).encode()
        with self.ask("POST", self.path, body) as reply:
            content = reply.read()

        if reply.status < 300 and opens:
            house.seat_friends(json.loads(content))
        elif reply.status < 300 and re.search("/(hands|actions)$", self.path):
            house.answer(json.loads(content))
            with self.ask("GET", f"{house.tables[-1]}/hands/current") as hand:
                content = hand.read()
        self.send(reply, [content])

    def pass_on(self):
        with self.ask(self.command, self.path, self.read_body()) as reply:
            self.send(reply, iter(reply.read1, b""))  # as it comes, for it may be a stream

    do_GET = do_DELETE = do_OPTIONS = pass_on  # noqa: N815

    def read_body(self):
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    @contextmanager
    def ask(self, method, path, body=None):
        with closing(HTTPConnection(self.house.server.url.removeprefix("http://"))) as server:
            server.request(method, path, body, end_to_end(self.headers))
            with server.getresponse() as reply:
                yield reply

    def send(self, reply, chunks):
        self.send_response_only(reply.status)
        for header in end_to_end(reply.headers).items():
            self.send_header(*header)
        with suppress(ConnectionError):  # a page has been closed
            self.end_headers()
            for chunk in chunks:
                self.wfile.write(chunk)


def end_to_end(headers):
    own = ("connection", "content-length", "transfer-encoding")
    return {name: value for name, value in headers.items() if name.lower() not in own}


@contextmanager
def house_in_front_of(server):
    house = House(server)
    with serving(partial(Proxy, house)) as house.url:
        yield house
