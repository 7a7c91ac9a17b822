"""The operator's commands, beside a running server."""

import os
import re
import subprocess
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from sqlalchemy import event, func, select

from api.accounts.pruning import Pruning
from api.store import schema
from api.store.accounts import files, pruning
from api.store.database import connect
from api.store.migrate import migrate
from api.wall_clock import now
from tests.api.store.saving import change, close, load, open_table, read, write
from tests.support.client import Client, check_down, people
from tests.support.concurrency import in_background
from tests.support.games import play_hands, size_on_disk
from tests.support.histories import imported, session
from tests.support.postgres import programs
from tests.support.server import HOLDEM, Server, environment, eventually
from tests.support.storage import transaction
from tests.support.streams import Stream
from tests.support.tournaments import table_of, tournament_of
from tests.support.watching import complaints

NOBODY = "0" * 20


def line_of(listing, game):
    """The cells of the line that begins with the id at the end of a path."""
    found = [line for line in listing.splitlines() if line.startswith(game[-20:])]
    return re.split(" {2,}", found[0]) if found else None


def stored(url):
    with transaction(url) as connection:
        games = schema.tables, schema.tournaments
        return {it.name: connection.scalar(select(func.count()).select_from(it)) for it in games}


def test_a_lost_token_is_made_good_by_a_command_that_prints_nothing_else(server, ada):
    table = ada.open()
    env = environment(database_url=server.database_url)
    done = subprocess.run([*HOLDEM, "players", "token", ada.id], env=env, capture_output=True)
    assert re.fullmatch(rb"holdem_[\w-]{43}\n", done.stdout + done.stderr)
    assert Client(server.url, done.stdout.decode().strip()).get(table)["you"]["seat"] == 0


def test_a_ban_ends_tokens_streams_and_seats_until_it_is_lifted(api, holdem):
    table, (pest, ada) = people(api, 2)
    pest.deal(table)
    code = pest.post("/v1/me/pairings")["code"]
    _, status, _, _, *rest = line_of(holdem("players", "list"), pest.id)
    assert (status, rest) == ("active", ["1", "Player 0"])
    with Stream(pest, f"{pest.open()}/stream") as stream:
        stream.catch_up()
        holdem("players", "ban", pest.id)
        assert stream.rest() == []
    assert "banned" in pest.refused("GET", "/v1/me")["detail"]
    assert api.refused("POST", "/v1/tokens", {"code": code})["code"] == "wrong_pairing_code"
    assert "banned" in holdem("players", "token", pest.id, status=1)
    assert line_of(holdem("players", "list"), pest.id)[1] == "banned"
    now = ada.get(table)
    assert (now["host_id"], len(now["seats"]), now["hand"]["status"]) == (ada.id, 1, "complete")
    holdem("players", "unban", pest.id)
    assert pest.get("/v1/me")["name"] == "Player 0"


def test_a_tournament_plays_on_for_a_player_whose_ban_was_lifted(api, holdem):
    path, players = tournament_of(api, 2)
    host, pest = players.values()
    holdem("players", "ban", pest.id)
    holdem("players", "unban", pest.id)
    host.ok("DELETE", "/v1/me")
    assert (pest.get(path)["status"], pest.get(path)["host_id"]) == ("running", pest.id)


def test_a_player_is_deleted_as_by_themselves(api, holdem):
    table, (ada, pest) = people(api, 2)
    pest.post(f"{table}/messages", {"text": "Buy my chips"})
    holdem("players", "delete", pest.id)
    assert "Buy my chips" not in str(ada.events(table))
    assert pest.send("GET", "/v1/me").status_code == 401
    assert pest.id not in holdem("players", "list")
    for command in ("token", "ban", "unban", "delete"):
        assert "There is no player" in holdem("players", command, pest.id, status=1)


