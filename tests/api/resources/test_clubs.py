import csv
import os
import subprocess
from functools import partial

import pytest

from api.errors import ClubLimit
from api.play import membership
from api.play.results import points
from api.store.accounts import players
from api.wall_clock import now
from holdem.randomness import new_id
from tests.support.client import Client
from tests.support.clubs import cash_game, club_of, id_of, play_to_the_end, standings, tournament
from tests.support.concurrency import concurrently
from tests.support.postgres import programs
from tests.support.server import HOLDEM, Server, environment
from tests.support.streams import Stream
from tests.support.tournaments import table_of


def status(player, method, path, body=None, **options):
    return player.send(method, path, body, **options).status_code


def promote(club, owner, player, role="admin"):
    return owner.ok("PATCH", f"{club}/members/{player.id}", {"role": role})


def roles(player, club):
    return {each["name"]: each["role"] for each in player.pages(f"{club}/members", limit=2)}


def fold_once(club, loser, winner, **settings):
    """A whole game, in which the small blind changes hands."""
    table = cash_game(club, loser, winner, **settings)
    loser.deal(table)
    loser.act(table, "fold")
    return loser.post(f"{table}/close")


def test_a_cash_game_counts_when_it_closes_for_those_who_left_too_and_in_each_hands_blinds(api):
    club, (ada, ben, cy, di) = club_of(api, "Ada", "Ben", "Cy", "Di")
    table = cash_game(club, ada, ben)
    assert (ada.get(table)["settings"]["bots"], ada.get(table)["counted"]) == (0, True)
    assert "It counts" in di.send("GET", table, headers={"Accept": "text/plain"}).text
    ada.deal(table)
    ada.act(table, "fold")
    ben.ok("DELETE", f"{table}/seats/me")
    ben.post(f"{table}/seats")
    ada.ok("PATCH", table, {"small_blind": 25, "big_blind": 100})
    ada.deal(table)
    ben.act(table, "fold")
    ben.ok("DELETE", f"{table}/seats/me")
    cy.post(f"{table}/seats")
    assert set(standings(di, club, "games", "net").values()) == {(0, 0)}

    ada.post(f"{table}/close")
    assert list(standings(di, club, "games", "hands", "net", "big_blinds", limit=3).items()) == [
        ("Ada", (1, 2, 20, -0.25)),
        ("Cy", (0, 0, 0, 0)),
        ("Di", (0, 0, 0, 0)),
        ("Ben", (1, 2, -20, 0.25)),
    ]


def test_a_tournament_gives_points_by_place(api):
    club, everyone = club_of(api, "Ada", "Ben", "Cy")
    game = tournament(club, *everyone)
    play_to_the_end(game, *everyone)
    by_place = {1: 173, 2: 122, 3: 100}
    assert standings(everyone[0], club, "games", "tournaments", "wins", "prizes", "points") == {
        each["name"]: (1, 1, each["place"] == 1, each["prize"], by_place[each["place"]])
        for each in everyone[0].pages(f"{game}/standings")
    }
    assert (points(1, 9), points(9, 9), points(1, 100)) == (300, 100, 1000)


def test_sandboxes_and_games_with_computer_players_do_not_count(api):
    club, (ada, ben) = club_of(api, "Ada", "Ben")
    assert not fold_once(club, ada, ben, sandbox=True)["counted"]
    table = cash_game(club, ada, ben)
    assert not ada.post(f"{table}/seats", {"bot": "tight_aggressive"})["counted"]
    ada.ok("PATCH", f"{table}/seats/2", {"sitting_out": True})
    ada.deal(table)
    ada.act(table, "fold")
    ada.ok("DELETE", f"{table}/seats/2")
    assert not ada.post(f"{table}/close")["counted"]
    assert not ada.get(tournament(club, ada, size=3, bots=1))["counted"]
    play_to_the_end(tournament(club, ada, ben, sandbox=True), ada, ben)
    assert standings(ada, club, "games") == {"Ada": (0,), "Ben": (0,)}


