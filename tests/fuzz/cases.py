"""Requests to try. Routes, fields and good values come from the contract, so new ones are too."""

import json
import re
from dataclasses import dataclass, field
from functools import cache
from urllib.parse import quote

from tests.fuzz.noise import CHARSETS, JSON, encode
from tests.support.contract import contract, operations, resolve

FORM = "application/x-www-form-urlencoded"
HEADERS = {
    "Accept": "text/plain;q=0.9, text/*",
    "Access-Control-Request-Headers": "authorization, content-type",
    "Access-Control-Request-Method": "POST",
    "Authorization": "Bearer holdem_" + "x" * 43,
    "Content-Encoding": "identity",
    "Content-Type": "multipart/form-data; charset=utf-8; boundary=edge",
    "Host": "localhost:8000",
    "Idempotency-Key": '"a key"',
    "Last-Event-ID": "3",
    "Origin": "https://play.example.test",
    "Range": "bytes=0-9",
    "X-Forwarded-For": "192.0.2.1, [2001:db8::1]:443",
    "X-Forwarded-Proto": "https",
    "X-Request-ID": "a-request",
}


@dataclass
class Case:
    """The path, query and headers are bytes as Latin-1, as in WSGI."""

    method: str
    path: str
    query: str = ""
    headers: dict = field(default_factory=dict)
    body: bytes = b""
    status: int | None = None  # where the right one is known
    reply: dict = field(default_factory=dict)  # and what is known of its fields


def json_body(noise, scene):
    case, fields = _with_fields(noise, scene)
    pairs = [f"{json.dumps(name)}: {_json(noise, value)}" for name, value in fields]
    media_type = noise.choice(["application/json", "text/plain", FORM, ""])
    return _with_body(noise, case, "{" + ", ".join(pairs) + "}", media_type)


def form_body(noise, scene):
    case, fields = _with_fields(noise, scene)
    return _with_body(noise, case, _form(noise, fields), FORM)


def multipart_body(noise, scene):
    case, fields = _with_fields(noise, scene)
    more = ["", "", f"\r\nContent-Type: text/plain; charset={noise.choice(CHARSETS)}"]
    if noise.one_in(8):
        more += ['; filename="a"', "\r\nContent-Transfer-Encoding: base64"]
    parts = [(name, encode(_text(value)), noise.choice(more)) for name, value in fields]
    case.headers["Content-Type"] = "multipart/form-data; boundary=edge"
    case.body = noise.damage(_multipart(parts)) if noise.one_in(2) else _multipart(parts)
    return case


def query(noise, scene):
    """Cursors among the rest."""
    method, path, operation = noise.choice(_taking("query") if noise.randrange(5) else _routes())
    parameters = [resolve(each) for each in operation.get("parameters", ())]
    fields = [
        (each["name"], noise.choice(["1", str(noise.randrange(10 ** noise.randint(1, 16)))]))
        for each in parameters
        if each["in"] == "query" and noise.one_in(2)
    ]
    case = _case(scene, method, path)
    text = _form(noise, _spoil(noise, fields, [each["name"] for each in parameters]))
    case.query = noise.damage_text(text) if noise.one_in(3) else encode(text).decode("latin-1")
    if noise.one_in(10):
        case.body = encode(text)
    return case


