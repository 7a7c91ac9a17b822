"""Input that a route does not take is refused if it looks meant, and otherwise ignored."""

import json

import pytest

from tests.support.streams import Stream


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def table(ada):
    table = ada.open(visibility="public")
    ada.deal(table)
    return table


@pytest.mark.parametrize(
    ("route", "name", "cure"),
    [
        ("GET /v1/me?limit=1", "limit", "takes none"),
        ("GET T?turn=0", "turn", "takes invite"),
        ("GET T?wait=30", "wait", "takes invite"),
        ("GET T/hands/1/advice?seat=2", "seat", "no such parameter"),
        ("GET T/hands/1?trun=0", "trun", "Did you mean `turn`?"),
        ("GET T/events?cursor=5", "cursor", "after"),
        ("GET T/events?since=5", "since", "after"),
        ("GET T/history?hand=1", "hand", "from, to"),
        ("GET T/hands?page=2", "page", "cursor"),
        ("GET T/hands?perPage=2", "perPage", "limit"),
        ("GET T/hands?page[size]=2", "page[size]", "limit"),
        ("GET T/hands?cursor=9&amp;limit=2", "amp;limit", "Did you mean `limit`?"),
        ("GET T/events?after%3D12345", "after=12345", "Did you mean `after`?"),
        ("GET T/stream?KEY=1", "KEY", "Did you mean `key`?"),
        ("POST /v1/tables?Small-Blind=1", "Small-Blind", "in the body"),
        ("POST /v1/tables?smal_blind=1", "smal_blind", "`small_blind`, in the body"),
        ("POST T/close?dry_run=true", "dry_run", "takes none"),
        ("DELETE T/seats/0?seat=1", "seat", "no such parameter"),
    ],
)
def test_a_parameter_that_looks_meant_is_refused_and_changes_nothing(ada, table, route, name, cure):
    before = ada.get(table)
    method, path = route.replace(" T", f" {table}").split()
    assert cure in ada.refused(method, path)["errors"][name][0]
    assert ada.get(table) == before


@pytest.mark.parametrize(
    "query",
    [
        "_=1735000000&t=1&v=2&cb=0.5&nocache&timestamp=1&rand=2",
        "utm_source=mail&fbclid=x&lang=en&api_key=gateway&key=gateway&api-version=1",
        "invite=0123456789abcdef0123",
        "page=1&offset=0",
        "cursor=&turn=&wait=",
        "x=%ff&%ff=1&=1&&",
    ],
)
def test_what_clients_add_to_every_url_is_ignored(ada, table, query):
    views = ["", "/hands", "/hands/1", "/hands/1/actions", "/events", "/stats"]
    for path in ["/v1/me", "/v1/me/tables", *(table + view for view in views)]:
        assert ada.get(f"{path}?{query}") == ada.get(path)
    ada.get(f"{table}/hands/1/advice?{query}")
    ada.ok("DELETE", f"{table}/seats/0?{query}")


def test_a_parameter_that_asks_for_what_happens_anyway_is_ignored(ada, table):
    ada.get(f"{table}/hands/1/actions", limit=100, format="json", tableId=table[-20:], hand=1)
    ada.get("/healthz", format="text", limit=1)
    with Stream(ada, f"{table}/stream?wait=30&limit=100") as stream:
        stream.catch_up()


def test_a_token_in_the_url_does_not_make_its_owner_a_spectator(api, ada, table):
    problem = api.refused("GET", f"{table}?access_token={ada.token}")
    assert "Authorization: Bearer" in problem["errors"]["access_token"][0]
    assert ada.token not in json.dumps(problem)
    assert ada.get(table, access_token=ada.token)["you"]


def test_two_stream_keys_are_refused(api, ada, table):
    url = ada.get(table)["you"]["stream_url"]
    assert "more than once" in api.refused("GET", f"{url}&key=other")["errors"]["key"][0]


@pytest.mark.parametrize("name", ["lastEventId", "evs_last_event_id"])
def test_a_polyfill_resumes_by_the_url(ada, table, name):
    with Stream(ada, f"{table}/stream?after=0&{name}=3") as stream:
        assert stream.catch_up()[0] == ada.events(table, 3)
    with Stream(ada, f"{table}/stream?after=1&{name}=") as stream:
        assert stream.catch_up()[0] == ada.events(table, 1)


def test_a_body_that_looks_meant_is_refused_where_none_is_taken(ada, table):
    for sent in ({"data": "limit=1"}, {"body": {"limit": 1}}, {"data": iter([b"limit=1"])}):
        assert "in the URL" in ada.refused("GET", f"{table}/hands", **sent)["errors"]["limit"][0]
    assert "seat" in ada.refused("DELETE", f"{table}/seats/0", {"seat": 1})["errors"]


@pytest.mark.parametrize("data", ["{}", "null", '{"seat": 0}', '{"why": "tired"}', "<bye/>"])
def test_any_other_body_is_ignored_there(ada, table, data):
    assert ada.send("DELETE", f"{table}/seats/0", data=data).status_code == 204


def test_a_byte_that_is_not_text_is_refused_by_the_name_of_its_parameter(api):
    assert list(api.refused("GET", "/v1/tables?x=%ff&cursor=%ff")["errors"]) == ["cursor"]
