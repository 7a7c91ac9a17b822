import tomllib
from pathlib import Path
from uuid import uuid4

import pytest
from sqlalchemy import insert, select, update

from api.accounts import credentials, deletion
from api.store import schema, tournaments
from api.store.accounts import player_games, rewriting
from api.store.database import connect
from api.store.migrate import migrate
from api.wall_clock import EPOCH
from holdem.tournament.events import PlayerWithdrew
from tests.api.store.saving import change, load, open_table, read
from tests.support.client import Client, check_down
from tests.support.games import play_hands
from tests.support.server import eventually
from tests.support.storage import dump, transaction
from tests.support.streams import Stream
from tests.support.tournaments import play_out, table_of, tournament_of
from tests.support.watching import complaints

GONE = "Deleted player"


@pytest.fixture
def secret():
    """A word that is in the database only where the leaver puts it."""
    return f"Zq{uuid4().hex[:12]}"


@pytest.fixture
def leaver(api, secret):
    return api.player(f"{secret} Smith")


def key():
    return {"Idempotency-Key": uuid4().hex}


def delete(player):
    player.ok("DELETE", "/v1/me")


def test_a_name_and_messages_go_from_everywhere_and_hands_still_add_up(server, ada, leaver, secret):
    table = leaver.open(bots=0, sandbox=True)
    leaver.invite(table, ada)
    closed, left = leaver.open(), ada.open(bots=1, size=3)
    leaver.post(f"{closed}/close")
    ada.invite(left, leaver)
    leaver.ok("DELETE", f"{left}/seats/1")
    leaver.deal(
        table, hole_cards=[["As", "Ad"], ["Ks", "Kd"]], board=["2c", "7d", "9h", "3s", "4c"]
    )
    leaver.post(f"{table}/messages", {"text": f"I am {secret}"}, headers=key())
    ada.post(f"{table}/messages", {"text": "Hello"})
    check_down(table, [leaver, ada], leaver.act(table, "raise", to=100))
    leaver.ok("PATCH", "/v1/me", {"name": f"{secret} Jones"}, headers=key())
    ada.post("/v1/me/tokens", {"name": "Spare"}, headers=key())  # a receipt with no game in it
    spare = leaver.post("/v1/me/tokens", {"name": f"{secret}'s phone"})["token"]
    dealt = ada.post(f"{table}/hands", headers=(kept := key()))
    first_hand = ada.get(f"{table}/hands/1")
    assert secret in str(dealt)

    with Stream(ada, f"{table}/stream") as watching, Stream(leaver, f"{table}/stream") as own:
        own.catch_up()
        delete(leaver)
        own.rest()
        watching.until(lambda message: GONE in str(message))

    assert secret not in dump(server.database_url)
    for token in (leaver.token, spare):
        assert Client(server.url, token).refused("GET", "/v1/me")["code"] == "unauthenticated"
    for hand in (first_hand, dealt):
        hand["seats"][0]["name"] = GONE
    assert ada.get(f"{table}/hands/1") == first_hand
    assert ada.post(f"{table}/hands", headers=kept) == dealt
    said = [(each["name"], each["text"]) for each in ada.events(table) if "text" in each]
    assert said == [(GONE, "(deleted)"), ("Ada", "Hello")]
    now = ada.get(table)
    assert (now["host_id"], len(now["seats"]), now["hand"]["status"]) == (ada.id, 1, "complete")
    ledger = [(each["name"], each["net"]) for each in ada.pages(f"{table}/ledger")]
    assert ledger == [("Ada", -95), (GONE, 95)]
    assert [each["hands_counted"] for each in ada.pages(f"{table}/stats")] == [2, 2]
    hands = tomllib.loads(ada.send("GET", "/v1/me/export").text).values()
    assert [sum(hand["finishing_stacks"]) for hand in hands] == [2000, 2000]
    assert not complaints(server)
    ada.post(f"{table}/close")  # which ends the stream that she left


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_name_goes_from_sqlites_files(server, leaver, secret):
    def files_with_it():
        file = Path(server.database_url.removeprefix("sqlite:///"))
        return [f for f in file.parent.glob(f"{file.name}*") if secret.encode() in f.read_bytes()]

    leaver.deal(leaver.open())
    assert files_with_it()
    delete(leaver)
    assert files_with_it() == []


