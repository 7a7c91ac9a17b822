import random
import socket
import time
from contextlib import ExitStack

import pytest

from tests.support.client import people
from tests.support.concurrency import in_background
from tests.support.streams import Stream


def stream_url(player, table):
    return player.get(table)["you"]["stream_url"]


def test_a_stream_starts_from_now_with_a_snapshot(ada):
    table = ada.open()
    with Stream(ada, f"{table}/stream") as stream:
        assert stream.response.headers["Content-Type"].startswith("text/event-stream")
        assert stream.catch_up() == ([], ada.get(table))


@pytest.mark.parametrize("process", [0, 1], ids=["the same process", "another process"])
def test_a_stream_carries_each_change_and_then_the_table(api, pair, process):
    table, (host, guest) = people(api, 2)
    with Stream(guest.via(pair[process]), f"{table}/stream") as stream:
        _, before = stream.catch_up()
        host.deal(table)
        events, after = stream.catch_up()
    assert events == guest.events(table, before["last_event_id"])
    assert after == guest.get(table)


def test_viewers_of_one_table_each_see_only_their_own_cards(api, other, spectator):
    table, players = people(api, 2, visibility="public")
    viewers = [*(player.via(other) for player in players), spectator]
    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(viewer, f"{table}/stream")) for viewer in viewers]
        dealt = players[0].deal(table)["last_event_id"]
        seen = [stream.catch_up(dealt) for stream in streams]
    for (events, snapshot), own in zip(seen, ([0], [1], []), strict=True):
        assert [event["seat"] for event in events if event.get("cards")] == own
        assert [seat["seat"] for seat in snapshot["hand"]["seats"] if seat["cards"]] == own


@pytest.mark.parametrize(
    ("query", "last_event_id", "first"),
    [("?after=0", None, 1), ("", 2, 3), ("?after=1", 4, 5)],
)
def test_a_stream_resumes_from_last_event_id_or_else_from_after(ada, query, last_event_id, first):
    table = ada.open()
    with Stream(ada, f"{table}/stream{query}", last_event_id) as stream:
        assert stream.catch_up() == (ada.events(table, first - 1), ada.get(table))


def test_a_stream_dropped_before_its_first_event_resumes_where_it_began(ada):
    table = ada.open()
    with Stream(ada, f"{table}/stream") as dropped:
        _, before = dropped.catch_up()
    ada.deal(table)
    with Stream(ada, f"{table}/stream", dropped.last_event_id) as stream:
        assert stream.catch_up()[0] == ada.events(table, before["last_event_id"])


def test_an_id_from_the_future_is_brought_back_to_now(ada):
    table = ada.open()
    with Stream(ada, f"{table}/stream", 10**9) as stream:
        _, now = stream.catch_up()
        assert stream.last_event_id == now["last_event_id"]
        ada.deal(table)
        assert stream.catch_up()[0] == ada.events(table, now["last_event_id"])


def test_a_last_event_id_that_is_no_number_is_refused(ada):
    problem = ada.refused("GET", f"{ada.open()}/stream", headers={"Last-Event-ID": "abc"})
    assert list(problem["errors"]) == ["Last-Event-ID"]


def test_a_quiet_stream_sends_heartbeats_and_nothing_else(ada):
    with Stream(ada, f"{ada.open()}/stream") as stream:
        stream.catch_up()
        assert next(iter(stream)) == {"type": "heartbeat"}


@pytest.mark.parametrize("path", ["{}/stream", "/v1/me/stream"])
@pytest.mark.long
def test_a_change_that_a_stream_does_not_show_does_not_put_off_its_heartbeat(api, path):
    table, (host, guest) = people(api, 2)
    host.deal(table)
    with Stream(host, path.format(table)) as stream:
        heard = in_background(stream.until, lambda message: message["type"] == "heartbeat")
        for _ in range(50):  # five heartbeats' time, with no gap of one
            guest.ok("PUT", f"{table}/hands/1/intent", {"type": "check_fold"})
            time.sleep(0.1)
            if in_time := heard.done():
                break
        heard.result()
    assert in_time


def test_a_stream_ends_with_its_table_and_a_browser_is_told_not_to_come_back(ada, other):
    table = ada.open()
    with Stream(ada.via(other), f"{table}/stream") as stream:
        stream.catch_up()
        closed = ada.post(f"{table}/close")
        event, snapshot = stream.rest()
    assert (event["type"], snapshot["table"]) == ("table_closed", closed)
    with Stream(ada, f"{table}/stream") as late:
        late.rest()
    for resumed in (stream, late):
        headers = {"Last-Event-ID": str(resumed.last_event_id)}
        assert ada.send("GET", f"{table}/stream", headers=headers).status_code == 204


def test_a_stream_key_shows_the_table_as_its_player_sees_it(ada, spectator):
    table = ada.open()
    ada.deal(table)
    with Stream(spectator, f"{stream_url(ada, table)}&after=0") as stream:
        assert stream.catch_up() == (ada.events(table), ada.get(table))