def test_a_loser_cannot_void_a_game(api):
    club, (ada, ben, cy) = club_of(api, "Ada", "Ben", "Cy")
    table = cash_game(club, ada, ben)
    ada.deal(table)
    assert status(ada, "POST", f"{table}/seats", {"bot": "tight_aggressive"}) == 403
    for change in ({"sandbox": True}, {"club_id": "another"}):
        assert status(ada, "PATCH", table, change) == 422

    waiting = tournament(club, ben, size=3)
    assert status(ben, "PATCH", waiting, {"club_id": None}) == 422
    ben.post(f"{waiting}/cancel")
    game = tournament(club, ben, ada)
    for player in (ben, ada, cy):  # its host, the owner who is in it, and a member who is not
        assert status(player, "POST", f"{game}/cancel") == 403
    assert status(ben, "DELETE", f"{game}/entries/{ada.id}?ban=true") == 403
    promote(club, ada, cy)
    assert not cy.post(f"{game}/cancel")["counted"]
    assert set(standings(ada, club, "games").values()) == {(0,)}


def test_a_tournament_that_everyone_leaves_is_cancelled(api):
    club, (ada, ben, cy) = club_of(api, "Ada", "Ben", "Cy")
    game = tournament(club, ben, cy)
    ben.ok("DELETE", f"{club}/members/{ben.id}")
    assert (ada.get(game)["status"], ada.get(game)["host_id"]) == ("running", cy.id)
    cy.ok("DELETE", f"{club}/members/{cy.id}")
    assert ada.get(game)["status"] == "cancelled"


def test_an_admin_has_no_way_to_a_sandboxs_seed_or_scripts(api):
    club, (ada, ben) = club_of(api, "Ada", "Ben")
    table = cash_game(club, ben, ada, sandbox=True, seed=7)
    assert ada.ok("PATCH", table, ada.get(table)["settings"])["settings"]["seed"] is None
    for change in ({"seed": 7}, {"seed": 8}, {"host_id": ada.id}):
        assert status(ada, "PATCH", table, change) == 403
    assert status(ada, "POST", f"{table}/hands", {"board": ["As", "Ks", "Qs"]}) == 403

    game = tournament(club, ben, size=3, sandbox=True, seed=7)
    for change in ({"seed": 8}, {"sandbox": False}, {"play": False}):
        assert status(ada, "PATCH", game, change) == 403
    changed = ada.ok("PATCH", game, ada.get(game)["settings"] | {"buy_in": 5})
    assert (changed["entrants"], changed["you"], changed["settings"]["seed"]) == (1, None, None)
    assert ben.get(game)["settings"]["seed"] == 7


@pytest.mark.parametrize("kind", ["table", "hand", "tournament", "started tournament"])
@pytest.mark.parametrize("way", ["removed from it", "removed from the club", "leaves", "deleted"])
def test_nobody_inherits_a_clubs_sandbox(api, kind, way):
    club, (ada, ben) = club_of(api, "Ada", "Ben")
    if kind in ("table", "hand"):
        game, place = cash_game(club, ben, ada, sandbox=True, seed=7), "seats/0"
        if kind == "hand":
            ben.deal(game)
    else:
        size, place = 3 if kind == "tournament" else 2, f"entries/{ben.id}"
        game = tournament(club, ben, ada, size=size, sandbox=True, seed=7)
    who, path = {
        "removed from it": (ada, f"{game}/{place}"),
        "removed from the club": (ada, f"{club}/members/{ben.id}"),
        "leaves": (ben, f"{game}/{place}"),
        "deleted": (ben, "/v1/me"),
    }[way]
    who.ok("DELETE", path)
    seen = ada.get(game)
    for each in (seen, *(ada.get(f"/v1/tables/{table}") for table in seen.get("table_ids", ()))):
        assert (each["host_id"], each["settings"]["seed"]) == (ben.id, None)
    is_only_sat_out = kind == "started tournament" and place in path
    assert bool(seen["ended_at"] or seen.get("closing")) != is_only_sat_out


