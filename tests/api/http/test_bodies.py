"""What people really send."""

import gzip

import pytest

from tests.support.client import Client, people

RAISE = '{"type": "raise", "to": 60}'
FORM = "application/x-www-form-urlencoded"


@pytest.fixture
def api(shared_server):
    return Client(shared_server("sqlite").url)


@pytest.fixture
def send(api):
    """Sends a body as the first action of a hand."""
    table, (ada, _) = people(api, 2)
    ada.deal(table)

    def sending(data, content_type=FORM, suffix="", headers=(), **options):
        headers = {"Content-Type": content_type, **dict(headers)}
        data = data.encode() if isinstance(data, str) else data
        path = f"{table}/hands/current/actions{suffix}"
        return ada.send("POST", path, data=data, headers=headers, **options).json()

    return sending


@pytest.mark.parametrize(
    ("data", "content_type"),
    [
        (RAISE, FORM),
        (RAISE, None),
        (RAISE, "application/json; charset=utf-8"),
        (RAISE, "text/plain;charset=UTF-8"),
        (RAISE, "application/octet-stream"),
        (f"\r\n {RAISE}\r\n", FORM),
        (RAISE.encode("utf-8-sig"), FORM),
        (RAISE.encode("utf-16"), FORM),
        (RAISE.encode("utf-16-be"), "application/json"),
        ('{"type": "raise", "to": 60.0, "size": null, "turn": null}', FORM),
        ('{"type": "raise", "to": 6e1}', FORM),
        ("type=raise&to=60", FORM),
        ("type=raise&to=600e-1", FORM),
        ("&type=raise&&to=60&", FORM),
        ("type=raise&to=60&size", FORM),
        ("Type=Raise&TO=60.0&size=", FORM),
        ("type=raise&to=60\r\n".encode("utf-16"), None),
    ],
)
def test_it_gives_the_same_result_as_clean_input(send, data, content_type):
    (action,) = send(data, content_type)["actions"]
    assert (action["type"], action["to"]) == ("raise", 60)


def test_multipart_chunks_and_a_trailing_slash_do_too(api, send):
    fields = {"type": (None, "raise"), "size": (None, "Half-Pot")}
    assert send(None, None, suffix="/", files=fields)["actions"][0]["to"] == 20
    assert api.post("/v1/players/", data=iter([b'{"name": ', b'"Ada"}']))["name"] == "Ada"


def test_bearer_may_be_in_any_case(api, ada):
    assert (
        api.ok("GET", "/v1/me", headers={"authorization": f"bearer  {ada.token}"})["id"] == ada.id
    )


def test_form_fields_spell_settings_lists_and_cards(api, ada):
    form = "structure=Pot-Limit&small-blind=1&sandbox=True&bot_styles=tight-passive,LoosePassive"
    table = ada.post("/v1/tables", data=form)
    settings = table["settings"]
    assert (settings["structure"], settings["big_blind"]) == ("pot_limit", 2)
    assert settings["bot_styles"] == ["tight_passive", "loose_passive"]
    hand = ada.post(f"/v1/tables/{table['id']}/hands", data="hole_cards=As10d&stacks=50,,,,70")
    assert hand["seats"][0]["cards"] == ["As", "Td"]
    assert [seat["starting_stack"] for seat in hand["seats"]] == [50, 70, 200]
    assert api.post("/v1/players", data="name=Zoë+%26+007".encode())["name"] == "Zoë & 007"
    assert api.post("/v1/players", data="name=007")["name"] == "007"


@pytest.mark.parametrize(
    "request_",
    [
        {"body": {"cards": ["10s", "JS", "q♠", "K♠\ufe0f", "A♤"]}},
        {"data": "cards=Ts Js Qs Ks As"},
        {"data": "cards=10sJs,Qs&cards[]=Ks&cards=as"},
    ],
)
def test_cards_may_be_written_as_people_write_them(api, request_):
    assert api.post("/v1/evaluations", **request_)["cards"] == ["As", "Ks", "Qs", "Js", "Ts"]


