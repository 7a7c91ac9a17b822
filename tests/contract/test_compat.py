import json
import subprocess
import sys

import pytest

from tests.contract.breaks import breaks
from tests.support.contract import contract
from tests.support.server import environment

GONE = object()
TEXT = {"type": "string"}
ME = ("paths", "/v1/me", "get")
OPEN = ("paths", "/v1/tables", "post")
RENEWAL = ("paths", "/v1/me/token", "post", "requestBody", "content", "application/json", "schema")
LOBBY = ("paths", "/v1/tables", "get")


def schema(name, *keys):
    return ("components", "schemas", name, *keys)


def field(name, member, *keys):
    return schema(name, "properties", member, *keys)


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def plus(item):
    return lambda items: [*items, item]


def changed(edits):
    """The real contract, with each place set to a value, passed through a function, or removed."""
    document = json.loads(json.dumps(contract()))
    for (*steps, last), edit in edits.items():
        node = document
        for step in steps:
            node = node[step]
        if edit is GONE:
            del node[last]
        else:
            node[last] = edit(node[last]) if callable(edit) else edit
    return document


def new_variant(union):
    return {
        schema("Chat"): {"type": "object", "properties": {"type": {**TEXT, "const": "chat"}}},
        schema(union, "oneOf"): plus(ref("Chat")),
        schema(union, "discriminator", "mapping", "chat"): ref("Chat")["$ref"],
    }


HARMLESS = {
    "nothing": {},
    "new words": {(*ME, "summary"): "Who?", field("Hand", "pot", "description"): "Chips."},
    "a new route": {("paths", "/v1/you"): contract()["paths"]["/v1/me"]},
    "a new reply field": {field("Hand", "rake"): TEXT, schema("Hand", "required"): plus("rake")},
    "a new optional setting": {field("TableRequest", "straddle"): TEXT},
    "a new optional parameter": {
        (*LOBBY, "parameters"): plus({"name": "q", "in": "query", "schema": TEXT})
    },
    "a new event type": {
        **new_variant("Event"),
        field("UnknownEvent", "type", "not", "enum"): plus("chat"),
    },
    "a new style": {
        schema("Style", "x-extensible-enum"): plus("wild"),
        schema("StyleInput", "enum"): plus("wild"),
    },
    "a new error": {(*ME, "responses", "403"): {"$ref": "#/components/responses/Forbidden"}},
    "an empty body gains optional fields": {RENEWAL: ref("CloseRequest")},
    "larger tables": {field("TableRequest", "size", "maximum"): 12},
    "a reply field that is no longer null": {field("Hand", "to_act", "type"): "integer"},
    "a reply object that is no longer null": {field("Table", "hand"): ref("Hand")},
    "a token that is no longer needed": {(*ME, "security"): plus({})},
}

