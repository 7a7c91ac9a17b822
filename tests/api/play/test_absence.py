"""Removing a player who holds up a hand. The service runs in this process, to be made older."""

from contextlib import closing
from datetime import timedelta

import pytest

from api.app import create_app
from api.play.heartbeat import Uptime
from api.play.service import Service
from api.settings import Settings
from api.store import tables
from api.store.migrate import migrate


class UpFor(Uptime):
    def __init__(self, seconds):
        super().__init__()
        super().note_alive()
        self.since -= timedelta(seconds=seconds)

    def note_alive(self):
        pass


@pytest.mark.parametrize(
    ("absent", "waited", "up_for", "status"),
    [
        (1, 61, 3600, "complete"),
        (0, 61, 3600, "complete"),
        (1, 20, 3600, "in_progress"),
        (1, 3600, 0, "in_progress"),
    ],
    ids=["a guest", "the host", "not before a minute", "not for the service's downtime"],
)
def test_removal_folds_a_player_who_has_had_a_minute(database_url, absent, waited, up_for, status):
    service = Service(Settings(database_url=database_url))
    service.play.uptime = UpFor(up_for)
    with closing(service.database):
        migrate(service.database)
        client = create_app(service).test_client()
        tokens = [client.post("/v1/players", data="name=A").json["token"] for _ in range(2)]
        seats = [{"Authorization": f"Bearer {token}"} for token in tokens]
        settings = {"bots": 0, "sandbox": True, "visibility": "public"}
        table = client.post("/v1/tables", json=settings, headers=seats[0]).location
        client.post(f"{table}/seats", headers=seats[1])
        hand = client.post(f"{table}/hands", json={"button": absent}, headers=seats[0]).json
        with service.database.write() as connection:
            saved = tables.load(connection, hand["table_id"], lock="wait")
            saved.table.timer.since -= timedelta(seconds=waited)
            tables.save(connection, saved, [])

        removal = client.delete(f"{table}/seats/{absent}", headers=seats[1 - absent])

        assert removal.status_code == 204
        assert client.get(table).json["hand"]["status"] == status