def test_a_table_is_closed_in_the_middle_of_a_hand_and_no_chip_is_lost(server, api, holdem):
    table, (ada, *_) = people(api, 3, name="Back room")
    ada.deal(table)
    ada.act(table, "raise", to=50)
    listed = line_of(holdem("tables", "list"), table)
    assert listed[1:] == ["open", "private", "3", "1", ada.id, "-", "Back room"]
    with Stream(ada, f"{table}/stream") as stream:
        stream.catch_up()
        holdem("tables", "close", table[-20:])
        assert stream.rest()[-1]["table"]["closed_reason"] == "operator"
    assert [each["net"] for each in ada.pages(f"{table}/ledger")] == [15, -5, -10]
    assert not line_of(holdem("tables", "list"), table)
    assert line_of(holdem("tables", "list", "--all"), table)[1] == "closed"
    assert "There is no table" in holdem("tables", "close", NOBODY, status=1)
    assert "is no id" in holdem("tables", "close", "Back room", status=2)
    assert not complaints(server)


def test_a_tournaments_table_is_closed_only_with_its_tournament(api, holdem):
    tournament, players = tournament_of(api, 2)
    ada, _ = players.values()
    ada.deal(table := table_of(ada, tournament))
    assert tournament[-20:] in holdem("tables", "close", table[-20:], status=1)
    holdem("tables", "close", tournament[-20:])
    assert (ada.get(tournament)["status"], ada.get(table)["status"]) == ("cancelled", "closed")


def test_a_backup_taken_during_play_is_private_and_plays_on_with_signup_closed(
    ada, holdem, database_kind, new_database, tmp_path, monkeypatch
):
    file, table = tmp_path / "it's a backup", ada.open()
    ada.deal(table)
    if database_kind == "postgresql":
        monkeypatch.setenv("PATH", str(programs()), prepend=os.pathsep)
    holdem("backup", str(file))
    assert (list(tmp_path.iterdir()), file.stat().st_mode & 0o777) == ([file], 0o600)
    assert "exists already" in holdem("backup", str(file), status=1)
    assert "No such file" in holdem("backup", str(tmp_path / "no/folder"), status=1)
    url = f"sqlite:///{file}"
    if database_kind == "postgresql":
        url = new_database(database_kind)
        subprocess.run(["pg_restore", f"--dbname={url}", file], check=True)
    with Server(url, signup="closed") as restored:
        assert ada.via(restored).get(table) == ada.get(table)
        assert ada.via(restored).act(table, "fold")["status"] == "complete"
        refusal = Client(restored.url).refused("POST", "/v1/players", {"name": "Ben"})
        assert refusal["code"] == "signup_closed"
        token = holdem("players", "add", "Ben", database=url).strip()
        assert Client(restored.url, token).get("/v1/me")["name"] == "Ben"
        assert "U+001B" in holdem("players", "add", "\x1b[2J", database=url, status=2)


@pytest.mark.parametrize("database_kind", ["postgresql"])
def test_a_backup_that_fails_says_why_and_leaves_no_file(server, holdem, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(programs()), prepend=os.pathsep)
    url = server.database_url.replace("holdem@", "holdem:s3cret@") + "_missing"
    said = holdem("backup", str(tmp_path / "copy"), database=url, status=1)
    assert ("does not exist" in said, "s3cret" in said) == (True, False)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_a_command_neither_makes_a_database_nor_migrates_one(holdem, tmp_path):
    url = f"sqlite:///{tmp_path}/holdem.db"
    assert "There is no database" in holdem("players", "list", database=url, status=1)
    assert not list(tmp_path.iterdir())
    migrate(connect(url), "0005")
    for _ in range(2):
        assert "holdem migrate" in holdem("tables", "list", database=url, status=1)
    holdem("backup", str(tmp_path / "before the upgrade"), database=url)