def test_an_admin_cannot_win_a_counted_tournament_by_removing_a_rival_from_the_club(api):
    club, (ada, ben, cy) = club_of(api, "Ada", "Ben", "Cy")
    table = table_of(ada, tournament(club, ben, ada))
    for query in ("", "?ban=true"):
        assert status(ada, "DELETE", f"{club}/members/{ben.id}{query}") == 403
    assert not any(seat["sitting_out"] for seat in ben.get(table)["seats"])
    promote(club, ada, cy)
    cy.ok("DELETE", f"{club}/members/{ben.id}")
    assert status(ben, "GET", table) == 404


def test_a_game_counts_in_the_seasons_in_which_it_ended_whenever_they_were_added(api):
    club, (ada, ben) = club_of(api, "Ada", "Ben")

    def add(starts_at, ends_at):
        body = {"name": "Spring", "starts_at": starts_at, "ends_at": ends_at}
        return ada.post(f"{club}/seasons", body)["id"]

    def net(season):
        return standings(ben, club, "net", season=season)["Ben"][0]

    ahead = add("2020-01-01", "2999-01-01")
    fold_once(club, ada, ben)
    last = fold_once(club, ada, ben, small_blind=20)["ended_at"]
    before, after = add("2020-01-01", last), add(last, "2999-01-01")
    assert (net(ahead), net(before), net(after), net(None)) == (25, 5, 20, 25)
    ada.ok("PATCH", f"{club}/seasons/{before}", {"ends_at": "2999-01-01"})
    ada.ok("DELETE", f"{club}/seasons/{after}")
    assert (net(before), net(None)) == (25, 25)
    assert [each["id"] for each in ben.pages(f"{club}/seasons", limit=1)] == [ahead, before]
    assert status(ada, "PATCH", f"{club}/seasons/{ahead}", {"ends_at": "2019-01-01"}) == 422
    assert status(ada, "DELETE", f"{club}/seasons/{id_of(club)}") == 404
    other = ada.post("/v1/clubs", {"name": "Other"})["id"]
    assert status(ada, "GET", f"/v1/clubs/{other}/standings?season={ahead}") == 404


def test_games_that_end_while_seasons_are_added_count_once_in_each(api):
    club, (ada, ben) = club_of(api, "Ada", "Ben")
    tables = [cash_game(club, ada, ben) for _ in range(4)]
    for table in tables:
        ada.deal(table)
        ada.act(table, "fold")
    season = {"name": "All", "starts_at": "2020-01-01", "ends_at": "2999-01-01"}
    closes = [partial(ada.send, "POST", f"{table}/close") for table in tables * 2]
    concurrently(closes + [partial(ada.post, f"{club}/seasons", season)] * 3)
    for each in ada.pages(f"{club}/seasons"):
        rows = standings(ada, club, "games", "net", season=each["id"])
        assert rows == {"Ben": (4, 20), "Ada": (4, -20)}


def test_a_repeated_request_changes_nothing_and_gets_the_first_reply(api):
    ada, ben = api.player("Ada"), api.player("Ben")

    def twice(player, method, path, body=None):
        key = {"Idempotency-Key": f"{method} {path}"}
        first, second = (player.send(method, path, body, key) for _ in range(2))
        assert first.ok
        assert (second.text, second.headers["Idempotent-Replayed"]) == (first.text, "true")
        return first.content and first.json()

    club = "/v1/clubs/" + twice(ada, "POST", "/v1/clubs", {"name": "Fridays"})["id"]
    twice(
        ben, "POST", f"{club}/members", {"invite": twice(ada, "POST", f"{club}/invite")["invite"]}
    )
    season = {"name": "Spring", "starts_at": "2030-03-01", "ends_at": "2030-06-01"}
    twice(ada, "POST", f"{club}/seasons", season)
    assert len(ada.pages("/v1/me/clubs")) == len(ada.pages(f"{club}/seasons")) == 1
    twice(ada, "PATCH", f"{club}/members/{ben.id}", {"role": "owner"})
    twice(ben, "DELETE", f"{club}/members/{ada.id}")
    twice(ben, "DELETE", club)
    assert ben.pages("/v1/me/clubs") == []


