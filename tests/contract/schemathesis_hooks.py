"""All that Schemathesis is told beyond the contract. It needs nothing else installed."""

import re
from uuid import uuid4

import requests
import schemathesis
from schemathesis.core.failures import AcceptedNegativeData
from schemathesis.openapi.checks import RejectedPositiveData

MAX_WAIT_SECONDS = 60

_FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")
_TWICE = r"\w\w is given twice"
_TWO_INVITES = "The URL and the body give different invites"
_RANGE = r"At index \d: (Can't read|The range is empty|Every hand of the range|The board .* leaves)"
_SETTINGS = [
    "This is for a mixed table",
    r"The small blind of \d+ is over the big blind",
    "The starting stack has to be a possible buy-in",
    r"The least buy-in of \d+ is over the most",
]
_TOURNAMENT = [
    "A seed needs a sandbox",
    r"`bots` is \d+, but \d+ styles are listed",
    r"There is room for \d+ computer players",
    r"Level \d+ needs a small blind|The blinds fall",
    r"These add up to \d+|No place may pay more",
    "Give `level_hands` or `level_seconds`",
    "That time has passed",
    r"A tournament takes \d+ experts and sharks",
]

# Rules that span fields, or that depend on the table. A request can fit its schema and still break
# one, so these 422s are excused, each by its operation and its own words.
_BEYOND_A_SCHEMA = {
    "createTable": [
        "A seed needs a sandbox",
        *_SETTINGS,
        r"`bots` is \d, but \d styles are listed",
        r"There is room for \d+ computer players",
    ],
    "createTournament": _TOURNAMENT,
    "changeTournament": [
        *_TOURNAMENT,
        r"Its people need \d+ places",
        "Others have entered",
        "This can't be changed",
    ],
    "createSeason": ["A season has to end after"],
    "changeSeason": ["A season has to end after"],
    "calculateIcm": ["Somebody has to have chips"],
    "changeTable": [*_SETTINGS, "Name a person who is seated here", "This can't be changed"],
    "takeSeat": [r"This table's seats are 0 to \d", "The buy-in at this table is"],
    "changeSeat": ["Send this, or one of", r"This table's seats are 0 to \d"],
    "adjustStack": ["This seat's can be from"],
    "setIntent": [r"A \w+ takes no amount", "A call takes the `amount`"],
    "showCards": [_TWICE, "Your cards were"],
    "dealHand": [
        _TWICE,
        r"The list has \d+ entries, but the table has \d+ seats",
        "This table does not have `run_it_twice` on",
        "Leave everyone some chips",
        r"Seat \d is (empty|not dealt in)",
    ],
    "act": [
        "A (fold|check|call) takes no amount",
        r"Give `\w+` or `\w+`, not both",
        "Only a call takes",
    ],
    "answerDrill": [
        "A (fold|check|call) takes no amount",
        "Give `to` or `size`, not both",
        "Only a call takes",
    ],
    "importHands": ["The file is|The file has|The zip is|Send one file"],
    "exportHistory": ["`from` is after `to`"],
    "evaluateCards": [_TWICE],
    "calculateEquities": [_TWICE, _RANGE, "Give `hands` or `ranges`", "These ranges need"],
    "recommend": [
        _TWICE,
        "The small blind of",
        "With [0-9]+ stacks|Give one for each of",
        "At index [0-9]+: (It is seat|The betting is already over|Give `to` or `size`)",
        "It is seat|Give `to` or `size`|To have `played` graded",
        "Nobody is left to act|After these `actions`",
        "No place may pay more",
    ],
    "solveEndgame": [
        _TWICE,
        _RANGE,
        "A size is a share of the pot above 0",
        "No hand of one range",
        "The tree is too large",
        r".*the tree has no ",
    ],
}


_made = {}


@schemathesis.hook
def before_load_schema(context, raw_schema):
    # Multipart is read by the same code on every route, so one is sent it. `act` gets only JSON,
    # since Schemathesis fails on a link's body where there are several media types.
    for item in raw_schema["paths"].values():
        for operation in item.values():
            if "requestBody" in operation and operation["operationId"] != "createPlayer":
                for media_type in _FORMS if operation["operationId"] == "act" else _FORMS[1:]:
                    operation["requestBody"]["content"].pop(media_type, None)

    # A link's action is sent as it is: with a random `turn` added, it would seldom be taken.
    # The contract can't say so, as Schemathesis then fails on a body with several media types.
    for link in raw_schema["components"]["links"].values():
        if "requestBody" in link:
            link["x-schemathesis"] = {"merge_body": False}