def test_text_that_is_not_unicode_is_refused_and_no_charset_is_guessed(api):
    body = '{"name": "Zoë"}'.encode("latin-1")
    assert "UTF-8" in api.refused("POST", "/v1/players", data=body)["detail"]
    assert "UTF-8" in api.refused("POST", "/v1/players", data="name=Zo%EB")["detail"]
    assert (
        "UTF-8" in api.refused("POST", "/v1/players", files={"name": (None, b"Zo\xeb")})["detail"]
    )


@pytest.mark.parametrize(
    ("data", "field", "cure"),
    [
        ('{"type": "raise", "to": "60"}', "to", "without them"),
        ('{"type": "Call"}', "type", 'write "call"'),
        ('{"type": "raise", "to": 60.5}', "to", "whole number, not 60.5"),
        ('{"type": "raise", "to": 60.00000000000000001}', "to", "whole number"),
        ('{"type": "raise", "to": true}', "to", "a number, not true"),
        ('{"type": "raise", "to": 1e400}', "to", "from 0 to"),
        ('{"type": "raise", "to": ' + "9" * 5000 + "}", "to", "from 0 to"),
        ('{"type": "raise", "amount": 60}', "amount", "takes `to`"),
        ('{"type": "raise", "all_in": true}', "all_in", '"size": "all_in"'),
        ('{"tpye": "call"}', "tpye", "Did you mean `type`?"),
        ('{"type": "call", "\\u001b\\ud800": null}', "\\u001b\\ud800", "no such field"),
        ('{"type": "all-in"}', "type", '"size": "all_in"'),
        ('{"type": ["call"]}', "type", "not a list"),
        ('{"type": "call", "to": 10}', "to", "takes no amount"),
        ('{"type": "raise", "to": 60, "size": "pot"}', "size", "not both"),
        ("type=raise&to=sixty", "to", "a number"),
        ("type=raise&to=1.000", "to", "may mean 1 or 1000"),
        ("type=call&type=fold", "type", "more than once"),
        ("", "type", "required"),
    ],
    ids=lambda value: value[:40],
)
def test_a_wrong_field_is_refused_with_the_cure(send, data, field, cure):
    problem = send(data)
    assert cure in problem["errors"][field][0]
    assert cure in problem["detail"]
    assert send(RAISE)["turn"] == 1


@pytest.mark.parametrize(
    ("data", "cure"),
    [
        ('{"type": "call", "type": "fold"}', '"type" is repeated'),
        ("{type: call}", "If your shell eats quotes"),
        ("'{type:", "If your shell eats quotes"),
        ('{\\"type\\": \\"call\\"}', "If your shell eats quotes"),
        ("{'type': 'call'}", "double quotes"),
        ("{\u201ctype\u201d: \u201ccall\u201d}", "double quotes"),
        ('{"type": "call",}', "line 1, column 1"),
        ('{"type": "call" // at last\n}', 'before "// at last'),
        ('```json\n{"type": "call"}\n```', 'before "```json'),
        ('{"type": "raise", "to": NaN}', "NaN is not"),
        ('{"type": "raise", "to": 1e' + "9" * 30 + "}", "too large"),
        ('"{\\"type\\": \\"call\\"}"', "must be a JSON object"),
        ("call", "type=call"),
        ("=call", "has no name"),
        ("type=call&=1", "has no name"),
        ("[]", "must be a JSON object"),
        ("null", "must be a JSON object"),
        ("[" * 16_000, "too deep"),
    ],
    ids=lambda value: value[:40],
)
def test_a_malformed_body_is_refused_with_the_cure(send, data, cure):
    problem = send(data)
    assert problem["code"] == "malformed_body"
    assert cure in problem["detail"]


def test_a_body_that_is_too_large_is_refused_however_it_comes(send):
    padded = (RAISE + " " * 16_384).encode()
    assert send(padded)["code"] == send(iter([padded]))["code"] == "body_too_large"
    assert send(padded[:16_384])["turn"] == 1


def test_other_media_types_and_encodings_are_refused(send):
    assert send("<call/>", "application/xml")["code"] == "unsupported_media_type"
    zipped = send(gzip.compress(RAISE.encode()), headers={"Content-Encoding": "gzip"})
    assert zipped["code"] == "unsupported_media_type"


def test_form_fields_that_are_labelled_json_are_told_so(send):
    assert "leave out the JSON Content-Type" in send("type=call", "application/json")["detail"]