@pytest.mark.long
def test_pruning_takes_what_is_over_and_leaves_peoples_statistics(database_url, holdem):
    def prune(*options):
        return holdem("prune", "--older-than", *options, database=database_url)

    with Server(database_url) as server:
        api = Client(server.url)
        closed, (ada, ben) = people(api, 2)
        ada.deal(closed)
        ada.act(closed, "fold")
        ada.post(f"{closed}/close", headers=(key := {"Idempotency-Key": "k"}))
        still_open = ada.open(bots=0)
        ada.invite(still_open, ben)
        (cancelled, players), _running = (tournament_of(api, 2) for _ in range(2))
        next(iter(players.values())).post(f"{cancelled}/cancel")
        to_come = ada.post("/v1/tournaments", {"starts_at": "2999-01-01T00:00:00Z"})
        imported(ben, session([1]))

        assert prune("1") == "Deleted 0 tables and 0 tournaments, with 0 hands.\n"
        assert prune("0", "--dry-run").splitlines() == [
            "Would delete 2 tables and 1 tournament, with 1 hand.",
            "As old, but still open: 2. --abandoned deletes those too.",
        ]
        assert ada.get(closed)["status"] == "closed"
        assert prune("0").startswith("Deleted 2 tables and 1 tournament, with 1 hand.")
        assert ada.refused("GET", closed)["code"] == "not_found"
        assert ada.refused("POST", f"{closed}/close", headers=key)["code"] == "not_found"
        assert stored(database_url) == {"tables": 2, "tournaments": 2}
        assert [each["id"] for each in ada.pages("/v1/me/tables")] == [still_open[-20:]]
        assert ada.send("GET", "/v1/me/export").text == ""
        assert [ada.get("/v1/me/stats")[name] for name in ("hands", "net")] == [1, -5]
        assert [hand["source"] for hand in ben.pages("/v1/me/hands")] == ["imported"]

        check_down(still_open, [ada, ben], ada.deal(still_open))
        ada.deal(still_open)
        assert prune("0", "--abandoned", "--shrink").startswith("Deleted 2 tables and 1 tournament")
        assert stored(database_url) == {"tables": 0, "tournaments": 1}
        assert ada.get("/v1/me/stats")["hands"] == 3
        assert [each["id"] for each in ada.pages("/v1/me/tournaments")] == [to_come["id"]]
        assert ada.deal(ada.open())["number"] == 1
        assert not complaints(server)


@pytest.mark.long
def test_nobody_loses_a_turn_while_the_database_shrinks(server, api, holdem):
    table, (ada, _) = people(api, 2, turn_seconds=4)
    deadline = datetime.fromisoformat(ada.deal(table)["deadline"])
    acting = []

    def take_long(connection, cursor, statement, *_):
        """As over a large table of receipts, which a request with a key has to wait for."""
        if statement.startswith("VACUUM"):
            is_postgresql = connection.dialect.name == "postgresql"
            if is_postgresql:
                cursor.execute("BEGIN; LOCK TABLE receipts")
            key = {"Idempotency-Key": "in time"}
            call = f"{table}/hands/1/actions", {"type": "call"}
            acting.append(in_background(ada.post, *call, headers=key))
            eventually(lambda: now() > deadline + timedelta(seconds=1))
            if is_postgresql:
                cursor.execute("COMMIT")

    with closing(connect(server.database_url)) as database:
        event.listen(database.engine, "before_cursor_execute", take_long)
        files.shrink(database)
    assert [each["type"] for each in acting[0].result()["actions"]] == ["call"]
    holdem("tables", "close", table[-20:])


def test_a_tables_age_is_that_of_its_last_event(service, clock):
    quiet, busy = (open_table(service, "ada") for _ in range(2))
    clock.jump(3 * 86_400)
    change(service, busy, lambda table: table.say("ada", "Still here"))
    found = Pruning(service.commands, service.counting, clock.now() - timedelta(days=2)).find()
    assert [old.table_ids for old in found] == [[quiet]]


def test_the_next_prune_finishes_one_that_was_killed_and_can_free_the_disk(
    service, holdem, monkeypatch
):
    monkeypatch.setattr(pruning, "BATCH_SIZE", 20)
    table_id = play_hands(service.database, 60, people=2, bots=0)
    change(service, table_id, close)
    kept, full = open_table(service, "ada"), size_on_disk(service.database)
    key = write(service, pruning.hide, pruning.TABLES, table_id)
    assert write(service, pruning.delete_some, pruning.TABLES, key)
    assert load(service, table_id) is None
    holdem("prune", "--older-than", "1", "--shrink", database=service.settings.database_url)
    count = select(func.count()).select_from(schema.event_batches)
    assert read(service, lambda it: it.scalar(count)) == 0
    assert load(service, kept)
    assert size_on_disk(service.database) < full
