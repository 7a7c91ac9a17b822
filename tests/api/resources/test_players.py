import base64

import pytest

from tests.support.storage import dump


def test_a_token_says_who_i_am(api):
    made = api.send("POST", "/v1/players", {"name": "Ada"})
    assert made.status_code == 201
    headers = {"Authorization": f"Bearer {made.json()['token']}"}
    me = api.ok("GET", "/v1/me", headers=headers)
    assert (me["id"], me["name"]) == (made.json()["id"], "Ada")


def test_a_token_has_256_random_bits(ada):
    assert len(base64.urlsafe_b64decode(ada.token.removeprefix("holdem_") + "=")) == 32


def test_no_token_or_stream_key_is_stored(server, ada):
    table = ada.post("/v1/tables", headers={"Idempotency-Key": "kept with its reply"})
    renewed = ada.post("/v1/me/token")["token"]
    stored = dump(server.database_url)
    assert table["invite"] in stored  # so the dump does see inside the snapshots
    for secret in (ada.token, renewed, table["you"]["stream_url"].partition("key=")[2]):
        assert secret[-24:] not in stored


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer nope", "Basic YTpi", "Bearer é"])
def test_a_missing_or_unknown_token_is_refused(api, header):
    response = api.send("GET", "/v1/me", headers={"Authorization": header} if header else {})
    assert (response.status_code, response.json()["code"]) == (401, "unauthenticated")
    assert response.headers["WWW-Authenticate"].split(", ")[0] == 'Bearer realm="holdem"'


def test_a_bad_token_is_refused_where_none_is_needed_to_watch(api):
    problem = api.refused("GET", "/v1/tables", headers={"Authorization": "Bearer nope"})
    assert problem["code"] == "unauthenticated"


def test_the_old_token_works_until_the_new_one_is_used(ada):
    old, lost, new = ada.token, ada.post("/v1/me/token")["token"], ada.post("/v1/me/token")["token"]
    assert ada.get("/v1/me")["id"] == ada.id
    ada.token = new
    assert ada.get("/v1/me")["id"] == ada.id
    for ada.token in (old, lost):
        assert ada.refused("GET", "/v1/me")["code"] == "unauthenticated"


def test_my_tables_are_where_i_sit_or_sat_the_latest_first(api, ada):
    bob = api.player("Bob")
    joined = bob.open(bots=0)
    bob.open()
    left, closed = ada.open(), ada.open()
    bob.invite(joined, ada)
    ada.ok("DELETE", f"{left}/seats/0")
    ada.post(f"{closed}/close")
    mine = ada.pages("/v1/me/tables", limit=2)
    assert [f"/v1/tables/{table['id']}" for table in mine] == [joined, closed, left]
    assert [table["you"] and table["you"]["seat"] for table in mine] == [1, 0, None]
    assert mine[0] == {key: value for key, value in ada.get(joined).items() if key != "hand"}


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "Zoe\u0308",
        "李小龍",
        "محمد\u200c علي",
        "👩\u200d👩\u200d👧",
        " padded ",
        "<img src=x onerror=alert(1)>",
        "Robert'); DROP TABLE players;--",
        '%s {0} "quoted" \\',
        "𝒜" * 40,  # noqa: RUF001
    ],
)
def test_a_name_comes_back_as_sent(api, name):
    player = api.player(name)
    table = player.get(player.open(name=name))
    assert player.get("/v1/me")["name"] == table["seats"][0]["name"] == name
    assert table["settings"]["name"] == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Ada\nBob folds", "U+000A"),
        ("Ada\n", "U+000A"),
        ("\x1b[2J", "U+001B"),
        ("A\x00", "U+0000"),
        ("A\x85", "U+0085"),
        ("A\u2028", "U+2028"),
        ("A\u202e", "U+202E"),
        ("A\ud800", "U+D800"),
        ("", "blank"),
        (" \u200b", "blank"),
        ("x" * 41, "40 characters at most"),
        (7, "text in quotes"),
        (None, "required"),
    ],
)
def test_a_name_that_could_forge_a_line_is_refused(api, name, cause):
    assert cause in api.refused("POST", "/v1/players", {"name": name})["errors"]["name"][0]
