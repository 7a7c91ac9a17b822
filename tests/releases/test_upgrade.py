"""A release's own server is killed in the middle of a hand, and this one takes over."""

import sys
from datetime import datetime, timedelta

import pytest

from api.wall_clock import now
from tests.releases.keep import play, play_on
from tests.support.client import Client, people
from tests.support.server import Server, eventually


@pytest.mark.long
def test_what_a_release_was_serving_plays_on(release, database_url, monkeypatch):
    command = ["env", f"PYTHONPATH={release}", sys.executable, "-m", "api", "serve"]
    with monkeypatch.context() as patch, Server(database_url, command) as old:
        patch.setattr("tests.support.client.check_reply", lambda *_: None)  # it is today's contract
        known = play(
            Client(old.url),
            first_release=not (release / "holdem/tournament").exists(),
            has_statistics=(release / "api/store/statistics.py").exists(),
            has_accounts=any(release.glob("api/store/*/tokens.py")),
            has_clubs=(release / "docs/clubs.md").exists(),
        )
        timed, (host, _) = people(Client(old.url), 2, small_blind=10, big_blind=10, turn_seconds=2)
        host.deal(timed)
        quoted = {"headers": {"Idempotency-Key": '"in quotes"'}}
        opened = host.post("/v1/tables", **quoted)
    down_at = now()

    with Server(database_url) as server:
        play_on(known, server)
        assert host.via(server).post("/v1/tables", **quoted)["id"] == opened["id"]

        def timeouts():
            events = host.via(server).events(timed)
            times = [datetime.fromisoformat(e["at"]) for e in events if e.get("timed_out")]
            return [at for at in times if at > down_at]

        assert eventually(timeouts)[0] >= down_at + timedelta(seconds=2)
