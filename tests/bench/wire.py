"""A lean HTTP client, so that the load leaves the cores to the server."""

import asyncio
import re
from time import perf_counter
from urllib.parse import urlsplit

import msgspec


class Connection:
    @classmethod
    async def to(cls, url, token=None):
        self, address = cls(), urlsplit(url)
        self.reader, self.writer = await asyncio.open_connection(address.hostname, address.port)
        self.token, self.seconds = token, []
        return self

    def start(self, method, path, body=None):
        content = b"" if body is None else msgspec.json.encode(body)
        authorization = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{authorization}"
        self.writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)

    async def send(self, method, path, body=None):
        started = perf_counter()
        self.start(method, path, body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"Length: (\d+)", head)
        content = await self.reader.readexactly(int(length[1])) if length else b""
        self.seconds.append(perf_counter() - started)
        assert head.startswith(b"HTTP/1.1 2"), content
        return msgspec.json.decode(content) if content else None

    def close(self):
        self.writer.close()


class Player(Connection):
    """Plays a default game: it checks or calls, folds to a big bet, and rebuys when broke."""

    table = hand = None

    @classmethod
    async def new(cls, url, **settings):
        self = await cls.to(url)
        made = await self.send("POST", "/v1/players", {"name": "Ada"})
        self.id, self.token = made["id"], made["token"]
        self.sit_at((await self.send("POST", "/v1/tables", {"rebuys": True, **settings}))["id"])
        return self

    def sit_at(self, table_id):
        self.table, self.hand = f"/v1/tables/{table_id}", None

    async def step(self):
        """Make one request."""
        if self.hand and self.hand["legal_actions"]:
            passive = self.hand["legal_actions"][1]
            move = {"type": "fold" if passive.get("amount", 0) > 100 else passive["type"]}
            self.hand = await self.send("POST", f"{self.table}/hands/current/actions", move)
        elif self.hand and not self.hand["seats"][0]["stack"]:
            await self.send("POST", f"{self.table}/seats/0/rebuys")
            self.hand = None
        else:
            self.hand = await self.send("POST", f"{self.table}/hands")

    async def play(self, requests):
        """Returns how long each took."""
        self.seconds = []
        for _ in range(requests):
            await self.step()
        return self.seconds
