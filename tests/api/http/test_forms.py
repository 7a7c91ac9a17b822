"""Form fields and multipart bodies are read as they were meant, or refused by name."""

import json
import subprocess
from urllib.parse import quote

import pytest

from tests.support.contract import operations
from tests.support.needs import program

FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data; boundary=edge"
NAMED = b'Content-Disposition: form-data; name="name"'


@pytest.fixture
def database_kind():
    return "sqlite"


def multipart(heading, value=b"Ada", end=b"\r\n--edge--\r\n"):
    return b"--edge\r\n" + heading + b"\r\n\r\n" + value + end


def register(api, data, content_type):
    return api.send("POST", "/v1/players", data=data, headers={"Content-Type": content_type}).json()


def test_curl_with_a_nameless_field_is_told_so_by_every_route_that_takes_fields(ada):
    table = ada.open()
    ada.deal(table)
    for method, path, operation in operations():
        takes_fields = "application/json" in operation.get("requestBody", {}).get("content", ())
        if takes_fields and "{" not in (url := fill(path, table)):
            command = [program("curl"), "-s", "--noproxy", "*", "--oauth2-bearer", ada.token]
            sent = subprocess.check_output([*command, "-X", method, "-F", "=Ada", ada.url + url])
            problem = json.loads(sent)
            assert (problem["status"], "has no name" in problem["detail"]) == (400, True), path


def fill(path, table):
    return (
        path.replace("/v1/tables/{table_id}", table).replace("{seat}", "0").replace("{hand}", "1")
    )


@pytest.mark.parametrize(
    ("data", "content_type", "cause"),
    [
        (multipart(b'Content-Disposition: form-data; name=""'), MULTIPART, "has no name"),
        (multipart(b"Content-Type: text/plain"), MULTIPART, "Missing Content-Disposition"),
        (multipart(NAMED + b"; x=\xff"), MULTIPART, "utf-8"),
        (multipart(NAMED, end=b""), MULTIPART, "multipart body is broken"),
        (multipart(NAMED), "multipart/form-data; boundary=other", "multipart body is broken"),
        (multipart(NAMED), "multipart/form-data", "Missing boundary"),
        (multipart(NAMED), 'multipart/form-data; boundary="\xe9"', "multipart body is broken"),
        (multipart(NAMED + b'; filename="a.txt"'), MULTIPART, '"name" as text'),
        (multipart(NAMED, b"Zo\xeb"), MULTIPART, "Send UTF-8"),
    ],
)
def test_a_multipart_body_that_cannot_be_read_is_refused_with_the_cause(
    api, data, content_type, cause
):
    problem = register(api, data, content_type)
    assert problem["status"] in (400, 415)
    assert cause in problem["detail"]


def test_a_multipart_body_with_no_fields_is_an_empty_one(ada):
    table = ada.post("/v1/tables", data=b"--edge--\r\n", headers={"Content-Type": MULTIPART})
    assert table["settings"]["size"] == 6


@pytest.mark.parametrize("label", ["utf-8", "ISO-8859-1", "utf8mb4", "unicode_escape"])
def test_utf_8_is_read_in_every_kind_of_body_whatever_a_client_labels_it(api, label):
    name, charset = "Zoë 表", f"; charset={label}"
    for data, content_type in [
        (f'{{"name": "{name}"}}'.encode(), "application/json" + charset),
        (f"name={name}".encode(), FORM + charset),
        (f"name={quote(name)}", FORM + charset),
        (multipart(NAMED, name.encode()), MULTIPART + charset),
    ]:
        assert register(api, data, content_type)["name"] == name


def test_a_part_that_came_from_a_windows_file_loses_its_byte_order_mark(api):
    assert register(api, multipart(NAMED, "Zoë".encode("utf-8-sig")), MULTIPART)["name"] == "Zoë"


@pytest.mark.parametrize(
    ("word", "meaning"),
    [("yes", True), ("On", True), ("1", True), ("NO", False), ("off", False), ("0", False)],
)
def test_a_flag_is_read_in_the_words_that_people_use(ada, word, meaning):
    settings = ada.post("/v1/tables", data=f"rebuys={word}&chat={word}")["settings"]
    assert (settings["rebuys"], settings["chat"]) == (meaning, meaning)


def test_only_a_flag_that_was_in_quotes_is_told_of_them(ada):
    assert "quotes" in ada.refused("POST", "/v1/tables", {"rebuys": "true"})["detail"]
    assert "quotes" not in ada.refused("POST", "/v1/tables", {"rebuys": 1})["detail"]
    assert "quotes" not in ada.refused("POST", "/v1/tables", data="rebuys=maybe")["detail"]


def test_a_blank_list_is_left_out_like_any_blank_field(ada):
    table = ada.post("/v1/tables", data="size=3&bot_styles=&name=")
    assert table["settings"]["bots"] == 2
    assert ada.post(f"/v1/tables/{table['id']}/hands", data="board=&stacks=")["number"] == 1


def test_a_flag_with_no_value_is_not_taken_for_false(ada):
    problem = ada.refused("POST", "/v1/tables", data="size=3&rebuys")
    assert "rebuys=true" in problem["errors"]["rebuys"][0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("stacks=1,000", "not 1,000"),
        ("stacks=500,2.000", "may mean 2 or 2000"),
        ("board=,,,9s", "no gaps"),
        ("board=Ah,,2c", "no gaps"),
    ],
)
def test_a_list_that_has_two_readings_is_refused(ada, data, cause):
    table = ada.open(sandbox=True)
    assert cause in ada.refused("POST", f"{table}/hands", data=data)["detail"]


def test_what_has_only_one_reading_is_still_read(ada):
    table = ada.post("/v1/tables", data="size=2.000&sandbox=true")
    hand = ada.post(f"/v1/tables/{table['id']}/hands", data="stacks=1000,500.0&board=Ah,2c,,")
    assert [seat["starting_stack"] for seat in hand["seats"]] == [1000, 500]
