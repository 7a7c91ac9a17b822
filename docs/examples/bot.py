#!/usr/bin/env python3
"""Plays ten hands by the API's own advice. Set API if it is not at http://localhost:8000."""

import json
import os
from typing import Any
from urllib.request import Request, urlopen

API = os.environ.get("API", "http://localhost:8000")


def call(path: str, token: str = "", body: dict[str, Any] | None = None) -> Any:
    """A GET or, with a body, a POST."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(API + path, data, headers), timeout=60) as response:
        return json.load(response)


def choose(legal: set[str], advice: dict[str, Any]) -> dict[str, str]:
    # Not `equity`, which counts a random hand for everyone who has yet to fold.
    equity = advice["range_equity"]
    if equity > 0.65 and (aggressive := legal & {"bet", "raise"}):
        return {"type": aggressive.pop(), "size": "half_pot"}
    if "check" in legal:
        return {"type": "check"}
    return {"type": "call" if equity > advice["pot_odds"]["break_even"] else "fold"}


def main() -> None:
    token = call("/v1/players", body={"name": "Pot odds"})["token"]
    table = "/v1/tables/" + call("/v1/tables", token, {"size": 3})["id"]
    for _ in range(10):
        hand = call(f"{table}/hands", token, {})
        path = f"{table}/hands/{hand['number']}"
        # The default styles act inside our requests, so a hand either waits for us or is complete.
        while legal := {action["type"] for action in hand["legal_actions"]}:
            action = choose(legal, call(f"{path}/advice", token))
            hand = call(f"{path}/actions", token, {**action, "turn": hand["turn"]})
        me = next(seat for seat in hand["seats"] if seat["seat"] == hand["you"]["seat"])
        print(f"Hand {hand['number']}: {' '.join(me['cards'])}, stack {me['stack']}")
        if not me["stack"]:
            return  # and the table has closed by itself
    call(f"{table}/close", token, {})


if __name__ == "__main__":
    main()
