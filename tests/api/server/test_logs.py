import json
import re
import socket
from http.client import HTTPResponse

import pytest
import requests
from sqlalchemy import select

from api.store.codec import Codec
from api.store.schema import tables
from tests.support.client import people
from tests.support.contract import check_schema
from tests.support.storage import transaction
from tests.support.streams import Stream
from tests.support.watching import complaints, log_lines


def lines_of(server, response):
    request_id = response.headers["X-Request-ID"]
    return [line for line in log_lines(server) if request_id in json.dumps(line)]


def send_raw(server, text):
    """The reply and its body, once the server has hung up."""
    with socket.create_connection(("127.0.0.1", server.settings["port"]), timeout=60) as client:
        client.sendall(text.encode())
        with HTTPResponse(client) as response:
            response.begin()
            body = json.load(response)
        assert client.recv(1) == b""
    return response, body


def test_a_request_has_one_line_with_the_id_in_its_reply(server, ada):
    table = ada.open()
    ada.deal(table)
    response = ada.send("POST", f"{table}/hands/current/actions", {"type": "check", "turn": 99})
    (line,) = lines_of(server, response)
    assert line == {
        "at": line["at"],
        "level": "info",
        "request_id": response.headers["X-Request-ID"],
        "method": "POST",
        "route": "/v1/tables/<table_id>/hands/<hand>/actions",
        "table": table.rpartition("/")[2],
        "player": ada.id,
        "status": 409,
        "code": "stale_turn",
        "ms": line["ms"],
    }


@pytest.mark.parametrize(
    ("given", "kept"), [("edge-7.a", True), ('"} {', False), ("x" * 65, False)]
)
def test_a_plain_request_id_from_a_proxy_is_kept(api, given, kept):
    response = api.send("GET", "/healthz", headers={"X-Request-ID": given})
    assert (response.headers["X-Request-ID"] == given) == kept


def test_no_secret_is_logged_wherever_it_is_sent(server, api):
    table, (host, guest) = people(api, 2)
    host.deal(table)
    seen = host.get(table)
    invite, stream_url = seen["invite"], seen["you"]["stream_url"]
    with Stream(api, f"{stream_url}&after=0") as stream:
        host.act(table, "fold")
        host.post(f"{table}/close")
        stream.rest()
    secrets = [host.token, guest.token, invite, stream_url.partition("key=")[2]]
    for secret in secrets:
        api.send("GET", f"{table}?invite={secret}")
        api.send("GET", f"/{secret}")
        api.send("OPTIONS", f"/v1/tables/{secret}")
        host.send("GET", f"/v1/tables/{secret}")
        host.send("POST", f"{table}/hands/{secret}/actions", {secret: secret})
    assert [secret for secret in secrets if secret in server.log] == []
    assert not re.search(r"\b[2-9TJQKA][cdhs]\b", server.log)


@pytest.mark.parametrize(
    "request_text",
    [
        "GET /stream?key=s3cret and more HTTP/1.1\r\n\r\n",
        "GET /?key=s3cret HTTP/9\r\n\r\n",
        "GET /?key=s3cret" + "x" * 5000 + " HTTP/1.1\r\n\r\n",
        "GET / HTTP/1.1\r\nHost: a\r\nAuthorization Bearer s3cret\r\n\r\n",
        "POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: s3cret\r\n\r\n",
        "POST /v1/players HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: s3cret\r\n\r\n",
        "POST /v1/players HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\ns3cret\r\n",
        "POST /v1/tables HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\ns3cret\r\n",
    ],
    ids=lambda text: text[:70],
)
def test_malformed_http_gets_a_problem_and_a_line_that_quotes_none_of_it(
    two_workers_on, request_text
):
    server = two_workers_on("sqlite")
    before = complaints(server)
    response, problem = send_raw(server, request_text)
    check_schema("Problem", problem)
    (line,) = lines_of(server, response)
    assert line["status"] == problem["status"] == response.status < 500
    assert complaints(server) == before
    assert "s3cret" not in server.log


def test_a_fault_is_logged_with_its_traceback_but_not_the_value_that_caused_it(server, ada):
    table = ada.post("/v1/tables")
    row = tables.c.id == table["id"]
    with transaction(server.database_url) as connection:
        codec = Codec(dict)
        snapshot = codec.unpack(connection.scalar(select(tables.c.snapshot).where(row)))
        # The decoder's error quotes the value that it did not expect.
        snapshot["table"]["settings"]["visibility"] = table["invite"]
        connection.execute(tables.update().where(row).values(snapshot=codec.pack(snapshot)))
    headers = {"Authorization": f"Bearer {ada.token}", "Origin": "http://a.test"}
    # The usual client fails a test on any 500.
    response = requests.get(f"{server.url}/v1/tables/{table['id']}", headers=headers, timeout=60)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    fault, line = lines_of(server, response)
    assert (fault["level"], line["status"], line["table"]) == ("error", 500, table["id"])
    assert "codec.py" in fault["traceback"]
    assert fault["traceback"].endswith("ValidationError")
    assert table["invite"] not in server.log + response.text


def test_at_the_warning_level_requests_are_not_logged(strict):
    assert log_lines(strict) == []  # although it has been asked whether it is alive
