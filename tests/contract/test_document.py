import re
import subprocess

import jsonschema_rs
import pytest
import requests
from schemathesis.specs.openapi.definitions import OPENAPI_31_VALIDATOR

from api.error_codes import ERROR_CODES
from api.schemas.inputs import MAX_BYTES, MAX_BYTES_WITH_LISTS
from tests.support.client import Client
from tests.support.contract import check_schema, contract, operations, resolve
from tests.support.server import HOLDEM, ROOT, environment

STALE = "Run `make openapi`, and commit what it writes."

each_operation = pytest.mark.parametrize(
    "operation", [pytest.param(op, id=op["operationId"]) for _, _, op in operations()]
)


def nodes(value):
    """Every mapping in a document."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from nodes(each)


def test_the_served_printed_and_committed_contracts_are_one(shared_server):
    printed = subprocess.check_output([*HOLDEM, "openapi"], env=environment())
    served = requests.get(f"{shared_server('sqlite').url}/openapi.json", timeout=60).json()

    assert printed == (ROOT / "openapi/openapi.yaml").read_bytes(), STALE
    assert served == contract(), STALE


def test_an_error_is_described_in_its_own_words():
    assert "RFC 9457" in contract()["components"]["schemas"]["Problem"]["description"]


def test_it_is_valid_openapi_3_1():
    OPENAPI_31_VALIDATOR.validate(contract())
    for schema in contract()["components"]["schemas"].values():
        jsonschema_rs.meta.validate(schema)


def test_every_reference_leads_somewhere_and_every_component_is_used():
    components = contract()["components"]
    defined = {
        f"#/components/{section}/{name}"
        for section in components.keys() - {"securitySchemes"}
        for name in components[section]
    }
    assert {node["$ref"] for node in nodes(contract()) if "$ref" in node} == defined


def test_every_component_is_described():
    silent = [
        name
        for section in contract()["components"].values()
        for name, component in section.items()
        if not (component.get("description") or component.get("summary"))
    ]
    assert silent == []


def test_no_two_operations_have_one_id():
    assert len({operation["operationId"] for _, _, operation in operations()}) == len(operations())


@each_operation
def test_an_operation_has_a_summary_security_and_typed_errors(operation):
    assert operation["summary"]
    assert "security" in operation
    errors = {status: resolve(r) for status, r in operation["responses"].items() if status >= "4"}
    assert ("401" in errors) == bool(operation["security"])
    for status, error in errors.items():
        problem = error["content"]["application/problem+json"]
        assert problem["schema"] == {"$ref": "#/components/schemas/Problem"}
        shown = [resolve(example)["value"] for example in problem["examples"].values()]
        assert [(p["status"], p["code"]) for p in shown] == [
            (int(status), code) for code in error["x-codes"]
        ]


@each_operation
def test_every_body_of_an_operation_has_examples_that_fit_its_schema(operation):
    for body in [operation.get("requestBody", {}), *operation["responses"].values()]:
        if not (content := resolve(body).get("content")):
            continue
        media_type, usual = next(iter(content.items()))
        assert usual.get("examples")
        if media_type.endswith("json"):
            for example in usual["examples"].values():
                check_schema(usual["schema"]["$ref"].rpartition("/")[2], resolve(example)["value"])


def test_every_link_fills_its_operations_path_from_values_that_the_reply_has():
    by_id = {operation["operationId"]: (path, operation) for _, path, operation in operations()}
    for source, operation in by_id.values():
        success = operation["responses"][min(operation["responses"])]
        for link in map(resolve, success.get("links", {}).values()):
            path, target = by_id[link["operationId"]]
            in_path = set(re.findall(r"\{(\w+)\}", path))
            others = {resolve(parameter)["name"] for parameter in target.get("parameters", ())}
            assert in_path <= link["parameters"].keys() <= in_path | others
            example, *_ = success["content"]["application/json"]["examples"].values()
            for expression in link["parameters"].values():
                if expression.startswith("$request.path."):
                    assert f"{{{expression.rpartition('.')[2]}}}" in source
                elif expression != "current":
                    value = resolve(example)["value"]
                    for step in expression.removeprefix("$response.body#/").split("/"):
                        value = value[int(step) if step.isdigit() else step]
                    assert not isinstance(value, dict | list)


def test_the_requests_that_swagger_ui_fills_in_play_a_hand(shared_server):
    def try_it_out(client, operation_id, **pasted):
        method, path, operation = next(
            o for o in operations() if o[2]["operationId"] == operation_id
        )
        parameters = [*contract()["paths"][path].get("parameters", ())]
        parameters += operation.get("parameters", ())
        filled = {p["name"]: p["example"] for p in map(resolve, parameters) if "example" in p}
        assert "Idempotency-Key" not in filled
        first, *_ = operation["requestBody"]["content"]["application/json"]["examples"].values()
        return client.ok(method, path.format(**filled, **pasted), first["value"])

    url = shared_server("sqlite").url
    ada = Client(url, try_it_out(Client(url), "createPlayer")["token"])
    table_id = try_it_out(ada, "createTable")["id"]
    try_it_out(ada, "dealHand", table_id=table_id)
    hand = try_it_out(ada, "act", table_id=table_id)

    assert (hand["actions"][0]["seat"], hand["actions"][0]["type"]) == (0, "call")


def test_every_errors_type_leads_to_its_explanation(shared_server):
    api = Client(shared_server("sqlite").url)
    examples = contract()["components"]["examples"]
    for code in ERROR_CODES.keys() - {"method_not_allowed"}:  # which no operation can answer
        problem = examples[code]["value"]
        assert api.get(problem["type"])["title"] == problem["title"]


def test_the_introduction_states_the_limits_on_a_body():
    for most in (MAX_BYTES, MAX_BYTES_WITH_LISTS):
        assert f"{most // 1024} KB" in contract()["info"]["description"]


@each_operation
def test_a_form_has_the_fields_of_its_json_body_closed_and_typed(operation):
    content = operation.get("requestBody", {}).get("content", {})
    bodies = content.values() if "application/json" in content else ()  # an import's is a file
    schemas = [resolve(each["schema"]) for each in bodies]
    for form in schemas[1:]:
        assert form["additionalProperties"] is False
        assert form.get("required") == schemas[0].get("required")
        assert form["properties"].keys() <= schemas[0]["properties"].keys()
        for field in map(resolve, form["properties"].values()):
            assert field["type"] in ("string", "integer", "number", "boolean", "array")


def test_every_route_takes_a_request_id_and_every_reply_has_one():
    for item in contract()["paths"].values():
        assert "X-Request-ID" in [resolve(each)["name"] for each in item["parameters"]]
    for _, _, operation in operations():
        for status, reply in operation["responses"].items():
            assert "X-Request-ID" in resolve(reply)["headers"], (operation["operationId"], status)


def test_every_route_of_the_api_is_under_a_rate_limit():
    assert [
        path for _, path, op in operations() if "/v1" in path and "429" not in op["responses"]
    ] == []


def test_every_open_enum_has_a_closed_one_of_todays_values():
    schemas = contract()["components"]["schemas"]
    known = {name: s["enum"] for name, s in schemas.items() if name.startswith("Known")}
    assert known["KnownProblemCode"] == list(ERROR_CODES)
    assert sorted(known.values()) == sorted(
        node["x-extensible-enum"] for node in nodes(contract()) if "x-extensible-enum" in node
    )


def test_every_list_says_where_it_goes_on():
    for name, schema in contract()["components"]["schemas"].items():
        fields = schema.get("properties", {}).keys()
        if "items" in fields and "Review" not in name:  # whose items are one hand's decisions
            assert fields & {"next", "last_event_id"}, name
