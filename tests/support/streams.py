"""Reads server-sent events as a browser's EventSource does, holding each to the contract."""

import json
from http.client import HTTPConnection, HTTPException

from tests.support.contract import check_schema

HEARTBEAT = {"type": "heartbeat"}


class Stream:
    """An open stream. `path` is the whole of it, as in `you.stream_url`."""

    def __init__(self, client, path, last_event_id=None, sock=None):
        self.last_event_id = last_event_id
        self._schema = "TournamentStreamMessage" if "/tournaments/" in path else "StreamMessage"
        if path.startswith("/v1/me/"):
            self._schema = "MyStreamMessage"
        self._opened = False
        headers = {"Authorization": f"Bearer {client.token}"} if client.token else {}
        if last_event_id is not None:
            headers["Last-Event-ID"] = str(last_event_id)
        self._connection = HTTPConnection(client.url.removeprefix("http://"), timeout=60)
        self._connection.sock = sock
        try:
            self._connection.request("GET", path, headers=headers)
            self.response = self._connection.getresponse()
            if self.response.status != 200:
                raise HTTPException(self.response.read())
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._connection.close()

    def __iter__(self):
        """Messages and heartbeats until the stream ends. A message that is cut off is dropped."""
        fields = {}
        while (line := self.response.readline().decode()).endswith("\n"):
            if line.startswith(":"):
                yield HEARTBEAT
            elif line != "\n":
                name, _, value = line[:-1].partition(": ")
                fields[name] = value
            else:
                yield self._dispatch(fields)
                fields = {}

    def _dispatch(self, fields):
        assert "event" not in fields  # or `onmessage` would miss it
        assert "data" in fields  # or some clients would pass on an empty message
        message = json.loads(fields["data"])
        check_schema(self._schema, message)
        event_id = int(fields["id"]) if "id" in fields else None
        if message["type"] == "snapshot" and not self._opened:
            assert event_id == (message.get("table") or message["tournament"])["last_event_id"]
        elif message["type"] != "game_gone":
            assert event_id == message.get("id")
        self._opened = True
        if event_id is not None:
            self.last_event_id = event_id
        return message

    def until(self, wanted):
        """The messages up to and including the first that is wanted, heartbeats aside."""
        messages, heartbeats = [], 0
        for message in self:
            if wanted(message):
                return [*messages, message]
            if message is HEARTBEAT:
                heartbeats += 1
                assert heartbeats < 60, f"it never came: {messages}"
            else:
                messages.append(message)
        raise AssertionError(f"the stream ended: {messages}")

    def catch_up(self, last_event_id=0):
        """The events up to the next snapshot that has got that far, and the table in it."""
        messages = self.until(
            lambda m: m["type"] == "snapshot" and m["table"]["last_event_id"] >= last_event_id
        )
        return [message for message in messages if "id" in message], messages[-1]["table"]

    def heartbeat(self):
        self.until(lambda message: message is HEARTBEAT)

    def rest(self):
        """The messages that come before the end, heartbeats aside."""
        everything = list(zip(range(200), self, strict=False))
        assert len(everything) < 200, "the stream never ended"
        return [message for _, message in everything if message is not HEARTBEAT]