def test_the_games_are_one_list_for_every_member(api):
    club, (ada, ben, cy) = club_of(api, "Ada", "Ben", "Cy")
    past = fold_once(club, ada, ben)["id"]
    running, table = id_of(tournament(club, ada, ben)), id_of(cash_game(club, ben))
    coming = tournament(club, ben, size=9)
    ada.open()

    def listed(**query):
        return [each[each["type"]]["id"] for each in cy.pages(f"{club}/games", limit=1, **query)]

    assert listed() == [id_of(coming), table, running, past]
    assert (listed(status="open"), listed(status="past")) == ([table, running], [past])
    assert listed(status="coming") == listed(since=ben.get(coming)["created_at"]) == [id_of(coming)]
    assert listed(until="2020-01-01") == []
    assert status(api.player(), "POST", "/v1/tables", {"club_id": id_of(club)}) == 404
    assert status(api.player(), "POST", "/v1/tournaments", {"club_id": id_of(club)}) == 404


def test_a_members_own_stream_tells_of_the_clubs_games(api):
    club, (ada, ben) = club_of(api, "Ada", "Ben")
    first = cash_game(club, ada)
    with Stream(ben, "/v1/me/stream") as stream:

        def news():
            (message,) = stream.until(lambda message: message["type"] != "heartbeat")
            return message.get("change", message["type"]), message.get(message["type"], message)

        assert [news()[0], news()[0]] == ["current", "caught_up"]
        for act, change in [
            (lambda: ben.post(f"{first}/seats"), "joined"),
            (lambda: ben.ok("DELETE", f"{first}/seats/me"), "left"),
            (lambda: ben.post(f"{first}/seats"), "joined"),
            (lambda: ada.post(f"{first}/close"), "ended"),
        ]:
            act()
            assert news()[0] == change
        table = cash_game(club, ada)
        assert news()[0] == "opened"
        ada.post(f"{table}/close")
        assert news()[0] == "ended"
        game = tournament(club, ada, size=9)
        assert news() == ("opened", ben.get(game))
        ada.ok("DELETE", f"{club}/members/{ben.id}")
        assert news() == ("game_gone", {"type": "game_gone", "id": id_of(game)})


@pytest.mark.parametrize("kind", ["table", "tournament", "tournament's table"])
@pytest.mark.parametrize("ending", ["removal", "the club's end"])
@pytest.mark.long
def test_streams_end_with_membership_in_any_process(two_workers_on, database_kind, kind, ending):
    club, (ada, ben, cy) = club_of(Client(two_workers_on(database_kind).url), "Ada", "Ben", "Cy")
    game = cash_game(club, ada) if kind == "table" else tournament(club, ada, cy)
    game = table_of(ada, game) if kind == "tournament's table" else game
    with Stream(ben, f"{game}/stream") as stream:
        stream.until(lambda message: message["type"] == "snapshot")
        ada.ok("DELETE", f"{club}/members/{ben.id}" if ending == "removal" else club)
        assert stream.rest() == []
    assert status(ben, "GET", game) == 404


