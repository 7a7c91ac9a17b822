"""Conditional requests."""

import pytest

from tests.contract.examples.play import SCRIPT
from tests.support.client import Client, people
from tests.support.clubs import cash_game, club_of
from tests.support.server import Server
from tests.support.tournaments import play_out, table_of, tournament_of


def tag_of(client, path, **headers):
    return client.send("GET", path, headers=headers).headers["ETag"]


def status(client, path, etag, **headers):
    return client.send("GET", path, headers={"If-None-Match": etag, **headers}).status_code


def test_a_tag_changes_exactly_when_its_reply_does_and_is_one_viewers_alone(api):
    table, (ada, ben) = people(api, 2, visibility="public", turn_seconds=600)
    held, players = tournament_of(api, 2, visibility="public", table_size=2)
    host = next(iter(players.values()))
    ada.deal(table)
    paths = [table, f"{table}/hands/1", "/v1/tables", held, f"{held}/standings", "/v1/tournaments"]

    def replies():
        sent = {
            (who, path): who.send("GET", path) for who in (api, ada, ben, host) for path in paths
        }
        return {key: (reply.headers["ETag"], reply.content) for key, reply in sent.items()}

    before, changed = replies(), set()
    for step in (
        lambda: ben.ok("PUT", f"{table}/hands/1/intent", {"type": "check_fold"}),  # no event
        lambda: ada.act(table, "fold"),
        lambda: ada.post(f"{table}/invite"),
        lambda: host.deal(table_of(host, held), **SCRIPT),
        lambda: play_out(table_of(host, held), players),
    ):
        step()
        after = replies()
        assert len({etag for etag, _ in after.values()}) == len(after)
        for (who, path), (etag, content) in before.items():
            is_same = after[who, path][1] == content
            if is_same and (who, path) == (ben, "/v1/tables"):
                continue  # his tag also changes for his own intent, which the summaries leave out
            assert status(who, path, etag) == (304 if is_same else 200), path
            changed |= set() if is_same else {path}
        before = after
    assert changed == set(paths)


@pytest.mark.parametrize("form", ["{}", "W/{}", '"other", {}', "*"])
def test_a_tag_is_known_however_a_proxy_passes_it_on(ada, form):
    table = ada.open()
    etag = tag_of(ada, table)
    response = ada.send("GET", table, headers={"If-None-Match": form.format(etag)})
    assert (response.status_code, response.content, response.headers["ETag"]) == (304, b"", etag)
    assert response.headers["Cache-Control"] == "no-store"


def test_a_tag_is_not_that_of_the_drawing_and_tells_a_stranger_nothing(api, ada):
    table = ada.open()
    assert status(ada, table, tag_of(ada, table), Accept="text/plain") == 200
    assert status(api.player(), table, tag_of(ada, table)) == status(api, table, "*") == 404


def test_a_browser_may_keep_the_lobbies_and_the_contract(database_url):
    with Server(database_url) as server:
        api = Client(server.url)
        api.player().open(visibility="public")
        for path in ("/v1/tables", "/v1/tournaments", "/openapi.json"):
            reply = api.send("GET", path)
            assert "no-cache" in reply.headers["Cache-Control"]
            assert status(api, path, reply.headers["ETag"]) == 304


def test_the_lobbys_tag_does_not_tell_that_an_opponent_has_chosen_an_action(api):
    table, (ada, ben) = people(api, 2, visibility="public")
    ada.deal(table)
    before = {who: tag_of(who, "/v1/tables?limit=1") for who in (api, ada)}
    ben.ok("PUT", f"{table}/hands/1/intent", {"type": "check_fold"})
    assert {who: tag_of(who, "/v1/tables?limit=1") for who in before} == before


def test_a_clubs_standings_have_a_tag_for_each_format_until_a_game_counts(api):
    club, (ada, ben) = club_of(api, "Ada", "Ben")
    path, kinds = f"{club}/standings", ("application/json", "text/plain", "text/csv")
    tags = {tag_of(ada, path, Accept=kind): kind for kind in kinds}
    assert [status(ada, path, etag, Accept=kind) for etag, kind in tags.items()] == [304] * 3
    table = cash_game(club, ada, ben)
    ada.deal(table)
    ada.act(table, "fold")
    ada.post(f"{table}/close")
    assert [status(ada, path, etag, Accept=kind) for etag, kind in tags.items()] == [200] * 3