def path(noise, scene):
    method, template, _ = noise.choice([*_routes(), ("GET", "/docs/{file}", None)])
    odd = {name: noise.text() for name in re.findall(r"\{(\w+)\}", template) if noise.one_in(2)}
    case = _case(scene, method, template, **odd)
    case.path = encode(case.path).decode("latin-1") if odd else noise.damage_text(case.path)
    if noise.one_in(5):
        case.method = noise.choice(["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "BREW"])
    return case


def headers(noise, scene):
    case = noise.choice([json_body, query, stream_key, path])(noise, scene)
    case.status = None
    for name in noise.sample(sorted(HEADERS), noise.randint(1, 3)):
        value = noise.damage_text(HEADERS[name] if noise.randrange(4) else noise.text())
        case.headers[name] = re.sub("[\0\r\n]", "", value)  # no HTTP server passes these on
    if noise.one_in(10):
        case.method = "OPTIONS"
    return case


def stream_key(noise, scene):
    key = noise.choice([scene.key, scene.key.upper(), scene.key[:20] + noise.text(), noise.text()])
    sent = noise.damage(encode(key)) if noise.randrange(4) else encode(key)
    status = 200 if sent == scene.key.encode() else 401
    return Case("GET", f"/v1/tables/{scene.table_id}/stream", f"key={quote(sent)}", status=status)


def cards(noise, scene):
    """Five cards are read as themselves in any spelling, and with damage they are no fault."""
    hand = noise.sample([rank + suit for rank in "23456789TJQKA" for suit in "cdhs"], 5)
    spelt = [_spell(noise, card) for card in hand]
    as_form = "cards=" + quote(noise.choice(["", " ", ",", ", "]).join(spelt))
    body = noise.choice([as_form, json.dumps({"cards": spelt}, ensure_ascii=False)]).encode()
    if noise.randrange(4):
        return Case("POST", "/v1/evaluations", body=noise.damage(body))
    return Case("POST", "/v1/evaluations", body=body, status=200, reply={"cards": set(hand)})


def ranges(noise, scene):
    """A range is read as itself in any spelling, and with damage it is no fault."""
    parts = noise.sample(["TT", "AKs", "KQo", "T9s", "J8o", "65s"], noise.randint(1, 4))
    spelt = [noise.choice([p, p.lower(), p.replace("T", "10"), p[1::-1] + p[2:]]) for p in parts]
    text = noise.choice([",", ", ", " ", ";", "\n"]).join(spelt) + noise.choice(["", ",", ":1"])
    fields = {"board": ["2c", "2d", "3h", "3s", "4c"], "ranges": [text, "77"]}
    route = noise.choice(["equities", "solutions"])
    if route == "solutions":
        fields |= {"pot": 10, "stack": 10, "bets": [1]}
    case = _case(scene, "POST", f"/v1/{route}")
    if noise.randrange(3):
        fields["ranges"][0] = noise.damage_text(text + noise.choice(["+", "-22", ":50%", ""]))
    else:
        case.status = 200
        holdings = sum({"": 6, "s": 4, "o": 12}[part[2:]] for part in parts)
        case.reply = {"trials": 6 * holdings} if route == "equities" else {}
    case.body = json.dumps(fields).encode()
    return case


def name(noise, scene):
    """A name is read as it was written, however it comes."""
    charset, letters = "utf-8", "\u00e9\u65e5\U0001f0a1\u0410"
    text = "A" + "".join(noise.choices(letters + "az09 &=+%;,-\"'{}", k=noise.randint(0, 20))) + "a"
    part = ("name", text.encode(charset), f"\r\nContent-Type: text/plain; charset={charset}")
    media_type, body = noise.choice(
        [
            ("application/json", json.dumps({"name": text}, ensure_ascii=False).encode(charset)),
            (FORM, f"name={quote(text, encoding=charset)}".encode()),
            ("multipart/form-data; boundary=edge", _multipart([part])),
        ]
    )
    sent = {"Content-Type": f"{media_type}; charset={charset}"}
    return Case("POST", "/v1/players", "", sent, body, 201, {"name": text})


WEIGHTS = {
    json_body: 20,
    form_body: 20,
    multipart_body: 15,
    query: 15,
    headers: 8,
    cards: 8,
    ranges: 4,
    stream_key: 7,
    path: 15,
    name: 2,
}


@cache
def _routes():
    # The fuzz runs in a process that is stopping, and so is not ready.
    # And once its player was deleted, the rest of a scene would get no further than a 401.
    left_out = ("checkReadiness", "deleteMe")
    return [each for each in operations() if each[2]["operationId"] not in left_out]


@cache
def _taking(what):
    return [
        (method, template, operation)
        for method, template, operation in _routes()
        if what in operation
        or any(resolve(p)["in"] == what for p in operation.get("parameters", ()))
    ]


def _case(scene, method, template, **odd):
    parameters = map(resolve, contract()["paths"].get(template, {}).get("parameters", ()))
    parts = {each["name"]: each.get("example", "0") for each in parameters}
    parts |= {"file": "index.css", **scene._asdict(), **odd}
    return Case(method, template.format(**parts), "", {"Authorization": f"Bearer {scene.token}"})


def _with_fields(noise, scene):
    # An import takes a file, whose readers have a fuzz of their own.
    routes = [each for each in _taking("requestBody") if each[1] != "/v1/me/imports"]
    method, template, operation = noise.choice(routes)
    content = operation["requestBody"]["content"]["application/json"]
    example = noise.choice(list(content["examples"].values()))["value"]
    case = _case(scene, method, template)
    if noise.one_in(4):
        case.headers["Idempotency-Key"] = str(noise.randrange(100))
    names = list(resolve(content["schema"]).get("properties", ()))
    return case, _spoil(noise, list(example.items()), names)


def _spoil(noise, fields, names):
    for _ in range(noise.choice((0, 1, 1, 1, 2, 4))):
        name = noise.choice(names) if names and noise.randrange(5) else noise.text()
        if noise.randrange(8):  # or else it is repeated
            fields = [each for each in fields if each[0] != name]
        if noise.one_in(10):
            name = noise.choice([name.upper(), f"{name}[]", name[1:], f"amp;{name}"])
        texts = [noise.text() for _ in range(noise.randint(0, 7))]
        value = noise.choice(
            [noise.text(), noise.text(), noise.randint(-1, 12), texts, [texts[:2]]]
        )
        fields.append((name, value))
    return fields


def _json(noise, value):
    if noise.one_in(10):
        return noise.choice(JSON)
    return json.dumps(value, ensure_ascii=noise.one_in(2))


def _text(value):
    if isinstance(value, list):
        return ",".join(" ".join(each) if isinstance(each, list) else _text(each) for each in value)
    return "" if value is None else str(value)


def _form(noise, fields):
    escape = str if noise.one_in(3) else lambda text: quote(encode(text))
    return "&".join(f"{escape(name)}={escape(_text(value))}" for name, value in fields)


def _multipart(parts):
    heading = '--edge\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n'
    written = [encode(heading.format(name, more)) + value + b"\r\n" for name, value, more in parts]
    return b"".join(written) + b"--edge--\r\n"


def _with_body(noise, case, text, media_type):
    charset = noise.choice(CHARSETS) if noise.one_in(4) else None
    case.headers["Content-Type"] = f"{media_type}; charset={charset}" if charset else media_type
    case.body = encode(text, charset or "utf-8")
    if noise.one_in(3):
        case.body = noise.damage(case.body)
    return case


def _spell(noise, card):
    rank, suit = card
    symbol = "\u2663\u2666\u2665\u2660"["cdhs".index(suit)]
    rank = noise.choice([rank, rank.lower(), rank.replace("T", "10")])
    return rank + noise.choice([suit, suit.upper(), symbol, symbol + "\ufe0f"])
