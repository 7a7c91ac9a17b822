"""Form fields, multipart bodies and charsets are read as they were meant, or refused by name."""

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


def test_curl_with_a_nameless_field_is_told_so_by_every_route_with_a_body(ada):
    table = ada.open()
    ada.deal(table)
    for method, path, operation in operations():
        if "requestBody" in operation and "{" not in (url := fill(path, table)):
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
        (multipart(b"Content-Type: text/plain"), MULTIPART, "needs a Content-Disposition"),
        (multipart(NAMED + b"; x=\xff"), MULTIPART, "header in UTF-8"),
        (multipart(NAMED, end=b""), MULTIPART, '"--edge--"'),
        (multipart(NAMED), "multipart/form-data; boundary=other", '"--other--"'),
        (multipart(NAMED), "multipart/form-data", "no valid boundary"),
        (multipart(NAMED), 'multipart/form-data; boundary="\xe9"', "no valid boundary"),
        (multipart(NAMED + b'; filename="a.txt"'), MULTIPART, '"name" as plain text'),
        (multipart(NAMED + b"\r\nContent-Transfer-Encoding: base64", b"QWRh"), MULTIPART, "base64"),
        (multipart(NAMED, b"Zo\xeb"), MULTIPART, 'Byte 2 of the field "name"'),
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


@pytest.mark.parametrize(
    ("name", "encoding", "label"),
    [
        ("Zoë", "latin-1", "ISO-8859-1"),
        ("Zoë €", "cp1252", "Windows-1252"),
        ("Łukasz", "iso8859-2", "iso-8859-2"),
        ("Юля", "cp1251", "windows-1251"),
        ("表", "shift_jis", "Shift_JIS"),
        ("小梅", "gbk", "GBK"),  # whose bytes are valid UTF-8 as well
        ("Zo\ufffd", "utf-8", "utf-8"),
        ("Zoë", "utf-8", "ISO-8859-1"),
        ("Zoë", "utf-8", "us-ascii"),
        ("Zoë", "utf-8", "utf8mb4"),
        ("Zoë", "utf-8", "unicode_escape"),
    ],
)
def test_a_name_is_read_as_it_was_written_in_every_kind_of_body(api, name, encoding, label):
    charset = f"; charset={label}"
    labelled = NAMED + b"\r\nContent-Type: text/plain" + charset.encode()
    for data, content_type in [
        (f'{{"name": "{name}"}}'.encode(encoding), "application/json" + charset),
        (f"name={name}".encode(encoding), FORM + charset),
        (f"name={quote(name, encoding=encoding)}", FORM + charset),
        (multipart(NAMED, name.encode(encoding)), MULTIPART + charset),
        (multipart(labelled, name.encode(encoding)), MULTIPART),
    ]:
        assert register(api, data, content_type)["name"] == name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_part_that_came_from_a_windows_file_loses_its_byte_order_mark(api, encoding):
    assert register(api, multipart(NAMED, "Zoë".encode(encoding)), MULTIPART)["name"] == "Zoë"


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