# By the words that report them.
BREAKING = {
    "GET /v1/me: the operation is gone": {ME: GONE},
    "operationId or tag changed": {(*ME, "operationId"): "whoAmI"},
    "no longer takes a caller with no token": {(*LOBBY, "security"): [{"token": []}]},
    "streamKey: the security scheme": {("components", "securitySchemes", "streamKey", "name"): "k"},
    "query parameter limit is gone": {(*LOBBY, "parameters", 0): GONE},
    "cursor is now required": {(*LOBBY, "parameters", 1, "required"): True},
    "`default` went from 20 to 5": {(*LOBBY, "parameters", 0, "schema", "default"): 5},
    "hand: it is no longer string": {
        ("components", "parameters", "hand", "schema", "oneOf", 0): GONE
    },
    "can no longer be empty": {(*LOBBY, "parameters", 1, "allowEmptyValue"): GONE},
    "a body is now required": {(*OPEN, "requestBody", "required"): True},
    "the 201 is gone": {(*OPEN, "responses", "201"): GONE},
    "the 202 is new": {(*OPEN, "responses", "202"): {"description": "Later."}},
    "text/plain is gone": {(*OPEN, "responses", "201", "content", "text/plain"): GONE},
    "Location is no longer promised": {(*OPEN, "responses", "201", "headers", "Location"): GONE},
    "Hand.pot: the field is gone": {field("Hand", "pot"): GONE},
    "Player.id: the field is now optional": {schema("Player", "required"): ["name"]},
    "Hand.pot: `type`": {field("Hand", "pot", "type"): "number"},
    "Hand.button: `type`": {field("Hand", "button", "type"): ["integer", "null"]},
    "Hand.street: it may now be null": {
        field("Hand", "street"): {"anyOf": [ref("Street"), {"type": "null"}]}
    },
    "Pot.seats[]: `type`": {field("Pot", "seats", "items"): TEXT},
    "Street: `enum`": {schema("Street", "enum"): plus("showdown")},
    "Position: `enum`": {schema("Position", "enum"): GONE},
    "Card: `pattern`": {schema("Card", "pattern"): "^.{2,3}$"},
    "ProblemCode: `x-extensible-enum`": {schema("ProblemCode", "x-extensible-enum", 0): "renamed"},
    "Table.settings: it is no longer TableSettings": {
        schema("Rules"): contract()["components"]["schemas"]["TableSettings"],
        field("Table", "settings"): ref("Rules"),
    },
    "LegalAction: it may now be Chat": new_variant("LegalAction"),
    "Event: it is no longer UnknownEvent": {schema("Event", "oneOf", -1): GONE},
    "Event: the discriminator": {schema("Event", "discriminator", "mapping", "hand_shown"): GONE},
    "HandShownEvent.type: `const`": {field("HandShownEvent", "type", "const"): "shown"},
    "TableSnapshot.table: the field is gone": {field("TableSnapshot", "table"): GONE},
    "FieldErrors[]: `type`": {schema("FieldErrors", "additionalProperties"): TEXT},
    "TableRequest.ante: the field is gone": {field("TableRequest", "ante"): GONE},
    "TableRequest.name: the field is now required": {schema("TableRequest", "required"): ["name"]},
    "TableRequest.size: `maximum`": {field("TableRequest", "size", "maximum"): 9},
    "TableRequest.size: `type`": {field("TableRequest", "size", "type"): "integer"},
    "PlayerRequest.name: `minLength`": {field("PlayerRequest", "name", "minLength"): 2},
    "BetSize: `enum`": {schema("BetSize", "enum", 0): GONE},
    "ActionRequest.to: `multipleOf`": {field("ActionRequest", "to", "multipleOf"): 5},
}


@pytest.mark.parametrize("change", HARMLESS)
def test_growth_breaks_nobody(change):
    assert breaks(contract(), changed(HARMLESS[change])) == []


@pytest.mark.parametrize("report", BREAKING)
def test_a_break_is_reported_with_its_place(report):
    found = breaks(contract(), changed(BREAKING[report]))
    assert any(report in line for line in found), found


def test_the_command_compares_with_a_given_commit_or_else_with_the_releases(tmp_path):
    def git(*arguments):
        author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
        subprocess.run(["git", *author, *arguments], cwd=tmp_path, check=True, capture_output=True)

    def commit(*routes):
        paths = {
            route: {"get": {**contract()["paths"][route]["get"], "responses": {}}}
            for route in routes
        }
        (tmp_path / "openapi").mkdir(exist_ok=True)
        (tmp_path / "openapi/openapi.yaml").write_text(json.dumps({"paths": paths}))
        git("add", ".")
        git("commit", "--no-gpg-sign", "--message", "Change the contract")

    def compat(*base):
        command = [sys.executable, "-m", "tests.contract.compat", *base]
        done = subprocess.run(command, cwd=tmp_path, env=environment(), capture_output=True)
        return done.returncode, done.stderr.decode()

    git("init")
    commit("/healthz", "/readyz")
    git("tag", "v1")
    commit("/healthz")

    report = "openapi/openapi.yaml breaks clients of v1:\n  GET /readyz: the operation is gone\n"
    assert compat("v1") == (1, report)
    assert compat("HEAD") == (0, "")
    assert compat("nowhere")[0] == 1
    assert "Not checked against 0.1.0" in compat()[1]


def test_an_empty_body_may_not_gain_a_required_field():
    assert list(breaks(contract(), changed({RENEWAL: ref("MessageRequest")})))