def test_a_stream_key_opens_no_other_table(ada, spectator):
    key = stream_url(ada, ada.open()).partition("?")[2]
    assert spectator.refused("GET", f"{ada.open()}/stream?{key}")["code"] == "unauthenticated"


@pytest.mark.parametrize("then", ["a deal", "nothing"])
def test_keys_and_open_streams_die_with_their_token(ada, other, spectator, then):
    table = ada.open()
    old_url = stream_url(ada, table)
    with Stream(spectator, old_url) as by_key, Stream(ada.via(other), f"{table}/stream") as direct:
        by_key.catch_up()
        direct.catch_up()
        ada.token = ada.post("/v1/me/token")["token"]
        new_url = stream_url(ada, table)
        if then == "a deal":
            ada.deal(table)
        assert by_key.rest() == direct.rest() == []
    assert spectator.refused("GET", old_url)["code"] == "unauthenticated"
    with Stream(spectator, new_url) as stream:
        assert stream.catch_up()[1] == ada.get(table)


def test_streams_hold_no_database_connection(server, ada):
    table = ada.open()
    with ExitStack() as stack:
        count = 3 * server.settings["pool_size"]
        streams = [stack.enter_context(Stream(ada, f"{table}/stream")) for _ in range(count)]
        dealt = ada.deal(table)["last_event_id"]
        assert {stream.catch_up(dealt)[0][-1]["id"] for stream in streams} == {dealt}


def test_a_client_that_stops_reading_holds_up_nobody_and_misses_nothing(api, server):
    changes = 80
    host = api.player()
    table = host.open(size=10, visibility="public")
    narrow = socket.socket()  # so that a few snapshots fill the buffers at both ends
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 256)
    narrow.settimeout(60)
    narrow.connect(("127.0.0.1", int(server.settings["port"])))
    path = f"{table}/stream?after=0"
    with Stream(api, path, sock=narrow) as slow, Stream(api, path) as quick:
        for change in range(changes):
            now = host.ok("PATCH", f"{table}/seats/0", {"sitting_out": change % 2 == 0})
            quick.catch_up(now["last_event_id"])
        last = api.get(table)
        messages = slow.until(lambda message: message.get("table") == last)
    assert [message for message in messages if "id" in message] == api.events(table)
    assert sum("table" in message for message in messages) < changes / 2  # so it was held up


def follow_badly(viewers, table):
    """Drop the connection at random, and reconnect to either process."""
    chance, events, snapshot, last_event_id = random.Random(0), [], None, None
    while not (snapshot and snapshot["status"] == "closed"):
        with Stream(chance.choice(viewers), f"{table}/stream?after=0", last_event_id) as stream:
            for message in stream:
                if "id" in message:
                    events.append(message)
                snapshot = message.get("table", snapshot)
                closing = message["type"] == "table_closed"  # a reconnection would get 204
                if chance.random() < 0.2 and not closing:
                    break
        last_event_id = stream.last_event_id
    return events, snapshot


@pytest.mark.long
def test_with_connections_dropped_at_random_every_event_comes_once(api, pair):
    table, players = people(api, 3, visibility="public")
    viewers = (players[1], api)
    following = [
        in_background(follow_badly, [viewer.via(server) for server in pair], table)
        for viewer in viewers
    ]
    spread = [player.via(pair[seat % 2]) for seat, player in enumerate(players)]
    for _ in range(8):
        hand = players[0].deal(table)
        while hand["to_act"] is not None:
            kind = "call" if hand["turn"] < 2 else "check"
            hand = spread[hand["to_act"]].act(table, kind)
    players[0].post(f"{table}/close")
    for viewer, follower in zip(viewers, following, strict=True):
        assert follower.result() == (viewer.events(table), viewer.get(table))
    with Stream(api, f"{table}/stream?after=0") as late:  # more than the server reads at once
        assert late.catch_up() == (api.events(table), api.get(table))
        assert late.last_event_id > 200


def test_a_watcher_who_sits_down_gets_their_own_cards_and_those_beside_them_do_not(api):
    table, (host,) = people(api, 1, visibility="public")
    viewers = [api.player("Onlooker"), api.player("Newcomer"), api]
    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(viewer, f"{table}/stream")) for viewer in viewers]
        starts = [stream.catch_up()[1]["last_event_id"] for stream in streams]
        viewers[1].post(f"{table}/seats")
        dealt = host.deal(table)["last_event_id"]
        seen = [stream.catch_up(dealt) for stream in streams]
    assert [sum(bool(event.get("cards")) for event in events) for events, _ in seen] == [0, 1, 0]
    for viewer, start, each in zip(viewers, starts, seen, strict=True):
        assert each == (viewer.events(table, start), viewer.get(table))


def test_a_former_player_goes_on_watching_a_private_table_with_no_invite(api):
    table, (host, _, former) = people(api, 3)
    former.ok("DELETE", f"{table}/seats/2")
    with Stream(former, f"{table}/stream") as stream:
        stream.catch_up()
        assert stream.catch_up(host.deal(table)["last_event_id"])[1] == former.get(table)