def test_a_tournament_gets_a_new_host_and_plays_to_its_end(server, api, ada, leaver, secret):
    made = leaver.post("/v1/tournaments", {"size": 3, "bots": 0, "sandbox": True})
    tournament, ben = f"/v1/tournaments/{made['id']}", api.player("Ben")
    entering = {"body": {"invite": made["invite"]}, "headers": key()}
    entered = ada.post(f"{tournament}/entries", **entering)
    ben.post(f"{tournament}/entries", entering["body"])
    table = table_of(ada, tournament)
    leaver.deal(table)
    delete(leaver)

    assert ada.get(tournament)["host_id"] == ada.get(table)["host_id"] == ada.id
    entered["leaders"][0] |= {"name": GONE, "display_name": GONE}
    assert ada.post(f"{tournament}/entries", **entering) == entered
    players = {ada.id: ada, ben.id: ben}
    play_out(table, players, lambda hand: {"type": "fold"})
    seats = {seat["player_id"]: seat["seat"] for seat in ada.get(table)["seats"]}
    cards = {seats[ada.id]: ["As", "Ad"], seats[ben.id]: ["Ks", "Kd"]}
    stacks = {seats[leaver.id]: 1, seats[ben.id]: 500}
    rest = sum(seat["stack"] for seat in ada.get(table)["seats"]) - 501
    cards[seats[leaver.id]] = ["Qs", "Qd"]
    ada.deal(
        table,
        hole_cards=[cards.get(seat) for seat in range(max(cards) + 1)],
        stacks=[
            stacks.get(seat, rest) if seat in cards else None for seat in range(max(cards) + 1)
        ],
        board=["2c", "7d", "9h", "3s", "4c"],
    )
    play_out(table, players)
    if ada.get(tournament)["status"] == "running":  # the one chip was on the button, and folded
        eventually(lambda: blind_away(ada, tournament, table))
    standings = ada.pages(f"{tournament}/standings")
    assert sorted(each["name"] for each in standings) == ["Ada", "Ben", GONE]
    assert sum(each["prize"] for each in standings) == ada.get(tournament)["prize_pool"]
    assert secret not in dump(server.database_url)


def blind_away(player, tournament, table):
    player.deal(table)
    play_out(table, {player.id: player})
    return player.get(tournament)["status"] == "finished"


def test_tournaments_that_were_left_or_have_not_begun_forget_the_name(server, ada, leaver, secret):
    made = [ada.post("/v1/tournaments", {"size": 4, "bots": 0}) for _ in range(2)]
    for each in made:
        leaver.post(f"/v1/tournaments/{each['id']}/entries", {"invite": each["invite"]})
    leaver.ok("DELETE", f"/v1/tournaments/{made[0]['id']}/entries/{leaver.id}")
    assert len(leaver.pages("/v1/me/tournaments")) == 1
    alone = leaver.post("/v1/tournaments", {"size": 3, "visibility": "public"})
    delete(leaver)
    assert secret not in dump(server.database_url)
    assert [each["entrants"] for each in ada.pages("/v1/me/tournaments")] == [1, 1]
    assert ada.get(f"/v1/tournaments/{alone['id']}")["status"] == "cancelled"


def test_a_deleted_player_never_inherits_a_tournament(api):
    tournament, players = tournament_of(api, 3)
    host, second, third = players.values()
    delete(second)
    delete(host)
    assert third.get(tournament)["host_id"] == third.id


