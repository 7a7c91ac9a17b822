"""A parameter that a route does not take is ignored, unless the route takes it elsewhere."""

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


def test_a_field_of_the_body_is_refused_in_the_url_however_it_is_spelt(ada):
    problem = ada.refused("POST", "/v1/tables?Small-Blind=1")
    assert "in the body" in problem["errors"]["Small-Blind"][0]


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


@pytest.mark.parametrize("name", ["lastEventId", "last_event_id"])
def test_a_polyfill_resumes_by_the_url(ada, table, name):
    with Stream(ada, f"{table}/stream?after=0&{name}=3") as stream:
        assert stream.catch_up()[0] == ada.events(table, 3)
    with Stream(ada, f"{table}/stream?after=1&{name}=") as stream:
        assert stream.catch_up()[0] == ada.events(table, 1)


def test_a_parameter_of_the_url_is_refused_in_a_body(ada, table):
    for sent in ({"data": "limit=1"}, {"body": {"limit": 1}}):
        assert "in the URL" in ada.refused("GET", f"{table}/hands", **sent)["errors"]["limit"][0]
    assert "ban" in ada.refused("DELETE", f"{table}/seats/0", data="ban=true")["errors"]


@pytest.mark.parametrize("data", ["{}", "null", '{"seat": 0}', '{"why": "tired"}', "<bye/>"])
def test_any_other_body_is_ignored_there(ada, table, data):
    assert ada.send("DELETE", f"{table}/seats/0", data=data).status_code == 204


def test_a_byte_that_is_not_text_is_refused_by_the_name_of_its_parameter(api):
    assert list(api.refused("GET", "/v1/tables?x=%ff&cursor=%ff")["errors"]) == ["cursor"]
