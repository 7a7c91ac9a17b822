"""One stream of all a player's games."""

import pytest

from tests.support.client import Client, people
from tests.support.server import Server
from tests.support.streams import Stream
from tests.support.tournaments import play_out, table_of, tournament_of


@pytest.fixture
def elsewhere(server):
    """A second process, which hears of play only through the database."""
    with Server(server.database_url) as second:
        yield second


def opened(player, server=None):
    """The stream, by its key alone, and the games that it opens with."""
    stream = Stream(
        Client(server.url if server else player.url), player.get("/v1/me")["stream_url"]
    )
    *games, _ = stream.until(lambda message: message["type"] == "caught_up")
    assert all(message["change"] == "current" for message in games)
    return stream, [message[message["type"]] for message in games]


def following(stream):
    (message,) = stream.until(lambda message: message["type"] != "heartbeat")
    return message.get("change"), message.get(message["type"], message)


def until(stream, kind, change):
    return stream.until(lambda m: (m["type"], m.get("change")) == (kind, change))[-1][kind]


def test_it_tells_of_a_seat_each_turn_and_the_end_in_another_process(api, ada, elsewhere):
    ben, table = api.player("Ben"), ada.open(bots=0)
    stream, games = opened(ben, elsewhere)
    with stream:
        assert games == []
        seated = ada.invite(table, ben)
        assert following(stream) == ("joined", {k: v for k, v in seated.items() if k != "hand"})
        ada.deal(table)  # neither this nor a message concerns Ben
        ada.post(f"{table}/messages", {"text": "Hello"})
        ada.act(table, "call")
        change, seen = following(stream)
        assert (change, seen["you"]["your_turn"]) == ("your_turn", True)
        ben.act(table, "check")  # and he is first on the flop
        change, seen = following(stream)
        assert (change, seen["last_event_id"]) == ("your_turn", ben.get(table)["last_event_id"])
        ben.act(table, "fold")
        change, seen = following(stream)
        assert (change, seen["you"]["your_turn"]) == ("turn_over", False)
        ended_at = ada.post(f"{table}/close")["ended_at"]
        change, seen = following(stream)
        assert (change, seen["ended_at"]) == ("ended", ended_at)


def test_it_opens_with_the_games_that_are_not_over(api, ada):
    playing, closed = ada.open(size=3), ada.open()
    ada.deal(playing)
    ada.post(f"{closed}/close")
    hosted = ada.post("/v1/tournaments", {"play": False, "bots": 0})
    api.player().open(visibility="public")
    stream, games = opened(ada)
    stream.close()
    assert [game["id"] for game in games] == [hosted["id"], ada.get(playing)["id"]]
    assert games[1]["you"]["your_turn"]


@pytest.mark.long
def test_it_follows_a_tournament_from_entry_to_its_end(api, elsewhere):
    path, players = tournament_of(api, 1, size=3, table_size=2, visibility="public")
    (host,), guests = players.values(), [api.player(), api.player()]
    streams = {player.id: opened(player, elsewhere)[0] for player in (host, *guests)}
    for guest in guests:
        guest.post(f"{path}/entries")
        players[guest.id] = guest
        assert until(streams[guest.id], "tournament", "joined")["you"]
    seen = until(streams[host.id], "tournament", "started")
    assert until(streams[host.id], "table", "joined")["id"] == seen["you"]["table_id"]
    (alone,) = [each for each in players.values() if each.get(table_of(each, path))["waiting"]]
    tables = {each: table_of(each, path) for each in players.values()}
    first, second = (each for each in players.values() if each is not alone)
    seats = {each.get(tables[each])["you"]["seat"]: each for each in (first, second)}
    cards = {"hole_cards": [["As", "Ad"], ["7c", "2d"]], "board": ["Kh", "9s", "4d", "3c", "Jh"]}
    host.deal(tables[first], **cards)
    play_out(tables[first], players)
    assert until(streams[seats[1].id], "tournament", "left")["you"]["place"] == 3
    moved, *_ = [each for each in (alone, seats[0]) if table_of(each, path) != tables[each]]
    now_at = until(streams[moved.id], "tournament", "moved")["you"]["table_id"]
    assert table_of(moved, path).endswith(now_at)
    host.post(f"{path}/cancel")
    for stream in streams.values():
        with stream:
            assert until(stream, "tournament", "ended")["status"] == "cancelled"


def test_one_who_leaves_hears_no_more_and_one_who_is_banned_sees_nothing(api):
    table, (host, leaver, banned) = people(api, 3)
    with opened(leaver)[0] as left, opened(banned)[0] as gone:
        leaver.ok("DELETE", f"{table}/seats/1")
        change, seen = following(left)
        assert (change, seen["you"], seen["invite"]) == ("left", None, None)
        host.ok("DELETE", f"{table}/seats/2?ban=true")
        assert following(gone) == (None, {"type": "game_gone", "id": seen["id"]})
        host.post(f"{table}/close")
        for player, stream in ((leaver, left), (banned, gone)):
            own = player.open()
            assert own.endswith(following(stream)[1]["id"])


def test_it_ends_with_its_token_and_its_key_opens_nothing_else(api, ada):
    spare = ada.post("/v1/me/tokens", {"name": "Spare"})
    phone, table = Client(api.url, spare["token"]), ada.open()
    url = phone.get("/v1/me")["stream_url"]
    assert api.refused("GET", f"{table}/stream?{url.partition('?')[2]}")["status"] == 401
    with opened(phone)[0] as stream:
        ada.ok("DELETE", f"/v1/me/tokens/{spare['id']}")
        assert stream.rest() == []
    assert api.refused("GET", url)["status"] == 401