def test_a_tournament_with_no_clocks_does_not_wait_for_a_deleted_player(api):
    tournament, players = tournament_of(api, 2, size=3, bots=1)
    ada, ben = players.values()
    table = table_of(ada, tournament)
    delete(ben)
    assert ada.get(tournament)["settings"]["auto_deal_seconds"] is None  # she can still deal

    def is_out():
        seats = {seat["seat"]: seat for seat in ada.get(table)["seats"]}
        own = ada.get(table)["you"]["seat"]
        others, total = sorted(seats.keys() - {own}), sum(each["stack"] for each in seats.values())
        stacks = {own: 1, others[0]: total // 2, others[1]: total - total // 2 - 1}
        cards = {own: ["7c", "2d"], others[0]: ["As", "Ad"], others[1]: ["Ks", "Kd"]}
        by_seat = range(max(seats) + 1)
        script = {"stacks": [*map(stacks.get, by_seat)], "hole_cards": [*map(cards.get, by_seat)]}
        ada.deal(table, **script, board=["3c", "8d", "9h", "Js", "4c"])
        play_out(table, {ada.id: ada})
        return ada.get(tournament)["you"]["table_id"] is None

    eventually(is_out)
    assert ada.get(tournament)["settings"]["auto_deal_seconds"] is not None


def test_a_damaged_table_does_not_keep_anyone_from_leaving(service, secret):
    player_id, _ = credentials.register(service.database, secret)
    sound, damaged = (open_table(service, "ada") for _ in range(2))
    for table_id in (sound, damaged):
        change(service, table_id, lambda table: table.join(player_id, secret))
    with transaction(service.settings.database_url) as connection:
        rows = schema.tables
        connection.execute(update(rows).where(rows.c.id == damaged).values(snapshot=b"\1junk"))
    assert deletion.delete(service.commands, player_id)
    assert [seat.name for seat in load(service, sound).table.seating.seats] == ["ada"]


def test_what_a_kill_or_a_late_request_leaves_is_erased_half_a_minute_on(
    service, clock, monkeypatch
):
    player_id, _ = credentials.register(service.database, "Ada")
    table_id = play_hands(service.database, 7, people=2, bots=0, host_id=player_id)
    monkeypatch.setattr(rewriting, "BATCH_SIZE", 3)
    with monkeypatch.context() as killed:
        killed.setattr(deletion, "_erase", lambda *_: None)
        deletion.delete(service.commands, player_id)
    change(service, table_id, lambda table: table.say(player_id, "Ada's last words"))
    clock.jump(29)
    assert not deletion.finish_next(service.commands)
    clock.jump(1)
    assert deletion.finish_next(service.commands)
    assert '"Ada' not in dump(service.settings.database_url)
    assert not read(service, lambda it: it.execute(select(schema.players)).all())


def test_two_rewrites_of_one_row_at_once_both_stay(service):
    key = load(service, play_hands(service.database, 2)).key
    stored, interrupted = rewriting.events_of_table(key), []

    def add(mark):
        def change(old):
            if not interrupted:  # the other comes between this one's reading and its writing
                interrupted.append(True)
                rewriting.rewrite(service.database, stored, add(b"<other>"))
            return None if mark in old else old + mark

        return change

    rewriting.rewrite(service.database, stored, add(b"<one>"))
    rows = read(service, lambda it: it.scalars(select(stored.column)).all())
    assert {row[-12:] for row in rows} == {b"<other><one>"}


def test_a_withdrawal_from_before_the_upgrade_is_still_found(database_url):
    database, event = connect(database_url), PlayerWithdrew("ada")
    migrate(database, "0006")
    with transaction(database_url) as connection:
        connection.exec_driver_sql("INSERT INTO players VALUES ('ada', 'Ada', 'hash', NULL, 0)")
        row = {"key": 1, "id": "old", "revision": 1, "listed": False, "created_at": EPOCH}
        connection.execute(insert(schema.tournaments).values(**row, snapshot=b""))
        for number, events in enumerate((b"\1damaged", tournaments.EVENTS.pack([event]))):
            batch = {"tournament_key": 1, "last_event_id": number, "events": events}
            connection.execute(insert(schema.tournament_events).values(batch))
    migrate(database)
    with transaction(database_url) as connection:
        assert player_games.every_tournament(connection, "ada") == ["old"]
        assert tournaments.left_by(connection, "ada") == {"old"}
