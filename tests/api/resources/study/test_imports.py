import io
import zipfile
from contextlib import closing

import pytest
from sqlalchemy import func, select

from api.store import schema
from api.store.database import connect
from api.store.study.imports import MAX_SKIPPED
from holdem.formats.files import MAX_BYTES
from tests.holdem.formats.samples import GG, PHH, STARS
from tests.support.client import Client, check_down, people
from tests.support.histories import folds_aces, imported, session
from tests.support.server import Server, eventually

IMPORTS = "/v1/me/imports"
TEXT = {"Accept": "text/plain"}


def counts(found):
    return found["status"], found["hands"], found["duplicates"], found["skipped_count"]


def results(player):
    """The same from the sums, the list and the winnings."""
    stats = player.get("/v1/me/stats", source="imported")
    listed = player.pages("/v1/me/hands", source="imported", limit=100)
    *_, last = [{"hands": 0, "net": 0}, *player.get("/v1/me/winnings", source="imported")["points"]]
    total = len(listed), sum(hand["net"] for hand in listed)
    assert (stats["hands"], stats["net"]) == total == (last["hands"], last["net"])
    return total


def zipped(**files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def test_a_file_comes_as_the_body_or_in_a_form_or_zipped(ada):
    form = {"file": ("mine.txt", STARS.encode("utf-16"))}
    sent = ada.send("POST", IMPORTS, files=form)
    eventually(lambda: ada.get(sent.headers["Location"])["status"] == "done")
    found = imported(ada, zipped(a=STARS, b=GG, notes="Buy milk."))

    assert sent.json()["file"] == "mine.txt"
    assert counts(found) == ("done", 1, 1, 1)
    assert [(each["file"], each["line"]) for each in found["skipped"]] == [("notes", 1)]
    assert [each["id"] for each in ada.pages(IMPORTS, limit=1)] == [found["id"], sent.json()["id"]]
    assert "notes:1: " in ada.send("GET", f"{IMPORTS}/{found['id']}", headers=TEXT).text


def test_files_that_overlap_count_each_hand_once_and_each_can_be_undone(ada):
    first = imported(ada, session(range(1, 61)) + folds_aces(1))
    second = imported(ada, session(range(31, 92)))

    assert (counts(first), counts(second)) == (("done", 60, 1, 0), ("done", 31, 30, 0))
    assert results(ada) == (91, -5)
    ada.ok("DELETE", f"{IMPORTS}/{first['id']}")
    assert results(ada) == (61, -5)
    ada.ok("DELETE", f"{IMPORTS}/{second['id']}")
    assert results(ada) == (0, 0)
    assert ada.refused("GET", f"{IMPORTS}/{second['id']}")["code"] == "not_found"
    assert counts(imported(ada, session([1]))) == ("done", 1, 0, 0)


def test_a_file_with_no_owner_joins_the_results_when_it_comes_again_with_hero(ada):
    nobodys = session([1, 2]).replace("Dealt to Ada [Ah As]\n", "")

    first = imported(ada, nobodys)
    assert (first["hands"], first["unowned"], results(ada)) == (2, 2, (0, 0))
    assert "`hero`" in first["note"]
    assert counts(imported(ada, nobodys)) == ("done", 0, 2, 0)
    assert (imported(ada, nobodys, hero="Ben")["note"], results(ada)) == (None, (2, 10))
    assert (imported(ada, nobodys, hero="Ada")["hands"], results(ada)) == (2, (2, -10))
    assert (imported(ada, nobodys)["duplicates"], results(ada)) == (2, (2, -10))

    (hand, _) = ada.pages("/v1/me/hands")
    assert hand["cards"] is None
    assert "your cards" in ada.get(f"/v1/me/hands/{hand['id']}/review")["reason"]
    assert ada.send("GET", f"/v1/me/hands/{hand['id']}", headers=TEXT).ok


def test_a_request_that_is_sent_again_with_its_key_is_not_done_twice(ada):
    def send(method, path, key, file=None):
        return ada.send(method, path, data=file, headers={"Idempotency-Key": key})

    first, again = (send("POST", IMPORTS, "a", GG) for _ in range(2))
    path = first.headers["Location"]

    assert (again.headers["Location"], again.headers["Idempotent-Replayed"]) == (path, "true")
    assert send("POST", IMPORTS, "a", session([1])).json()["code"] == "idempotency_key_reused"
    assert len(ada.pages(IMPORTS)) == 1
    assert [send("DELETE", path, key).status_code for key in "abbc"] == [422, 204, 204, 404]


def test_imports_and_their_hands_are_private(api, ada):
    path, ben = f"{IMPORTS}/{imported(ada, STARS)['id']}", api.player("Ben")
    hand = f"/v1/me/hands/{ada.pages('/v1/me/hands')[0]['id']}"

    for each in (path, hand, f"{hand}/events", f"{hand}/review", f"{IMPORTS}/%00", f"{hand}%00"):
        assert ben.refused("GET", each)["code"] == "not_found"
    assert ben.refused("DELETE", path)["code"] == "not_found"
    assert (ben.pages(IMPORTS), results(ben)) == ([], (0, 0))
    assert counts(imported(ben, STARS)) == ("done", 1, 0, 0)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"data": b""}, "empty"),
        ({"data": b"Buy milk.\n"}, "PokerStars"),
        ({"data": b"\x89PNG\0\0"}, "not text"),
        ({"data": b"PokerStars Hand #1" * 10_000}, "a line of over"),
        ({"data": zipped(a=STARS)[:-30]}, "damaged"),
        ({"files": [("file", STARS), ("file", GG)]}, "one file"),
        ({"files": {"file": (None, STARS)}}, "-F file=@FILE"),
        (
            {
                "data": STARS.replace("\n", "").encode(),
                "headers": {"Content-Type": "application/x-www-form-urlencoded"},
            },
            "curl -d",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cant_be_read_is_refused_with_the_cause(shared_server, request_, cause):
    ada = Client(shared_server("sqlite").url).player()

    assert cause in ada.refused("POST", IMPORTS, **request_)["errors"]["file"][0]
    assert ada.pages(IMPORTS) == []


def test_a_file_past_the_limit_is_refused_packed_or_not(shared_server):
    ada = Client(shared_server("sqlite").url).player()
    too_long = {"Content-Length": str(2 * MAX_BYTES)}

    assert "50 MB" in ada.refused("POST", IMPORTS, data=zipped(a="\n" * MAX_BYTES + "\n"))["detail"]
    assert ada.refused("POST", IMPORTS, headers=too_long)["code"] == "body_too_large"


def test_only_so_many_skipped_hands_are_listed(shared_server):
    ada = Client(shared_server("sqlite").url).player()
    found = imported(ada, "PokerStars Hand #3:  Omaha Pot Limit (1/2)\n\n" * (MAX_SKIPPED + 5))

    assert (len(found["skipped"]), found["skipped_count"]) == (MAX_SKIPPED, MAX_SKIPPED + 5)


def test_names_from_a_file_stay_text(ada):
    name = "<script>\x1b[2J\u202e'; --"
    imported(ada, session([1]).replace("Ben", name))
    path = f"/v1/me/hands/{ada.pages('/v1/me/hands')[0]['id']}"

    assert ada.get(path)["seats"][1]["name"] == "<script>\ufffd[2J\ufffd'; --"
    assert "\x1b" not in ada.send("GET", path, headers=TEXT).text
    assert "script" not in ada.send("GET", "/v1/me/winnings", headers={"Accept": "image/*"}).text


@pytest.mark.parametrize("form", ["phh", "pokerstars"])
def test_the_accounts_export_has_the_imported_hands(api, ada, form):
    imported(ada, zipped(a=STARS, b=session([1, 3]), c=PHH), hero="Ada")
    exported, ben = ada.send("GET", f"/v1/me/export?format={form}").text, api.player("Ben")

    assert counts(imported(ben, exported, hero="Ada")) == ("done", 4, 0, 0)
    nets = [[hand["net"] for hand in each.pages("/v1/me/hands", sort="net")] for each in (ada, ben)]
    assert nets[0] == nets[1] == [50, 10, -1, -5]
    assert ada.send("GET", "/v1/me/export?source=played").text == ""


@pytest.mark.parametrize("form", ["phh", "pokerstars"])
def test_the_accounts_own_export_adds_nothing_to_it(api, form):
    table, (ada, ben) = people(api, 2)
    for _ in range(2):
        check_down(table, [ada, ben], ada.deal(table))
    imported(ada, zipped(a=STARS, b=GG, c=PHH), hero="Ada")
    before = ada.pages("/v1/me/hands"), ada.get("/v1/me/stats", source="all")
    exported = ada.send("GET", f"/v1/me/export?format={form}").text

    assert counts(imported(ada, exported)) == ("done", 0, 5, 0)
    assert (ada.pages("/v1/me/hands"), ada.get("/v1/me/stats", source="all")) == before
    assert counts(imported(api.player("Cy"), exported)) == ("done", 5, 0, 0)


@pytest.mark.long
def test_an_import_stops_at_the_limit_and_deleting_makes_room(database_url):
    with Server(database_url, max_imported_hands=40) as server:
        ada = Client(server.url).player()
        found = imported(ada, session(range(1, 50)))

        assert counts(found) == ("failed", 40, 0, 0)
        assert "40 hands" in found["note"]
        assert ada.refused("POST", IMPORTS, data=GG)["code"] == "import_limit"
        ada.ok("DELETE", f"{IMPORTS}/{found['id']}")
        assert imported(ada, GG)["status"] == "done"


@pytest.mark.long
def test_a_kill_leaves_an_import_that_can_be_sent_again(database_url):
    file = session(range(1, 9001))
    with Server(database_url) as server:
        ada = Client(server.url).player()
        path = f"{IMPORTS}/{ada.post(IMPORTS, data=file)['id']}"
        eventually(lambda: ada.get(path)["hands"])
        server.kill()
        server.start()

        cut_off = eventually(lambda: (now := ada.get(path))["status"] == "failed" and now)
        assert "Send the file again" in cut_off["note"]
        assert counts(imported(ada, file)) == ("done", 9000 - cut_off["hands"], cut_off["hands"], 0)
        assert results(ada) == (9000, 0)


def test_all_that_a_player_studied_goes_with_their_account(server, ada):
    imported(ada, session(range(1, 251)))
    ada.get("/v1/me/leaks")
    ada.post("/v1/drills", {"topic": "push_or_fold"})

    def tables_that_have_them():
        with closing(connect(server.database_url)) as database, database.read() as connection:
            return {
                name
                for name, rows in schema.metadata.tables.items()
                if "player_id" in rows.c
                and connection.scalar(select(func.count()).where(rows.c.player_id == ada.id))
            }

    assert len(tables_that_have_them()) >= 7
    ada.ok("DELETE", "/v1/me")
    assert tables_that_have_them() == set()