@pytest.mark.parametrize("kind", ["table", "tournament"])
def test_a_removed_member_finishes_the_hand_and_then_sees_nothing(api, kind):
    club, (owner, ada, ben) = club_of(api, "Owner", "Ada", "Ben")
    game = (cash_game if kind == "table" else tournament)(club, ben, ada)
    table = game if kind == "table" else table_of(ada, game)
    invite, by_seat = ben.get(game)["invite"], {p.get(table)["you"]["seat"]: p for p in (ada, ben)}
    hand = ben.deal(table)
    with Stream(ben, f"{table}/stream") as stream:
        owner.ok("DELETE", f"{club}/members/{ben.id}")
        assert status(ben, "GET", club) == 404
        hand = by_seat[hand["to_act"]].act(table, "call")
        while hand["to_act"] is not None:
            hand = by_seat[hand["to_act"]].act(table, "check")
        stream.rest()
    assert len(hand["board"]) == 5
    assert {status(ben, "GET", f"{path}?invite={invite}") for path in (game, table)} == {404}
    assert ben.pages("/v1/me/tables") == ben.pages("/v1/me/tournaments") == []
    assert ada.get(game)["host_id"] == ada.id
    assert "Ben" in ben.send("GET", "/v1/me/export").text


def test_a_past_member_can_be_a_guest_or_join_again_unless_banned(api):
    club, (ada, ben) = club_of(api, "Ada", "Ben")
    invite = {"invite": ada.get(club)["invite"]}
    ben.ok("DELETE", f"{club}/members/{ben.id}")
    ada.invite(cash_game(club, ada), ben)
    ben.post(f"{club}/members", invite)
    ben.ok("DELETE", f"{club}/members/{ben.id}")
    ada.ok("DELETE", f"{club}/members/{ben.id}?ban=true")
    assert status(ben, "POST", f"{club}/members", invite) == 404
    assert status(ben, "POST", f"{club}/members", {"invite": ada.get(club)["invite"]}) == 403
    table = cash_game(club, ada)
    assert status(ben, "POST", f"{table}/seats", {"invite": ada.get(table)["invite"]}) == 404
    ada.ok("DELETE", f"{club}/bans/{ben.id}")
    ben.post(f"{club}/members", {"invite": ada.get(club)["invite"]})
    ben.post(f"{table}/seats")


def test_a_hosts_ban_hides_a_game_from_a_member_but_not_from_an_admin(api):
    club, (ada, ben, cy) = club_of(api, "Ada", "Ben", "Cy")
    table = cash_game(club, ben, ada, cy)
    for seat in (1, 2):
        ben.ok("DELETE", f"{table}/seats/{seat}?ban=true")
    assert (status(cy, "GET", table), cy.pages(f"{club}/games")) == (404, [])
    assert ada.post(f"{table}/close")["status"] == "closed"


def test_a_guests_result_is_kept_and_shows_once_they_join(api):
    club, (ada,) = club_of(api, "Ada")
    table, guest = cash_game(club, ada), api.player("Gus")
    ada.invite(table, guest)
    ada.deal(table)
    ada.act(table, "fold")
    ada.post(f"{table}/close")
    assert standings(ada, club, "net") == {"Ada": (-5,)}
    (result,) = guest.pages("/v1/me/results")
    assert (result["club_name"], result["game_id"], result["net"]) == ("Fridays", id_of(table), 5)
    assert id_of(table) in guest.send("GET", "/v1/me/results", headers={"Accept": "text/csv"}).text
    guest.post(f"{club}/members", {"invite": ada.get(club)["invite"]})
    assert standings(ada, club, "net") == {"Gus": (5,), "Ada": (-5,)}


def test_the_earliest_admin_succeeds_the_owner_or_else_the_earliest_member(api):
    club, (ada, ben, cy, di, ed) = club_of(api, "Ada", "Ben", "Cy", "Di", "Ed")
    invite = {"invite": ada.get(club)["invite"]}
    promote(club, ada, di)
    promote(club, ada, cy)
    assert status(ada, "PATCH", f"{club}/members/{ada.id}", {"role": "member"}) == 403
    for whom in (ada, di):
        assert status(cy, "DELETE", f"{club}/members/{whom.id}") == 403
    ada.ok("DELETE", "/v1/me")
    assert roles(ben, club) == {"Ben": "member", "Cy": "owner", "Di": "admin", "Ed": "member"}
    promote(club, cy, di, "owner")
    cy.ok("DELETE", f"{club}/members/{cy.id}")
    di.ok("DELETE", f"{club}/members/{di.id}")
    assert roles(ben, club) == {"Ben": "owner", "Ed": "member"}
    for last in (ben, ed):
        last.ok("DELETE", f"{club}/members/{last.id}")
    assert status(cy, "POST", f"{club}/members", invite) == 404


