"""A tournament costs the server, and its players, no more than a cash table may."""

import threading
import time
from contextlib import ExitStack

import pytest
from sqlalchemy import func, select

from api.app import create_app
from api.store import schema, tournaments
from api.store.codec import Codec
from tests.support.concurrency import in_background
from tests.support.server import eventually
from tests.support.storage import transaction
from tests.support.streams import Stream
from tests.support.tournaments import play_out, table_of, tournament_of

PUBLIC = {"bots": 0, "sandbox": True, "visibility": "public"}


def in_process(service, count):
    """A client for each of so many new players."""
    clients = [create_app(service).test_client() for _ in range(count)]
    for client in clients:
        made = client.post("/v1/players", data="name=A").json
        client.id, client.environ_base["HTTP_AUTHORIZATION"] = made["id"], f"Bearer {made['token']}"
    return clients


def test_a_guest_removes_a_host_who_has_stalled_for_a_minute_of_uptime(service, clock):
    host, guest = in_process(service, 2)
    path = host.post("/v1/tournaments", json={**PUBLIC, "size": 2}).location
    table = f"/v1/tables/{guest.post(f'{path}/entries').json['you']['table_id']}"
    host.post(f"{table}/hands", json={"button": host.get(table).json["you"]["seat"]})
    clock.run(59)
    clock.jump(3600)
    assert guest.delete(f"{path}/entries/{host.id}").status_code == 403
    clock.beat()
    clock.run(1)
    assert guest.delete(f"{path}/entries/{host.id}").status_code == 204
    assert guest.get(path).json["you"]["stack"] == 1510


def test_they_count_toward_the_limit_on_open_games_until_they_are_over(service):
    service.commands.max_tables = 2
    ada, ben = in_process(service, 2)
    running = ada.post("/v1/tournaments", json={"turn_seconds": 30}).location
    ada.delete(f"{running}/entries/{ada.id}")
    hosted = ada.post("/v1/tournaments", json={**PUBLIC, "play": False}).location
    other = ben.post("/v1/tournaments", json=PUBLIC).location
    for path in ("/v1/tables", "/v1/tournaments", f"{other}/entries"):
        assert ada.post(path).json["code"] == "too_many_tables"
    ada.post(f"{hosted}/cancel")
    assert ada.post(f"{other}/entries").status_code == 201
    ada.delete(f"{other}/entries/{ada.id}")
    assert ada.post("/v1/tables").status_code == 201


def test_it_finishes_by_itself_when_its_only_person_sits_out_at_the_table(ada):
    made = ada.post("/v1/tournaments", {"turn_seconds": 5, "size": 3, "starting_stack": 30})
    seat = f"/v1/tables/{made['you']['table_id']}/seats/{made['you']['seat']}"
    ada.ok("PATCH", seat, {"sitting_out": True})
    eventually(lambda: ada.get(f"/v1/tournaments/{made['id']}")["status"] == "finished")


def test_entrants_who_follow_it_share_one_read_of_each_change(service, monkeypatch):
    host, *guests = clients = in_process(service, 8)
    path = host.post("/v1/tournaments", json={"bots": 0}).location
    invite = host.get(path).json["invite"]
    for guest in guests:
        after = guest.post(f"{path}/entries", json={"invite": invite}).json["last_event_id"]
    load, readers, lock = tournaments.load, [], threading.Lock()

    def counted(connection, tournament_id, how=None):
        saved = load(connection, tournament_id, how)
        with lock:
            readers.extend([saved.tournament.status] * (how is None))
        return saved

    monkeypatch.setattr(tournaments, "load", counted)
    polls = [in_background(each.get, f"{path}/events?after={after}&wait=50") for each in guests]
    eventually(
        lambda: (
            service.channels.present
            and len(service.channels._channels[path[-20:]].subscribers) == 7
        )
    )
    host.post(f"{path}/start")
    seen = [poll.result().json["tournament"] for poll in polls]
    assert readers.count("running") == 1
    assert seen == [each.get(path).json for each in clients[1:]]


def test_snapshots_have_the_leaders_and_come_at_most_once_a_second(api):
    path, players = tournament_of(api, 2, seed=1)
    host = next(iter(players.values()))
    table = table_of(host, path)
    with ExitStack() as stack:
        began = time.monotonic()
        streams = [stack.enter_context(Stream(each, f"{path}/stream")) for each in players.values()]
        for _ in range(9):
            host.deal(table)
            play_out(table, players, lambda hand: {"type": "fold"})
        for player, stream in zip(players.values(), streams, strict=True):
            last = player.get(path)
            snapshots = stream.until(lambda message, last=last: message.get("tournament") == last)
            assert len(snapshots) <= 1 + time.monotonic() - began
    assert [each["stack"] for each in last["leaders"]] == [1510, 1490]


@pytest.mark.long
def test_a_receipt_holds_the_reply_and_not_the_field(server, ada):
    path = ada.send("POST", "/v1/tournaments", {"size": 1000}).headers["Location"]
    key = {"Idempotency-Key": "k"}
    first = ada.ok("PATCH", path, {"paused": True}, headers=key)
    assert all(ada.get(f"/v1/tables/{each}")["paused"] for each in first["table_ids"][::-10])
    ada.post(f"{path}/cancel")
    assert ada.ok("PATCH", path, {"paused": True}, headers=key) == first
    size = select(func.length(schema.receipts.c.snapshot))
    with transaction(server.database_url) as connection:
        stored = connection.scalar(size.where(schema.receipts.c.player_id == ada.id))
    assert stored <= len(Codec(dict).pack(first))