@schemathesis.hook
def before_init_operation(context, operation):
    """Becomes a player, unless a token was given, and deals a hand. No earlier hook has the URL."""
    if _made:
        return
    schema, config = operation.schema, operation.schema.config

    def send(method, path, **body):
        url, headers = schema.get_base_url().rstrip("/") + path, config.headers
        response = requests.request(
            method, url, headers=headers, timeout=60, verify=config.tls_verify, **body
        )
        assert response.ok, f"{method} {path} was refused: {response.text}"
        return response.json()

    def post(path, body):
        return send("POST", path, json=body)

    if "authorization" not in map(str.lower, config.headers or ()):
        token = post("/v1/players", {"name": "Schemathesis"})["token"]
        config.headers = {**(config.headers or {}), "Authorization": f"Bearer {token}"}

    def deal():
        table = post("/v1/tables", {"size": 3, "sandbox": True, "seed": 1})
        return post(f"/v1/tables/{table['id']}/hands", {})["table_id"]

    # The coach gets tables of its own: one that waits for the player, and one whose hand is over.
    _made.update(table_with_a_hand=deal(), getRecommendation=deal(), getReview=deal())
    post(f"/v1/tables/{_made['getReview']}/hands/1/actions", {"type": "fold"})

    # No generated file is a hand history, so the contract's example is imported.
    content = schema.raw_schema["paths"]["/v1/me/imports"]["post"]["requestBody"]["content"]
    (example,) = content["application/octet-stream"]["examples"].values()
    made = send("POST", "/v1/me/imports", data=example["value"])
    while made["status"] == "reading":
        made = send("GET", f"/v1/me/imports/{made['id']}")
    _made["import_id"] = made["id"]
    _made["hand_id"] = send("GET", "/v1/me/hands")["items"][0]["id"]
    _made["drill_id"] = post("/v1/drills", {"topic": "opening"})["id"]
    _made["club_id"] = post("/v1/clubs", {"name": "Schemathesis"})["id"]
    season = {"name": "Spring", "starts_at": "2030-03-01", "ends_at": "2030-06-01"}
    _made["season_id"] = post(f"/v1/clubs/{_made['club_id']}/seasons", season)["id"]


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """True keeps the failure."""
    if isinstance(failure, AcceptedNegativeData) and case.media_type in _FORMS:
        return False  # a form forgives more than its schema can say: an empty field, or 0 for false
    if not isinstance(failure, RejectedPositiveData) or response.status_code != 422:
        return True
    problem = response.json()
    if problem["code"] != "invalid_request":
        return True
    rules = [_TWO_INVITES, *_BEYOND_A_SCHEMA.get(case.operation.definition.raw["operationId"], ())]
    messages = [message for field in problem["errors"].values() for message in field]
    return not all(any(re.match(rule, message) for rule in rules) for message in messages)


@schemathesis.hook
def before_call(context, case, kwargs):
    """Steers valid values. Those that are meant to be refused are left as they are."""
    # A long poll still waits, but a thousandth as long.
    wait = str((case.query or {}).get("wait"))
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?(e-[0-9]+)?", wait) and float(wait) <= MAX_WAIT_SECONDS:
        case.query["wait"] = round(float(wait) / 1000, 3)

    # On the wire only: a case whose headers are edited forgets that it was to go without a token.
    kwargs["auth"] = _with_a_new_key

    # Only the stateful phase deals before it acts. The others would get no further than a 404.
    if "{hand}" in case.path and case.meta and case.meta.phase.name != "stateful":
        name = case.operation.definition.raw["operationId"]
        case.path_parameters["table_id"] = _made.get(name, _made["table_with_a_hand"])
    if case.method.upper() != "DELETE" and case.meta and case.meta.phase.name != "stateful":
        for name in ("import_id", "hand_id", "drill_id", "club_id", "season_id"):
            if f"{{{name}}}" in case.path:
                case.path_parameters[name] = _made[name]


def _with_a_new_key(request):
    """The contract asks for a new Idempotency-Key each time, and generated ones repeat."""
    key = request.headers.get("Idempotency-Key")
    if isinstance(key, str) and re.fullmatch("[ -~]{1,255}", key):
        request.headers["Idempotency-Key"] = key[:200] + uuid4().hex
    return request
