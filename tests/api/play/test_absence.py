"""Removing a player who holds up a hand. The service runs in this process, to be made older."""

import pytest

from api.app import create_app


@pytest.mark.parametrize(
    ("absent", "waited", "down_for", "status"),
    [
        (1, 61, 0, "complete"),
        (0, 61, 0, "complete"),
        (1, 20, 0, "in_progress"),
        (1, 20, 3600, "in_progress"),
        (1, 61, 3600, "complete"),
    ],
    ids=["a guest", "the host", "not before a minute", "not for downtime", "despite downtime"],
)
def test_removal_folds_a_player_who_has_had_a_minute(
    service, clock, absent, waited, down_for, status
):
    client = create_app(service).test_client()
    tokens = [client.post("/v1/players", data="name=A").json["token"] for _ in range(2)]
    seats = [{"Authorization": f"Bearer {token}"} for token in tokens]
    settings = {"bots": 0, "sandbox": True, "visibility": "public"}
    table = client.post("/v1/tables", json=settings, headers=seats[0]).location
    client.post(f"{table}/seats", headers=seats[1])
    client.post(f"{table}/hands", json={"button": absent}, headers=seats[0])
    clock.run(waited)
    clock.jump(down_for)

    removal = client.delete(f"{table}/seats/{absent}", headers=seats[1 - absent])

    assert removal.status_code == 204
    assert client.get(table).json["hand"]["status"] == status