def test_replies_can_be_patched_whole(api):
    club, (ada, _) = club_of(api, "Ada", "Ben")
    span = {"name": "Spring", "starts_at": "2030-03-01T18:00+01:00", "ends_at": "2030-06-01"}
    season, member = ada.post(f"{club}/seasons", span), ada.pages(f"{club}/members")[1]
    assert season["starts_at"] == "2030-03-01T17:00:00Z"
    for path, reply in [
        (club, ada.get(club)),
        (f"{club}/seasons/{season['id']}", season),
        (f"{club}/members/{member['player_id']}", member),
    ]:
        assert ada.ok("PATCH", path, reply) == reply


def test_names_stay_text(api):
    names = ["=1+1", 'Bo, "B"', "007", "山田", "山田"]
    club, (ada, *_) = club_of(api, *names)

    def as_(media_type):
        return ada.send("GET", f"{club}/standings", headers={"Accept": media_type}).content

    rows = csv.DictReader(as_("text/csv").decode("utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == ["'=1+1", 'Bo, "B"', "'007", "山田", "山田"]
    lines = as_("text/plain").decode().splitlines()[1:]
    assert [line.strip().partition("  ")[0] for line in lines] == [*names[:-1], "山田 (2)"]


@pytest.mark.long
def test_results_outlast_a_deletion_a_prune_and_a_backup(
    database_url, database_kind, new_database, tmp_path, monkeypatch
):
    def holdem(*arguments):
        subprocess.run(
            [*HOLDEM, *arguments], env=environment(database_url=database_url), check=True
        )

    with Server(database_url) as server:
        club, (ada, ben) = club_of(Client(server.url), "Ada", "Benedict")
        fold_once(club, ada, ben)
        abandoned = cash_game(club, ada, ben)
        ada.deal(abandoned)
        ada.act(abandoned, "fold")
        tournament(club, ada, ben)
        ben.ok("DELETE", "/v1/me")
        holdem("prune", "--older-than=0", "--abandoned")
        expected = {"Deleted player": (None, 2, 10), "Ada": ("owner", 2, -10)}
        assert standings(ada, club, "role", "games", "net") == expected
        assert (ada.pages(f"{club}/games"), len(ada.pages("/v1/me/results"))) == ([], 2)
    backup = tmp_path / "backup"
    if database_kind == "sqlite":
        holdem("backup", backup)
        assert b"Benedict" not in backup.read_bytes()
        url = f"sqlite:///{backup}"
    else:
        monkeypatch.setenv("PATH", str(programs()), prepend=os.pathsep)
        holdem("backup", backup)
        url = new_database(database_kind)
        subprocess.run(["pg_restore", f"--dbname={url}", backup], check=True)
    with Server(url) as restored:
        assert standings(ada.via(restored), club, "role", "games", "net") == expected


def test_a_full_club_takes_nobody(service, monkeypatch):
    monkeypatch.setattr(membership, "MAX_MEMBERS", 2)
    ada, ben, cy = ids = [new_id() for _ in range(3)]
    with service.database.write() as connection:
        for each in ids:
            players.add(connection, each, "Ada", now())
    club = service.commands.run(lambda work: membership.create(work, ada, "Two")).game
    service.commands.run(lambda work: membership.join(work, club.id, ben, club.invite))
    with pytest.raises(ClubLimit):
        service.commands.run(lambda work: membership.join(work, club.id, cy, club.invite))
